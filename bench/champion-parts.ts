// What each of the champion's parts earns a match, against the folder of bots that FIELD names.
// It needs a sandbox.
import { parts } from "../src/bots/champion/forecast.ts";
import { type Game, playField, returnOf } from "../tools/field.ts";
import { mean, report, size } from "./report.ts";

const { FIELD: folder, MATCHES: matches = `${size(4, 1)}` } = process.env;
if (!folder) {
  console.log("skipped: set FIELD to a folder of bots that the champion wasn't tuned on");
  process.exit();
}

if (!/^[1-9]\d*$/.test(matches)) {
  console.error("MATCHES must be a whole number from 1.");
  process.exit(2);
}

const games = await playField(folder, [{}, ...parts.map((without) => ({ without }))], {
  matches: Number(matches),
  seed: "parts",
});
if (games.length === 0) process.exit(1);

/** The variant's mean return against each opponent that it finished a match with. */
function returnsOf(variant: number): Map<string, number> {
  const played = games.filter((game) => game.variant === variant);
  const meanAgainst = ({ opponent }: Game) => mean(played.filter((game) => game.opponent === opponent).map(returnOf));
  return new Map(played.map((game) => [game.opponent, meanAgainst(game)]));
}

const whole = returnsOf(0);
if (whole.size < 2) {
  console.error("FIELD must hold at least two bots that can play.");
  process.exit(2);
}
console.log(`the whole champion, against ${whole.size} bots: ${mean([...whole.values()]).toFixed(1)}`);
for (const [index, part] of parts.entries()) {
  const shared = [...returnsOf(index + 1)].filter(([opponent]) => whole.has(opponent));
  const losses = shared.map(([opponent, without]) => (whole.get(opponent) ?? 0) - without);
  const earned = mean(losses);
  const margin = 1.96 * Math.sqrt(mean(losses.map((loss) => (loss - earned) ** 2)) / (losses.length - 1));
  report(`${part} earns`, earned, { atLeast: 0 }, `± ${margin.toFixed(1)}`);
}
