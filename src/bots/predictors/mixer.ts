import type { PayoffMatrix, SignIndex } from "./payoff-matrix.ts";
import type { Predictor } from "./predictor.ts";
import { blend, dot, softmax } from "./vectors.ts";

interface MixerOptions {
  /** The step of gradient descent. */
  readonly rate: number;
  /** The share of a weight's distance from its start that survives each round: 1 never forgets. */
  readonly retention: number;
  /** Starting weights, laid out as `Mixer.weights`. All zero when left out. */
  readonly start?: ArrayLike<number>;
}

/**
 * Softmax regression from predictors' votes to the opponent's next sign, learned during the match. Each predictor
 * has a weight for each of the matrix's levels, so "they play what beats this" is as easy to learn as "they play this".
 */
export class Mixer {
  /** The chance of each sign, as of the last `predict`. */
  readonly chances: Float64Array;
  /** At `level * predictors.length + i`: how far a vote of predictor `i` supports its answer at that level. */
  readonly weights: Float64Array;
  readonly #levels: PayoffMatrix["levels"];
  readonly #predictors: readonly Pick<Predictor, "votes">[];
  readonly #options: MixerOptions;
  readonly #start: Float64Array;
  /** Views of `weights`, one a level. */
  readonly #weightsByLevel: readonly Float64Array[];
  /** For each sign, every predictor's vote as of the last `predict`. */
  readonly #votes: readonly Float64Array[];

  constructor(matrix: PayoffMatrix, predictors: readonly Pick<Predictor, "votes">[], options: MixerOptions) {
    this.#levels = matrix.levels;
    this.#predictors = predictors;
    this.#options = options;
    this.#start = new Float64Array(matrix.levels.length * predictors.length);
    this.#start.set(options.start ?? []);
    this.weights = this.#start.slice();
    this.#weightsByLevel = matrix.levels.map((_answers, level) =>
      this.weights.subarray(level * predictors.length, (level + 1) * predictors.length),
    );
    this.#votes = Array.from({ length: matrix.size }, () => new Float64Array(predictors.length));
    this.chances = new Float64Array(matrix.size).fill(1 / matrix.size);
  }

  /** Reads the predictors' present votes into `chances`. */
  predict(): void {
    const scores = this.chances.fill(0);
    let signIndex = 0;
    for (const votes of this.#votes) {
      let i = 0;
      for (const predictor of this.#predictors) votes[i++] = predictor.votes[signIndex] ?? 0;
      let level = 0;
      for (const weights of this.#weightsByLevel) {
        const answer = this.#levels[level++]?.[signIndex] ?? 0;
        scores[answer] = (scores[answer] ?? 0) + dot(weights, votes);
      }
      signIndex++;
    }
    softmax(scores);
  }

  /** Moves the weights so that the last `predict` would have given more chance to what the opponent played. */
  learn(played: SignIndex): void {
    const { rate, retention } = this.#options;
    blend(this.weights, retention, this.#start, 1 - retention);
    let signIndex = 0;
    for (const votes of this.#votes) {
      let level = 0;
      for (const weights of this.#weightsByLevel) {
        const answer = this.#levels[level++]?.[signIndex] ?? 0;
        blend(weights, 1, votes, rate * (Number(answer === played) - (this.chances[answer] ?? 0)));
      }
      signIndex++;
    }
  }
}
