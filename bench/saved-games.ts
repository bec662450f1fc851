import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom } from "../src/engine/random.ts";
import { classic } from "../src/engine/rules/built-in.ts";
import { reportScaling, timeInTurns } from "./command.ts";
import { report, size } from "./report.ts";

const root = mkdtempSync(join(tmpdir(), "rps-bench-"));
const random = createRandom("history");

/** A data folder with this many rounds, in games of ten. */
function home(rounds: number): NodeJS.ProcessEnv {
  const RPS_HOME = mkdtempSync(join(root, "home-"));
  for (let game = 0; game < rounds / 10; game++) {
    const lines = Array.from({ length: 10 }, (_, index) => {
      const signs = { you: random.pick(classic.signs), computer: random.pick(classic.signs) };
      const place = { time: new Date().toISOString(), game: String(game).padStart(12, "0"), round: index + 1 };
      return `\n${JSON.stringify({ v: 1, ...place, rules: "classic", opponent: "random", ...signs })}\n`;
    });
    appendFileSync(join(RPS_HOME, "rounds.jsonl"), lines.join(""));
  }
  return { RPS_HOME };
}

try {
  const [thousand, tenth, million] = [home(size(1000, 10)), home(size(100_000, 20)), home(size(1_000_000, 30))];
  const game = (env: NodeJS.ProcessEnv) => ({
    args: ["dist/main.js", "--opponent", "reader", "--save"],
    input: "rock\n",
    env,
  });
  const imported = home(0);
  execFileSync(process.execPath, ["dist/main.js", "stats", "--import", `${tenth.RPS_HOME}/rounds.jsonl`], {
    env: { ...process.env, ...imported },
  });
  const [few = 0, many = 0, afterImport = 0] = timeInTurns([thousand, million, imported].map(game), size(21, 1));
  report("a game with the reader, 100,000 imported rounds against a thousand played", afterImport / few, {
    atMost: 1.1,
  });
  report(
    "a game with the reader, a million saved rounds against a thousand",
    many / few,
    { atMost: 1.1 },
    `${many.toFixed(0)} ms`,
  );

  const stats = (env: NodeJS.ProcessEnv) => ({ args: ["dist/main.js", "stats"], env });
  reportScaling("rps stats on a million rounds against 100,000", stats(tenth), stats(million));
} finally {
  rmSync(root, { recursive: true });
}
