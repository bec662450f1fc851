import type { PayoffMatrix, SignIndex } from "../predictors/payoff-matrix.ts";
import type { Forecaster } from "./forecaster.ts";
import { Newton, type NewtonOptions } from "./newton.ts";
import { Scores, type Strategy, scoreNames } from "./strategies.ts";

interface TrackerOptions {
  /** How far each score suggests, at first, that a strategy is in use. */
  readonly weights: Scores;
  /** How those weights are learned. */
  readonly newton: NewtonOptions;
  /** Each strategy has a bias, for whether the opponent has it at all. These are its learning rate and its retention. */
  readonly biasRate: number;
  readonly biasRetention: number;
  /** The learning rate for the part of the bias that one predictor's strategies share. */
  readonly sharedRate: number;
  /** The chance allowed for a sign that no strategy explains. */
  readonly noise: number;
}

/** (1 + x / 128) ** 128, which is close to `Math.exp(x)` and several times faster. It is never 0. */
function roughExp(x: number): number {
  const root = Math.max(0.1, 1 + x / 128);
  const fourth = root * root * (root * root);
  const sixteenth = fourth * fourth * (fourth * fourth);
  const half = sixteenth * sixteenth * (sixteenth * sixteenth);
  return half * half;
}

/**
 * Works out which strategy the opponent is about to use. Most strong bots follow whichever of their strategies has been
 * winning, so this keeps the same scores, and learns which of them the opponent heeds and which strategies it has.
 * It is a softmax over the strategies, fitted to the signs that the opponent plays. It runs twice a round, so it indexes its
 * typed arrays by hand: `fill`, `set` and array destructuring are slow on such short ones.
 */
export class Tracker implements Forecaster {
  readonly chances: Float64Array;
  readonly #strategies: readonly Strategy[];
  readonly #levels: number;
  readonly #options: TrackerOptions;
  /** In the order of `scoreNames`. */
  readonly #weights: Float64Array;
  readonly #slope: Float64Array;
  readonly #newton: Newton;
  readonly #bias: Float64Array;
  /** The chance that each strategy is the one in use, times `#totalOdds`. */
  readonly #odds: Float64Array;
  #totalOdds = 1;
  /** Scratch space: a number for each sign, and a last one for strategies with no opinion. */
  readonly #bySign: Float64Array;

  constructor({ size, levels }: PayoffMatrix, strategies: readonly Strategy[], options: TrackerOptions) {
    this.chances = new Float64Array(size).fill(1 / size);
    this.#strategies = strategies;
    this.#levels = levels.length;
    this.#options = options;
    this.#weights = Float64Array.from(scoreNames, (name) => options.weights[name]);
    this.#slope = new Float64Array(scoreNames.length);
    this.#newton = new Newton(this.#weights, options.newton);
    this.#bias = new Float64Array(strategies.length);
    this.#odds = new Float64Array(strategies.length);
    this.#bySign = new Float64Array(size + 1);
  }

  predict(): void {
    const strategies = this.#strategies;
    const odds = this.#odds;
    const bias = this.#bias;
    const { 0: instantGain = 0, 1: shortGain = 0, 2: shortWins = 0, 3: shortUse = 0, 4: longUse = 0 } = this.#weights;
    const support = this.#bySign;
    for (let signIndex = 0; signIndex < support.length; signIndex++) support[signIndex] = 0;
    let total = 0;
    for (let i = 0; i < odds.length; i++) {
      const scores = strategies[i] as Strategy;
      const winning = instantGain * scores.instantGain + shortGain * scores.shortGain + shortWins * scores.shortWins;
      const used = shortUse * scores.shortUse + longUse * scores.longUse;
      const chance = roughExp((bias[i] ?? 0) + used + winning);
      odds[i] = chance;
      support[scores.play] = (support[scores.play] ?? 0) + chance;
      total += chance;
    }
    this.#totalOdds = total;
    const size = this.chances.length;
    const { noise } = this.#options;
    const undecided = (support[size] ?? 0) / size;
    for (let signIndex = 0; signIndex < size; signIndex++)
      this.chances[signIndex] = ((1 - noise) * ((support[signIndex] ?? 0) + undecided)) / total + noise / size;
  }

  /** One step up the gradient of the played sign's log-likelihood. */
  learn(played: SignIndex): void {
    const { biasRate, biasRetention, sharedRate } = this.#options;
    const strategies = this.#strategies;
    const odds = this.#odds;
    const bias = this.#bias;
    const levels = this.#levels;
    const changes = this.#changesByPlay(played);
    let { instantGain, shortGain, shortWins, shortUse, longUse } = new Scores();
    for (let first = 0; first < odds.length; first += levels) {
      let shared = 0;
      for (let i = first; i < first + levels; i++) {
        const strategy = strategies[i] as Strategy;
        const gradient = (odds[i] ?? 0) * (changes[strategy.play] ?? 0);
        bias[i] = biasRetention * (bias[i] ?? 0) + biasRate * gradient;
        shared += sharedRate * gradient;
        instantGain += gradient * strategy.instantGain;
        shortGain += gradient * strategy.shortGain;
        shortWins += gradient * strategy.shortWins;
        shortUse += gradient * strategy.shortUse;
        longUse += gradient * strategy.longUse;
      }
      for (let i = first; i < first + levels; i++) bias[i] = (bias[i] ?? 0) + shared;
    }
    const slope = this.#slope;
    slope[0] = instantGain;
    slope[1] = shortGain;
    slope[2] = shortWins;
    slope[3] = shortUse;
    slope[4] = longUse;
    this.#newton.step(slope);
  }

  /** For each sign that a strategy may have named: how far Bayes' rule moves the strategy's chance, per unit of its odds. */
  #changesByPlay(played: SignIndex): Float64Array {
    const { noise } = this.#options;
    const size = this.chances.length;
    const change = (likelihood: number) => (likelihood / (this.chances[played] ?? 1) - 1) / this.#totalOdds;
    const changes = this.#bySign.fill(change(noise / size));
    changes[played] = change(1 - noise + noise / size);
    changes[size] = change(1 / size);
    return changes;
  }
}
