import type { SignIndex } from "../predictors/payoff-matrix.ts";
import { blend, softmax } from "../predictors/vectors.ts";

/** Puts odds on the opponent's next sign. Calls alternate: `predict`, then `learn` once the round is played. */
export interface Forecaster {
  /** The chance of each sign, as of the last `predict`. They sum to 1. */
  readonly chances: Float64Array;
  predict(): void;
  learn(played: SignIndex): void;
}

interface AverageOptions {
  /** The share of a member's record that survives each round. */
  readonly retention: number;
  /** 1 weighs the records by Bayes' rule; less keeps the runners-up in play. */
  readonly sharpness: number;
}

/** Added to a chance before its logarithm is taken, so that one confident mistake doesn't rule a forecaster out. */
const floor = 0.0001;

/** Bayesian model averaging with forgetting: it favours forecasters that have lately given the most chance to what was played. */
export class ModelAverage implements Forecaster {
  readonly chances: Float64Array;
  readonly #members: readonly Forecaster[];
  readonly #options: AverageOptions;
  readonly #records: Float64Array;
  readonly #shares: Float64Array;

  constructor(size: number, members: readonly Forecaster[], options: AverageOptions) {
    this.chances = new Float64Array(size).fill(1 / size);
    this.#members = members;
    this.#options = options;
    this.#records = new Float64Array(members.length);
    this.#shares = new Float64Array(members.length);
  }

  predict(): void {
    blend(this.#shares, 0, this.#records, 1);
    softmax(this.#shares);
    let i = 0;
    for (const member of this.#members) {
      member.predict();
      const keep = i === 0 ? 0 : 1;
      blend(this.chances, keep, member.chances, this.#shares[i] ?? 0);
      i++;
    }
  }

  learn(played: SignIndex): void {
    const { retention, sharpness } = this.#options;
    let i = 0;
    for (const member of this.#members) {
      const evidence = Math.log((member.chances[played] ?? 0) + floor);
      this.#records[i] = (this.#records[i] ?? 0) * retention + sharpness * evidence;
      member.learn(played);
      i++;
    }
  }
}
