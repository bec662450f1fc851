// Marks and ranks classes of simple Python bots, in the sandbox, with a job for each core.
// It needs Linux, bubblewrap and Python 3. With EARLIER set to the main.js of version 0.4.0, that is timed too.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { orUndefined } from "../src/arena/node/files/files.ts";
import { usageOf } from "../src/arena/node/running/usage.ts";
import { sandboxFor } from "../src/arena/node/sandbox/sandbox.ts";
import { report, size } from "./report.ts";

if (!sandboxFor({})) {
  console.log("skipped: there is no sandbox here");
  process.exit(process.env.RPS_TEST_ALL ? 1 : 0);
}

const opponents = ["heavy", "pattern", "echo", "answer"].map((name) => `examples/marking/opponents.py:${name}`);
const marking = (folder: string) => ["mark", "--pass", "60", "--out", join(folder, "marks"), "--against", ...opponents];
const ranking = () => ["arena"];

/** The /proc folders of a process and its descendants. */
function familyOf(pid: string): string[] {
  const threads = orUndefined(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  const children = threads.flatMap(
    (thread) => orUndefined(() => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g)) ?? [],
  );
  return [`/proc/${pid}`, ...children.flatMap(familyOf)];
}

function checkAllWerePlayed(marks: string, matches: number): void {
  const played = readFileSync(join(marks, "matches.jsonl"), "utf8").match(/^\{"key"/gm)?.length;
  if (played !== matches) throw new Error(`${played} matches were played, and not ${matches}`);
}

/** The seconds that the whole command takes, and the most memory that all its processes were seen to hold. */
async function run(main: string, command: (folder: string) => string[], students: number, matches: number) {
  const folder = mkdtempSync(join(tmpdir(), "rps-bench-"));
  const bots = join(folder, "class");
  mkdirSync(bots);
  for (let bot = 0; bot < students; bot++) copyFileSync("examples/recent.py", join(bots, `${bot}.py`));
  const [name = "", ...options] = command(folder);
  const started = performance.now();
  const child = spawn(process.execPath, [main, name, bots, "--matches", `${matches}`, ...options], { stdio: "ignore" });
  let megabytes = 0;
  const sampler = setInterval(
    () => (megabytes = Math.max(megabytes, usageOf(familyOf(`${child.pid}`)).megabytesAtMost)),
    500,
  );
  const [status] = await once(child, "exit");
  const seconds = (performance.now() - started) / 1000;
  clearInterval(sampler);
  if (status !== 0) throw new Error(`rps ${name} exited with ${status}`);
  if (name === "mark") checkAllWerePlayed(join(folder, "marks"), students * opponents.length * matches);
  rmSync(folder, { recursive: true });
  return { seconds, megabytes };
}

const [students, matches] = [size(30, 2), size(20, 1)];
const { EARLIER } = process.env;
for (const [what, command, mostSeconds] of [
  ["marking", marking, 60],
  ["a tournament of", ranking, 200],
] as const) {
  const { seconds } = await run("dist/main.js", command, students, matches);
  report(`seconds for ${what} 30 bots`, seconds, { atMost: mostSeconds });
  if (!EARLIER) continue;
  const earlier = await run(EARLIER, command, students, matches);
  report(
    `${what} 30 bots against version 0.4.0`,
    seconds / earlier.seconds,
    { atMost: 0.6 },
    `${earlier.seconds.toFixed(0)} s then`,
  );
}

// With 20 matches a pair, 200 bots would take four minutes.
const small = await run("dist/main.js", marking, size(20, 2), 1);
const large = await run("dist/main.js", marking, size(200, 3), 1);
const times = `${large.seconds.toFixed(0)} and ${small.seconds.toFixed(1)} s, with --matches 1`;
report("marking 200 bots against marking 20", large.seconds / small.seconds, { atMost: 11 }, times);
const memory = `${large.megabytes.toFixed(0)} and ${small.megabytes.toFixed(0)} MB`;
report("their memory", large.megabytes / small.megabytes, { atMost: 1.3 }, memory);
