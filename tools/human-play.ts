// Reads recorded human games and fits the reader's starting weights and the priors for tells on them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { countsOf, HabitCounts, responsesOf, rowKey, totalTimes } from "../src/bots/habits/counts.ts";
import { mayHoldHunch, type Priors } from "../src/bots/habits/hunch.ts";
import { History } from "../src/bots/predictors/history.ts";
import { Mixer } from "../src/bots/predictors/mixer.ts";
import { PayoffMatrix } from "../src/bots/predictors/payoff-matrix.ts";
import { createReaderPredictors, type ReaderPredictors } from "../src/bots/reader/predictors.ts";
import type { Weights } from "../src/bots/reader/reader.ts";
import { getOrCreate } from "../src/engine/collections.ts";
import { createRandom } from "../src/engine/random.ts";
import { classic } from "../src/engine/rules/built-in.ts";
import type { Sign } from "../src/engine/rules/rules.ts";

/** One person's side of one game. The two sides of a game between people share a `game` number. */
export interface Recording {
  readonly file: "pairs.txt" | "versus-bots.txt";
  readonly game: number;
  /** The person's sign, then their opponent's. */
  readonly rounds: readonly (readonly [Sign, Sign])[];
}

/** Most games are short, so these opening rounds count twice in the fit. */
export const opening = 30;

function signsOf(letters: string): Sign[] {
  return [...letters].map((letter) => {
    const sign = classic.signs.find((name) => name.startsWith(letter.toLowerCase()));
    if (!sign) throw new Error(`"${letter}" is not R, P or S`);
    return sign;
  });
}

/** Each line of a file is a game: one side's moves as R, P and S, a space, and the other's. */
export function readRecordings(folder: string): Recording[] {
  return (["pairs.txt", "versus-bots.txt"] as const).flatMap((file) =>
    readFileSync(join(folder, file), "utf8")
      .trim()
      .split("\n")
      .flatMap((line, game) => {
        const [first = [], second = []] = line.trim().split(" ").map(signsOf);
        if (first.length !== second.length) throw new Error(`${file}, line ${game + 1}: the sides differ in length`);
        const rounds = first.map((sign, round) => [sign, second[round] as Sign] as const);
        const sides = file === "pairs.txt" ? [rounds, rounds.map(([a, b]) => [b, a] as const)] : [rounds];
        return sides.map((side) => ({ file, game, rounds: side }));
      }),
  );
}

const matrix = new PayoffMatrix(classic);

/** Each round as the panel's votes just before it, and what the person then played. */
function examples(recordings: readonly Recording[], part: keyof ReaderPredictors) {
  return recordings.flatMap(({ rounds }) => {
    const history = new History(matrix);
    const panel = createReaderPredictors(history)[part];
    return rounds.flatMap(([person, other], round) => {
      const example = {
        votes: Float32Array.from(panel.flatMap(({ votes }) => [...votes])),
        played: matrix.indexOf(person),
      };
      history.add(matrix.indexOf(other), example.played);
      for (const predictor of panel) predictor.update();
      return round < opening ? [example, example] : [example];
    });
  });
}

/** Ridge-penalised softmax regression, by the mixer's own gradient steps at a falling rate. */
function fitPart(recordings: readonly Recording[], part: keyof ReaderPredictors): number[][] {
  const ridge = 20;
  const all = examples(recordings, part);
  const count = createReaderPredictors(new History(matrix))[part].length;
  const votes = new Float64Array(count * matrix.size);
  const voters = Array.from({ length: count }, (_, index) => ({
    votes: votes.subarray(index * matrix.size, (index + 1) * matrix.size),
  }));
  const random = createRandom("fit");
  let weights: Float64Array = new Float64Array(votes.length);
  for (let rate = 0.02; rate > 0.0001; rate *= 0.7) {
    const mixer = new Mixer(matrix, voters, { rate, retention: 1 - (rate * ridge) / all.length });
    mixer.weights.set(weights);
    for (const _ of all) {
      const example = random.pick(all);
      votes.set(example.votes);
      mixer.predict();
      mixer.learn(example.played);
    }
    weights = mixer.weights;
  }
  return voters.map((_, index) =>
    classic.signs.map((_sign, steps) => Number(weights[steps * count + index]?.toFixed(2))),
  );
}

export function fitWeights(recordings: readonly Recording[]): Weights {
  return { general: fitPart(recordings, "general"), all: fitPart(recordings, "all") };
}

/** What one side did from round `from` up to round `to`, counted from 0. */
export function countHabits(rounds: Recording["rounds"], from = 0, to = rounds.length): HabitCounts {
  let counts = new HabitCounts(classic);
  let situation = {};
  for (const [round, signs] of rounds.slice(0, to).entries()) {
    if (round === from) counts = new HabitCounts(classic);
    situation = counts.add(situation, ...signs);
  }
  return counts;
}

/** For each row of the counts, the Dirichlet distribution that best explains how people differ, by Minka's fixed point. */
export function fitPriors(recordings: readonly Recording[]): Priors {
  const people = new Map<string, Map<string, number>[]>();
  for (const row of recordings.flatMap(({ rounds }) => countHabits(rounds).rows.filter(mayHoldHunch))) {
    const times = responsesOf(classic, row.family).map((next) => [next, totalTimes(countsOf(row, next))] as const);
    getOrCreate(people, rowKey(row.family, row.after), () => []).push(new Map(times));
  }
  const sum = (values: Iterable<number>) => [...values].reduce((all, value) => all + value, 0);
  /** The difference of the digamma function between `start + count` and `start`. */
  const rise = (start: number, count = 0) => sum(Array.from({ length: count }, (_, step) => 1 / (start + step)));
  const priors = [...people].sort().map(([key, rows]) => {
    let prior = [...(rows[0]?.keys() ?? [])].map((next): [string, number] => [next, 3]);
    for (let step = 0; step < 100; step++) {
      const whole = sum(rows.map((row) => rise(sum(prior.map(([, weight]) => weight)), sum(row.values()))));
      prior = prior.map(([next, weight]) => [
        next,
        (weight * sum(rows.map((row) => rise(weight, row.get(next))))) / whole,
      ]);
    }
    return [key, Object.fromEntries(prior.map(([next, weight]) => [next, Number(weight.toFixed(1))]))];
  });
  return Object.fromEntries(priors);
}
