// Marks classes of simple Python bots against the example's four opponents, on two workers, in the sandbox.
// It needs Linux, bubblewrap and Python 3. MATCHES sets the matches a pair with which 300 are compared with 30.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sandboxFor } from "../src/arena/node/sandbox/sandbox.ts";
import { measure } from "./command.ts";
import { report, size } from "./report.ts";

if (!sandboxFor({})) {
  console.log("skipped: there is no sandbox here");
  process.exit(process.env.RPS_TEST_ALL ? 1 : 0);
}

const opponents = ["heavy", "pattern", "echo", "answer"].map((name) => `examples/marking/opponents.py:${name}`);

/** The seconds that the whole command takes. */
function timeMarking(students: number, matches: number): number {
  const folder = mkdtempSync(join(tmpdir(), "rps-bench-"));
  const [bots, out] = [join(folder, "class"), join(folder, "marks")];
  mkdirSync(bots);
  for (let bot = 0; bot < students; bot++) copyFileSync("examples/recent.py", join(bots, `${bot}.py`));
  const options = ["--pass", "60", "--matches", `${matches}`, "--jobs", "2", "--out", out];
  const { milliseconds } = measure({ args: ["dist/main.js", "mark", bots, ...options, "--against", ...opponents] });
  const played = readFileSync(join(out, "matches.jsonl"), "utf8").match(/^\{"key"/gm)?.length;
  rmSync(folder, { recursive: true });
  if (played !== students * opponents.length * matches) throw new Error(`${played} matches were played`);
  return milliseconds / 1000;
}

report("seconds to mark 30 bots, with the default 20 matches a pair", timeMarking(size(30, 2), size(20, 1)), {
  atMost: 60,
});

// With 20 matches a pair, 300 bots would take most of ten minutes.
const matches = Number(process.env.MATCHES ?? 1);
const small = timeMarking(size(30, 2), matches);
const large = timeMarking(size(300, 3), matches);
const detail = `${large.toFixed(0)} and ${small.toFixed(1)} s, with --matches ${matches}`;
report("marking 300 bots against marking 30", large / small, { atMost: 11 }, detail);
