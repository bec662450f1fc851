import { reportScaling, timeInTurns } from "./command.ts";
import { report, size } from "./report.ts";

const [bare = 0, game = 0] = timeInTurns(
  [{ args: ["-e", "0"] }, { args: ["dist/main.js"], input: "rock\nn\n" }],
  size(101, 1),
);
report(
  "a one-round game against `node -e 0`",
  game / bare,
  { atMost: 2.1 },
  `${game.toFixed(1)} ms, ${bare.toFixed(1)} ms`,
);

const piped = (rounds: number) => ({ args: ["dist/main.js"], input: "rock\n".repeat(rounds) });
reportScaling("a million rounds against 100,000", piped(size(100_000, 10)), piped(size(1_000_000, 100)));
