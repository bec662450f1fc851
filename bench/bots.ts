// What a match between two users' bots costs on one core, in the sandbox. It needs Linux, bubblewrap and Python 3.
// With EARLIER set to the main.js of another build, that is timed too.
import { execFileSync } from "node:child_process";
import { sandboxFor } from "../src/arena/node/bots/sandbox.ts";
import { median, report, size } from "./report.ts";

if (!sandboxFor({})) {
  console.log("skipped: there is no sandbox here");
  process.exit();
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

report("a match of two Python bots against a bare loop", python / least, { atMost: 2.5 }, figures(python, least));
report("one of two TypeScript bots against that loop", typescript / least, { atMost: 3 }, figures(typescript, least));
if (earlierPython && earlierTypescript) {
  report("Python against the earlier build", python / earlierPython, { atMost: 0.65 }, figures(python, earlierPython));
  const both = figures(typescript, earlierTypescript);
  report("TypeScript against the earlier build", typescript / earlierTypescript, { atMost: 1 }, both);
}
