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

function compare(
  what: string,
  atLeast: number,
  old: string,
  args: readonly string[],
  matches: number,
  repeats = 3,
): void {
  const turns = Array.from({ length: repeats }, () => [time(old, args), time(".", args)] as const);
  const [before, now] = [0, 1].map((build) => (median(turns.map((turn) => turn[build] ?? 0)) / matches).toFixed(1));
  report(
    `speed, ${what}`,
    median(turns.map(([then, now]) => then / now)),
    { atLeast },
    `${before} and ${now} ms a match`,
  );
}

if (!baseline || spawnSync("taskset", ["--version"]).status !== 0) {
  console.log("skipped (it needs taskset, and RPS_BASELINE set to a built checkout of version 0.1.0)");
} else {
  const againstCycler = (bot: string) => [bot, "cycler", "--matches", "100"];
  compare("examples/counter.ts", 6, baseline, againstCycler("examples/counter.ts"), 100);
  compare("examples/recent.py", 2, baseline, againstCycler("examples/recent.py"), 100);

  writeFileSync(join(folder, "heavy.py"), 'import pandas\ndef player(prev_play): return "R"\n');
  if (python)
    compare(
      "a bot that imports pandas",
      8,
      baseline,
      [...againstCycler(join(folder, "heavy.py")), "--python", python],
      100,
      1,
    );
  else console.log("skipped pandas (set PANDAS_PYTHON to a Python that has it)");

  mkdirSync(join(folder, "class"));
  for (let pupil = 0; pupil < 15; pupil++)
    for (const bot of ["counter.ts", "recent.py"])
      cpSync(join("examples", bot), join(folder, "class", `${pupil}-${bot}`));
  compare("a round robin of 30", 4, baseline, [join(folder, "class"), "--matches", "2"], 870, 1);
}
