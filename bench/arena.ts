import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { builtInEntrant, defaultLimits } from "../src/arena/entrant.ts";
import { reportPage } from "../src/arena/html/page.tsx";
import { type Plan, pairsOf } from "../src/arena/plan.ts";
import { referee, startPair } from "../src/arena/referee.ts";
import { reportOf } from "../src/arena/report.ts";
import { TournamentTotals } from "../src/arena/totals.ts";
import { classic } from "../src/engine/rules/built-in.ts";
import { measure, timeInTurns } from "./command.ts";
import { median, report, size } from "./report.ts";

// The library finds its worker beside itself, so it must be the built one.
const { runTournament }: typeof import("../src/app/node/library.ts") = await import(
  import.meta.resolve("rps-console/node")
);

const arena = (...args: string[]) => ({ args: ["dist/main.js", "arena", "--seed", "1", "--json", ...args] });
const simple = ["random", "cycler", "copier", "beat-last", "win-stay", "frequency", "markov"];
const simplePairs = (simple.length * (simple.length - 1)) / 2;

// The whole command is timed, start-up included, against freeCodeCamp's loop alone with its two fastest players.
const onOneCore = (matches: number) => measure(arena(...simple, "--matches", `${matches}`, "--jobs", "1"));
const [short, long] = [onOneCore(size(100, 1)), onOneCore(size(1000, 2))];
const ours = (simplePairs * 1000 * 1000) / long.milliseconds / 1000;
const fcc = process.env.FCC_PROJECT;
if (fcc) {
  const timing =
    "import time, RPS_game as g; t = time.time(); g.play(g.quincy, g.kris, 5000000); print(5 / (time.time() - t))";
  const theirs = Number(
    execFileSync("python3", ["-B", "-c", timing], { cwd: fcc, encoding: "utf8" }).trim().split("\n").at(-1),
  );
  report(
    "simple built-ins' rounds a second against freeCodeCamp's loop",
    ours / theirs,
    { atLeast: 1 },
    `${ours.toFixed(1)} and ${theirs.toFixed(1)} million`,
  );
} else {
  console.log(
    `skipped freeCodeCamp's loop (set FCC_PROJECT to its folder); simple built-ins play ${ours.toFixed(1)} million rounds a second`,
  );
}
report(
  "memory, ten times the matches",
  long.megabytes / short.megabytes,
  { atMost: 1.2 },
  `${long.megabytes.toFixed(0)} MB`,
);

const rounds = size(100_000, 10);
const command = ["python3", "-uc", "import sys\nfor line in sys.stdin: sys.stdout.write('rock\\n')"] as const;

function bareExchanges(): Promise<unknown> {
  const child = spawn(command[0], command.slice(1));
  let left = rounds;
  child.stdout.on("data", () => (--left ? child.stdin.write("round rock rock\n") : child.stdin.end()));
  child.stdin.write("start\n");
  return new Promise((resolve) => child.on("close", resolve));
}

async function refereedRounds(): Promise<void> {
  const { forfeits } = await runTournament({
    bots: [`cmd:${command[0]} ${command[1]} "${command[2]}"`, "random"],
    rounds,
    matches: 1,
    jobs: 1,
  });
  if (forfeits.length > 0) throw new Error(`the process forfeited: ${JSON.stringify(forfeits)}`);
}

async function time(action: () => unknown): Promise<number> {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

const ratios: number[] = [];
for (let repeat = 0; repeat < size(7, 1); repeat++)
  ratios.push((await time(refereedRounds)) / (await time(bareExchanges)));
report("a round with a process against a bare line exchange", median(ratios), { atMost: 1.5 });

const [one = 0, two = 0] = timeInTurns(
  ["1", "2"].map((jobs) => arena("--matches", `${size(60, 1)}`, "--jobs", jobs)),
  size(3, 1),
);
report("speed of two workers against one", one / two, { atLeast: 1.7 }, `${(one / 1000).toFixed(1)} s on one`);

/** Makes the function that builds the report and the page of a round robin that has been played. */
async function reporter(bots: number): Promise<() => unknown> {
  const entrants = Array.from({ length: bots }, (_, bot) => builtInEntrant("random", `${bot}`));
  const plan: Plan = {
    entrants,
    ranked: bots,
    rules: classic,
    rounds: 100,
    matches: 2,
    seed: "1",
    limits: defaultLimits,
    replays: true,
  };
  const totals = new TournamentTotals(plan);
  const noPrograms = (): never => process.exit(1);
  for (const pair of pairsOf(plan))
    for (const number of [1, 2])
      totals.add(pair, await referee(plan, number, startPair(plan, pair, number, noPrograms)));
  return () => {
    JSON.stringify(reportOf({ plan, totals, leftOut: [] }, { leftOut: [], notes: [] }));
    return reportPage(
      readFileSync("dist/report.html", "utf8"),
      "en",
      { plan, totals, leftOut: [] },
      { options: [], isWindows: false },
    );
  };
}

const [hundred, twoHundred] = [await reporter(size(100, 2)), await reporter(size(200, 4))];
const growth: number[] = [];
for (let repeat = 0; repeat < size(5, 1); repeat++) growth.push((await time(twoHundred)) / (await time(hundred)));
report("the report of 200 bots against that of 100, which has a quarter of the pairs", median(growth), { atMost: 4.5 });
