// What each of the champion's parts earns a match, on sparring bots that it wasn't tuned on, and on any EXTRA_FIELD.
import { type Part, parts } from "../src/core/bots/champion/champion.ts";
import { extraField, Players } from "../tools/bouts.ts";
import { sparringNames } from "../tools/sparring.ts";
import { report } from "./report.ts";

const repeated = Object.keys(extraField).flatMap((name) => Array<string>(10).fill(name));
const fields = Object.entries({ sparring: sparringNames("bench", 540), extra: repeated }).filter(
  ([, names]) => names.length > 0,
);
const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const players = new Players();
const play = (opponents: readonly string[], without?: Part) =>
  players.play(opponents.map((opponent, index) => ({ opponent, without, seed: `bench ${index}` })));
const whole: number[][] = [];
for (const [, opponents] of fields) whole.push(await play(opponents));
console.log(
  `the whole champion: ${fields.map(([name], field) => `${name} ${mean(whole[field] ?? []).toFixed(1)}`).join(", ")}`,
);

for (const part of parts) {
  const earnings = [];
  for (const [field, [name, opponents]] of fields.entries()) {
    const losses = (await play(opponents, part)).map((result, index) => (whole[field]?.[index] ?? 0) - result);
    const earned = mean(losses);
    const margin = 1.96 * Math.sqrt(mean(losses.map((loss) => (loss - earned) ** 2)) / (losses.length - 1));
    earnings.push({ earned, text: `${name} ${earned.toFixed(1)} ± ${margin.toFixed(1)}` });
  }
  report(
    `${part} earns`,
    mean(earnings.map(({ earned }) => earned)),
    { atLeast: 0 },
    earnings.map(({ text }) => text).join(", "),
  );
}
players.close();
