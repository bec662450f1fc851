import type { Predictor } from "./predictor.ts";
import type { Place, Wheel } from "./wheel.ts";

export interface MixerOptions {
  /** The step of gradient descent. */
  readonly rate: number;
  /** The share of a weight's distance from its start that survives each round: 1 never forgets. */
  readonly retention: number;
  /** Starting weights, laid out as `Mixer.weights`. All zero when left out. */
  readonly start?: ArrayLike<number>;
}

/**
 * Softmax regression from predictors' votes to the opponent's next sign, learned during the match. Each predictor
 * has a weight for each turn of the wheel, so "they play what beats this" is as easy to learn as "they play this".
 */
export class Mixer {
  /** The chance of each place, as of the last `predict`. */
  readonly chances: Float64Array;
  /** At `steps * predictors.length + i`: how far a vote of predictor `i` supports the place `steps` further on. */
  readonly weights: Float64Array;
  readonly #wheel: Wheel;
  readonly #predictors: readonly Pick<Predictor, "votes">[];
  readonly #options: MixerOptions;
  readonly #start: Float64Array;
  /** The votes by place, then predictor, and two laps long: each turn of the wheel is then one unbroken stretch. */
  readonly #votes: Float64Array;

  constructor(wheel: Wheel, predictors: readonly Pick<Predictor, "votes">[], options: MixerOptions) {
    this.#wheel = wheel;
    this.#predictors = predictors;
    this.#options = options;
    this.#start = new Float64Array(wheel.size * predictors.length);
    this.#start.set(options.start ?? []);
    this.weights = this.#start.slice();
    this.#votes = new Float64Array(2 * this.weights.length);
    this.chances = new Float64Array(wheel.size).fill(1 / wheel.size);
  }

  /** Reads the predictors' present votes into `chances`. */
  predict(): void {
    const { weights, chances } = this;
    const votes = this.#votes;
    this.#gatherVotes();
    for (let place = 0; place < chances.length; place++) {
      const offset = this.#offset(place);
      let sum = 0;
      for (let i = 0; i < weights.length; i++) sum += (weights[i] ?? 0) * (votes[offset + i] ?? 0);
      chances[place] = sum;
    }
    softmax(chances);
  }

  /** Moves the weights so that the last `predict` would have given more chance to what the opponent played. */
  learn(played: Place): void {
    const { weights, chances } = this;
    const { rate, retention } = this.#options;
    const votes = this.#votes;
    const start = this.#start;
    for (let i = 0; i < weights.length; i++) {
      weights[i] = (weights[i] ?? 0) * retention + (start[i] ?? 0) * (1 - retention);
    }
    for (let place = 0; place < chances.length; place++) {
      const offset = this.#offset(place);
      const step = rate * (Number(place === played) - (chances[place] ?? 0));
      for (let i = 0; i < weights.length; i++) weights[i] = (weights[i] ?? 0) + step * (votes[offset + i] ?? 0);
    }
  }

  /** Writes the direction in which `learn` would move the weights, for a caller with its own way to step. */
  slope(played: Place, into: Float64Array): void {
    const votes = this.#votes;
    into.fill(0);
    for (let place = 0; place < this.chances.length; place++) {
      const offset = this.#offset(place);
      const error = Number(place === played) - (this.chances[place] ?? 0);
      for (let i = 0; i < into.length; i++) into[i] = (into[i] ?? 0) + error * (votes[offset + i] ?? 0);
    }
  }

  #gatherVotes(): void {
    const lap = this.weights.length;
    for (let place = 0; place < this.#wheel.size; place++) {
      let at = this.#offset(place);
      for (const { votes } of this.#predictors) this.#votes[at++] = votes[place] ?? 0;
    }
    this.#votes.copyWithin(lap, 0, lap);
  }

  /** Places are stored in falling order, so that reading on from a place meets those 1, 2… steps behind it. */
  #offset(place: Place): number {
    return (this.#wheel.size - 1 - place) * this.#predictors.length;
  }
}

/** Turns scores into chances, in place. */
export function softmax(scores: Float64Array): void {
  let highest = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < scores.length; i++) highest = Math.max(highest, scores[i] ?? 0);
  let total = 0;
  for (let i = 0; i < scores.length; i++) {
    const share = Math.exp((scores[i] ?? 0) - highest);
    scores[i] = share;
    total += share;
  }
  for (let i = 0; i < scores.length; i++) scores[i] = (scores[i] ?? 0) / total;
}
