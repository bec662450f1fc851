// What users' bots cost a match, on one core, against another build of rps in the same run.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { median, report } from "./report.ts";

const baseline = process.env.RPS_BASELINE;
const python = process.env.PANDAS_PYTHON;
const folder = mkdtempSync(join(tmpdir(), "rps-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Milliseconds for the whole command, start-up included. */
function time(build: string, args: readonly string[]): number {
  const command = [
    process.execPath,
    resolve(build, "dist/main.js"),
    "arena",
    ...args,
    "--seed",
    "1",
    "--jobs",
    "1",
    "--json",
  ];
  const started = performance.now();
  const { forfeits } = JSON.parse(
    execFileSync("taskset", ["-c", "0", ...command], { encoding: "utf8", maxBuffer: 2 ** 30 }),
  );
  if (forfeits.length > 0) throw new Error(`a bot forfeited: ${JSON.stringify(forfeits[0])}`);
  return performance.now() - started;
}

/** `cost` gives a build's milliseconds a match. The builds take turns, so that a busy spell slows them alike. */
function compare(what: string, atLeast: number, old: string, cost: (build: string) => number, repeats: number): void {
  const turns = Array.from({ length: repeats }, () => [cost(old), cost(".")] as const);
  const [before, now] = [0, 1].map((build) => median(turns.map((turn) => turn[build] ?? 0)).toFixed(1));
  report(
    `speed, ${what}`,
    median(turns.map(([then, now]) => then / now)),
    { atLeast },
    `${before} and ${now} ms a match`,
  );
}

/** What one more match costs, apart from starting the command. */
const againstCycler =
  (...args: string[]) =>
  (build: string) =>
    (time(build, [...args, "cycler", "--matches", "51"]) - time(build, [...args, "cycler", "--matches", "1"])) / 50;

if (!baseline || spawnSync("taskset", ["--version"]).status !== 0) {
  console.log("skipped (it needs taskset, and RPS_BASELINE set to a built checkout of version 0.1.0)");
} else {
  compare("examples/counter.ts", 6, baseline, againstCycler("examples/counter.ts"), 5);
  compare("examples/recent.py", 2, baseline, againstCycler("examples/recent.py"), 5);

  writeFileSync(join(folder, "heavy.py"), 'import pandas\ndef player(prev_play): return "R"\n');
  if (python)
    compare("a bot that imports pandas", 8, baseline, againstCycler("--python", python, join(folder, "heavy.py")), 1);
  else console.log("skipped pandas (set PANDAS_PYTHON to a Python that has it)");

  mkdirSync(join(folder, "class"));
  for (let pupil = 0; pupil < 15; pupil++)
    for (const bot of ["counter.ts", "recent.py"])
      cpSync(join("examples", bot), join(folder, "class", `${pupil}-${bot}`));
  compare(
    "a round robin of 30, start-up included",
    4,
    baseline,
    (build) => time(build, [join(folder, "class"), "--matches", "2"]) / 870,
    1,
  );
}
