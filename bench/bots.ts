// What users' bots cost on one core, in the sandbox: a match, a pair in a large class, and entering a class.
// It needs Linux, bubblewrap and Python 3.
// With EARLIER set to the main.js of another build, that is timed too.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sandboxFor } from "../src/arena/node/sandbox/sandbox.ts";
import { median, report, size } from "./report.ts";

if (!sandboxFor({})) {
  console.log("skipped: there is no sandbox here");
  process.exit(process.env.RPS_TEST_ALL ? 1 : 0);
}

const matches = size(100, 1);

type Referee = (matches: number) => string[];

const arena =
  (main: string, bot: string): Referee =>
  (count) => [process.execPath, main, "arena", bot, bot, "--matches", `${count}`, "--jobs", "1", "--json"];
const floor: Referee = (count) => ["python3", "bench/floor.py", "examples/recent.py", `${count}`];

function millisecondsOf(command: string[]): number {
  const started = performance.now();
  execFileSync("taskset", ["--cpu-list", "0", ...command]);
  return performance.now() - started;
}

/** The median milliseconds a match of each referee, less its start-up. They take turns, so that a busy spell slows them alike. */
function timeMatches(referees: readonly Referee[]): number[] {
  const timeMatch = (referee: Referee) => (millisecondsOf(referee(1 + matches)) - millisecondsOf(referee(1))) / matches;
  const turns = Array.from({ length: size(5, 1) }, () => referees.map(timeMatch));
  return referees.map((_referee, index) => median(turns.map((turn) => turn[index] ?? Number.NaN)));
}

const builds = ["dist/main.js", process.env.EARLIER].filter((main) => main !== undefined);
const inPython = builds.map((main) => arena(main, "examples/recent.py"));
const [least = 0, python = 0, earlierPython] = timeMatches([floor, ...inPython]);
const [typescript = 0, earlierTypescript] = timeMatches(builds.map((main) => arena(main, "examples/counter.ts")));
const figures = (...times: number[]) => `${times.map((time) => time.toFixed(0)).join(" and ")} ms`;

report("a match of two Python bots against a bare loop", python / least, { atMost: 1.7 }, figures(python, least));
report("one of two TypeScript bots against that loop", typescript / least, { atMost: 2 }, figures(typescript, least));
if (earlierPython && earlierTypescript) {
  report("Python against the earlier build", python / earlierPython, { atMost: 1 }, figures(python, earlierPython));
  const both = figures(typescript, earlierTypescript);
  report("TypeScript against the earlier build", typescript / earlierTypescript, { atMost: 1 }, both);
}

// The library finds its worker beside itself, so it must be the built one.
const { runTournament }: typeof import("../src/app/node/library.ts") = await import(
  import.meta.resolve("rps-console/node")
);

/** Milliseconds to enter each of this many Python bots, and for each of the first `pairs` pairs to play one match. */
async function timeClass(bots: number, pairs: number) {
  const folder = mkdtempSync(join(tmpdir(), "rps-bench-"));
  for (let bot = 0; bot < bots; bot++) copyFileSync("examples/recent.py", join(folder, `${bot}.py`));
  const stop = new AbortController();
  const started = performance.now();
  const times: number[] = [];
  function onProgress(): void {
    if (times.push(performance.now()) > pairs) stop.abort();
  }
  await runTournament({ bots: [folder], matches: 1, jobs: 1, signal: stop.signal, onProgress });
  rmSync(folder, { recursive: true });
  const [entered = 0] = times;
  return { entering: (entered - started) / bots, pair: ((times.at(-1) ?? 0) - entered) / (times.length - 1) };
}

// A class of 300 has 44,850 pairs. The first 800 are two whole blocks, and the other blocks are like them.
const small = await timeClass(size(30, 2), size(435, 1));
const large = await timeClass(size(300, 3), size(800, 1));
report(
  "a pair among 300 bots against one among 30",
  large.pair / small.pair,
  { atMost: 1.2 },
  figures(large.pair, small.pair),
);
const entering = `${figures(large.entering, small.entering)} a bot`;
report("entering one of 300 bots against one of 30", large.entering / small.entering, { atMost: 1.2 }, entering);
