import { maxBy } from "../../engine/collections.ts";
import { createOptimalDraw } from "../../engine/rules/mix.ts";
import { payoffsOf, type Sign } from "../../engine/rules/rules.ts";
import type { Bot, BotSetup } from "../bot.ts";
import { HabitCounts } from "../habits/counts.ts";
import { habitPointingTo } from "../habits/detect.ts";
import type { Reading, Situation } from "../habits/habit.ts";
import { hunchPointingTo } from "../habits/hunch.ts";
import { AdviceGuard } from "../predictors/advice-guard.ts";
import { History } from "../predictors/history.ts";
import { Mixer } from "../predictors/mixer.ts";
import { PayoffMatrix, type SignIndex } from "../predictors/payoff-matrix.ts";
import { createReaderPredictors, type ReaderPredictors } from "./predictors.ts";
import fitted from "./weights.json" with { type: "json" };

/** For each predictor, how far its vote supports that same sign, one that beats it, and one that it beats. */
export type Weights = Readonly<Record<keyof ReaderPredictors, readonly (readonly number[])[]>>;

/** Noise on each reply's expected gain, in points. It settles near-ties by chance, so that no opening can be learned by heart. */
const noiseInPoints = 0.1;
/** How far above an even share people in general must favour a sign before the reader cites them. */
const clearPreference = 1.1;

/**
 * Predicts people. It starts from weights fitted on recorded human games and adjusts them to this player.
 * Only the optimal mix, played truly at random, holds it to a draw for long.
 */
export class Reader implements Bot {
  readonly #history: History;
  readonly #predictors: ReaderPredictors;
  /** Learns as this player plays. */
  readonly #thisPlayer: Mixer;
  /** Never learns, so that `explain` can say what people in general would do. */
  readonly #people: Mixer;
  readonly #counts: HabitCounts;
  readonly #guard: AdviceGuard;
  readonly #drawOptimal: () => Sign;
  readonly #noise: () => number;
  #chances: Float64Array;
  #situation: Situation = {};

  constructor({ rules, random }: BotSetup, weights: Weights = fitted) {
    const matrix = new PayoffMatrix(rules);
    this.#history = new History(matrix);
    this.#predictors = createReaderPredictors(this.#history);
    this.#thisPlayer = new Mixer(matrix, this.#predictors.all, {
      rate: 0.01,
      retention: 0.99,
      start: byLevel(matrix, weights.all),
    });
    this.#people = new Mixer(matrix, this.#predictors.general, {
      rate: 0,
      retention: 1,
      start: byLevel(matrix, weights.general),
    });
    this.#counts = new HabitCounts(rules);
    this.#guard = new AdviceGuard(matrix);
    this.#drawOptimal = createOptimalDraw(rules, random);
    const point = 1 / payoffsOf(rules).highest;
    this.#noise = () => noiseInPoints * point * random.fraction();
    this.#chances = this.#forecast();
  }

  /** The sign that it most expects next. */
  get likeliest(): Sign {
    return this.#history.matrix.signAt(this.#chances.indexOf(Math.max(...this.#chances)));
  }

  choose(): Sign {
    const { matrix } = this.#history;
    if (!this.#guard.trustsAdvice) return this.#drawOptimal();
    return matrix.signAt(matrix.bestReply(this.#chances, this.#noise));
  }

  observe(own: Sign, opponent: Sign): void {
    const { matrix } = this.#history;
    const played = matrix.indexOf(opponent);
    this.#situation = this.#counts.add(this.#situation, opponent, own);
    this.#guard.observe(matrix.bestReply(this.#chances), played);
    this.#history.add(matrix.indexOf(own), played);
    this.#thisPlayer.learn(played);
    for (const predictor of this.#predictors.all) predictor.update();
    this.#chances = this.#forecast();
  }

  /** Learns from an earlier game, given as the player's sign and then the computer's for each round. */
  recall(game: readonly (readonly [Sign, Sign])[]): void {
    for (const [played, faced] of game) this.observe(faced, played);
    this.#situation = {};
  }

  /** The sign that `move` is its answer to: the likeliest of those that the move beats, or else ties. */
  answeredBy(move: Sign): Sign {
    const { matrix } = this.#history;
    const chances = this.#chances;
    const outcome = (other: SignIndex) => Math.sign(matrix.payoff(matrix.indexOf(move), other));
    const indexes = [...chances.keys()];
    const bestOutcome = Math.max(...indexes.map(outcome));
    const answered = indexes.filter((other) => outcome(other) === bestOutcome);
    return matrix.signAt(maxBy(answered, (other) => chances[other] ?? 0));
  }

  /** Why it has just chosen `move`. */
  explain(move: Sign): Reading {
    const expected = this.answeredBy(move);
    const signIndex = this.#history.matrix.indexOf(expected);
    if (!this.#guard.trustsAdvice) return { expected, basis: "guess" };

    const habit = habitPointingTo(this.#counts, this.#situation, expected);
    if (habit) return { expected, basis: "habit", habit };
    const hunch = hunchPointingTo(this.#counts, this.#situation, expected);
    return { expected, basis: this.#peopleFavour(signIndex) ? "people" : "guess", ...(hunch && { hunch }) };
  }

  /** Whether recorded people clearly favour this sign now. They played the classic game, so only rules like it count. */
  #peopleFavour(signIndex: SignIndex): boolean {
    const { isSymmetric, size } = this.#history.matrix;
    if (!isSymmetric) return false;
    this.#people.predict();
    const usual = Math.max(...this.#people.chances);
    return this.#people.chances[signIndex] === usual && usual * size >= clearPreference;
  }

  #forecast(): Float64Array {
    this.#thisPlayer.predict();
    return this.#guard.discountUnseen(this.#thisPlayer.chances);
  }
}

/** Lays weights out as a mixer holds them. Odd levels take the weight for a sign that wins, and even ones for a sign that loses. */
function byLevel(matrix: PayoffMatrix, weights: Weights["all"]): number[] {
  return matrix.levels.flatMap((_answers, level) => {
    const column = level === 0 ? 0 : 2 - (level % 2);
    return weights.map((row) => row[column] ?? 0);
  });
}
