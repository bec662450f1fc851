// The reader's strength. Recorded people are replayed to a reader whose weights were fitted on other people's games.

import { randomBot } from "../src/bots/bot.ts";
import { Reader, type Weights } from "../src/bots/reader/reader.ts";
import { playMatch } from "../src/engine/match.ts";
import { createRandom } from "../src/engine/random.ts";
import { classic } from "../src/engine/rules/built-in.ts";
import { judge } from "../src/engine/rules/rules.ts";
import { fitWeights, opening, type Recording, readRecordings } from "../tools/human-play.ts";
import { mean, report, size } from "./report.ts";

const folds = 5;
const setup = (seed: string) => ({ rules: classic, rounds: 0, random: createRandom(seed) });

/** Net wins per 100 rounds, with a 95% margin over the people. */
function perHundred(people: readonly (readonly number[])[]): { rate: number; margin: number } {
  const rates = people.map((outcomes) => 100 * mean(outcomes));
  const variance = mean(rates.map((rate) => (rate - mean(rates)) ** 2));
  return { rate: 100 * mean(people.flat()), margin: 1.96 * Math.sqrt(variance / (rates.length - 1)) };
}

function replay({ file, game, rounds }: Recording, weights: Weights) {
  const reader = new Reader(setup(`${file} ${game}`), weights);
  const outcomes = rounds.map(([person, other]) => {
    const outcome = judge(classic, reader.choose(), person);
    reader.observe(other, person);
    return outcome;
  });
  return { file, outcomes };
}

const folder = process.env.HUMAN_PLAY;
if (folder) {
  const recordings = readRecordings(folder);
  const replays = Array.from({ length: folds }, (_, fold) => {
    const weights = fitWeights(recordings.filter(({ game }) => game % folds !== fold));
    return recordings.filter(({ game }) => game % folds === fold).map((recording) => replay(recording, weights));
  }).flat();
  const from = (wanted: string) => replays.filter(({ file }) => file === wanted).map(({ outcomes }) => outcomes);
  for (const [what, people, atLeast] of [
    ["pairs.txt", from("pairs.txt"), 27],
    ["versus-bots.txt", from("versus-bots.txt"), 35],
    [`the first ${opening} rounds`, replays.map(({ outcomes }) => outcomes.slice(0, opening)), 16],
  ] as const) {
    const { rate, margin } = perHundred(people);
    report(`net wins per 100 rounds, ${what}`, rate, { atLeast }, `± ${margin.toFixed(1)}`);
  }
} else {
  console.log("skipped recorded people: set HUMAN_PLAY to a folder that holds pairs.txt and versus-bots.txt");
}

const rounds = 300;
const returns: number[][] = [];
for (let match = 0; match < size(500, 2); match++) {
  const players = [new Reader(setup(`reader ${match}`)), randomBot(setup(`random ${match}`))] as const;
  const { score } = await playMatch({ rules: classic, format: { kind: "rounds", rounds }, players });
  returns.push([(score.wins - score.losses) / rounds]);
}
const { rate, margin } = perHundred(returns);
report(
  "distance from 0 against random play, in 95% margins",
  Math.abs(rate) / margin,
  { atMost: 1 },
  `${rate.toFixed(2)} ± ${margin.toFixed(2)}`,
);
