import { blend, dot, exponentiate } from "../predictors/vectors.ts";
import type { Place } from "../predictors/wheel.ts";
import type { Forecaster } from "./forecaster.ts";
import { Newton, type NewtonOptions } from "./newton.ts";
import type { Merit, Tactics } from "./tactics.ts";

export interface TrackerOptions {
  /** The scores that suggest which tactic is in use, each with its starting weight. */
  readonly clues: readonly (readonly [merit: Merit, retention: number, weight: number])[];
  /** How the weights of the clues are learned. Without it they stay as they start. */
  readonly newton?: NewtonOptions;
  /** The step by which a tactic becomes more or less plausible in itself. */
  readonly tacticRate: number;
  /** The step that all the tactics of one predictor take together. */
  readonly predictorRate: number;
}

/** The chance allowed for a sign that no tactic explains. */
const unexplained = 0.16;
const plausibilityRetention = 0.9998;

/**
 * Works out which tactic the opponent is about to use. Most strong bots follow whichever of their tactics has been
 * winning, so this keeps the same scores and learns which of them the opponent heeds, and which tactics it has.
 */
export class Tracker implements Forecaster {
  readonly chances: Float64Array;
  readonly #plays: Uint8Array;
  readonly #levels: number;
  readonly #options: TrackerOptions;
  readonly #clues: readonly Float64Array[];
  readonly #weights: Float64Array;
  readonly #newton: Newton | undefined;
  readonly #slope: Float64Array;
  readonly #plausibility: Float64Array;
  /** The chance that each tactic is the one in use, times `#totalBelief`. */
  readonly #belief: Float64Array;
  #totalBelief = 1;
  /** How far the last sign played would move each belief, by Bayes' rule. */
  readonly #surprise: Float64Array;
  /** Room for one number a place, and a last one for tactics with no opinion. */
  readonly #byPlace: Float64Array;

  constructor(size: number, tactics: Tactics, options: TrackerOptions) {
    this.chances = new Float64Array(size).fill(1 / size);
    this.#plays = tactics.plays;
    this.#levels = tactics.levels;
    this.#options = options;
    this.#clues = options.clues.map(([merit, retention]) => tactics.scores(merit, retention));
    this.#weights = Float64Array.from(options.clues, ([, , weight]) => weight);
    this.#newton = options.newton && new Newton(this.#weights, options.newton);
    this.#slope = new Float64Array(options.clues.length);
    this.#plausibility = new Float64Array(tactics.plays.length);
    this.#belief = new Float64Array(tactics.plays.length);
    this.#surprise = new Float64Array(tactics.plays.length);
    this.#byPlace = new Float64Array(size + 1);
  }

  predict(): void {
    const belief = this.#belief;
    belief.set(this.#plausibility);
    let k = 0;
    for (const clue of this.#clues) blend(belief, 1, clue, this.#weights[k++] ?? 0);
    exponentiate(belief);

    const plays = this.#plays;
    const support = this.#byPlace.fill(0);
    let total = 0;
    for (let i = 0; i < belief.length; i++) {
      const place = plays[i] ?? 0;
      support[place] = (support[place] ?? 0) + (belief[i] ?? 0);
      total += belief[i] ?? 0;
    }
    this.#totalBelief = total;
    const size = this.chances.length;
    const undecided = (support[size] ?? 0) / size;
    for (let place = 0; place < size; place++) {
      this.chances[place] = ((1 - unexplained) * ((support[place] ?? 0) + undecided)) / total + unexplained / size;
    }
  }

  learn(played: Place): void {
    this.#measureSurprise(played);
    this.#revisePlausibility();
    if (!this.#newton) return;
    let k = 0;
    for (const clue of this.#clues) this.#slope[k++] = dot(this.#surprise, clue);
    this.#newton.step(this.#slope);
  }

  #measureSurprise(played: Place): void {
    const size = this.chances.length;
    const change = (likelihood: number) => (likelihood / (this.chances[played] ?? 1) - 1) / this.#totalBelief;
    const changes = this.#byPlace.fill(change(unexplained / size));
    changes[played] = change(1 - unexplained + unexplained / size);
    changes[size] = change(1 / size);
    const plays = this.#plays;
    const belief = this.#belief;
    const surprise = this.#surprise;
    for (let i = 0; i < surprise.length; i++) surprise[i] = (belief[i] ?? 0) * (changes[plays[i] ?? 0] ?? 0);
  }

  #revisePlausibility(): void {
    const { tacticRate, predictorRate } = this.#options;
    const levels = this.#levels;
    const plausibility = this.#plausibility;
    const surprise = this.#surprise;
    blend(plausibility, plausibilityRetention, surprise, tacticRate);
    if (predictorRate === 0) return;
    for (let first = 0; first < surprise.length; first += levels) {
      let shared = 0;
      for (let i = first; i < first + levels; i++) shared += predictorRate * (surprise[i] ?? 0);
      for (let i = first; i < first + levels; i++) plausibility[i] = (plausibility[i] ?? 0) + shared;
    }
  }
}
