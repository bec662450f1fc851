import type { History } from "../predictors/history.ts";
import type { Predictor } from "../predictors/predictor.ts";

/**
 * One number for each way of scoring a strategy. Gains are what it would have earned against us, and wins count a tie as
 * a loss, as many bots do. Use is whether the opponent played as it said. The names say how far back each looks.
 */
export class Scores {
  instantGain = 0;
  shortGain = 0;
  shortWins = 0;
  shortUse = 0;
  longUse = 0;
}

export const scoreNames = Object.keys(new Scores()) as (keyof Scores)[];

/** A way in which an opponent might be choosing: a predictor's favourite sign, at one level of second-guessing. */
export class Strategy extends Scores {
  /** The sign that it plays next, or the matrix's size when its predictor has no opinion. */
  play: number;

  constructor(play: number) {
    super();
    this.play = play;
  }
}

/** Keeps every predictor's strategies, and their running scores. */
export class Strategies {
  readonly #history: History;
  readonly #byPredictor: readonly { readonly predictor: Predictor; readonly levels: readonly Strategy[] }[];
  readonly #retention: Scores;
  /** A factor for each score, which makes chance alone spread them all about equally, whatever their retention. */
  readonly #scale = new Scores();
  /** By sign, in the last round: what it would have gained, whether it would have won, and whether the opponent played it. */
  readonly #gains: Float64Array;
  readonly #wins: Float64Array;
  readonly #uses: Float64Array;

  /** `retention` is the share of each score that survives a round. */
  constructor(history: History, predictors: readonly Predictor[], retention: Scores) {
    const { size, levels } = history.matrix;
    this.#history = history;
    this.#byPredictor = predictors.map((predictor) => ({ predictor, levels: levels.map(() => new Strategy(size)) }));
    this.#retention = Object.assign(new Scores(), retention);
    for (const name of scoreNames) this.#scale[name] = Math.sqrt(1 - retention[name] ** 2);
    // Only differences between scores matter. This keeps them from decaying into slow subnormal numbers.
    this.#gains = new Float64Array(size + 1).fill(1e-9);
    this.#wins = this.#gains.slice();
    this.#uses = this.#gains.slice();
  }

  /** The strategies of these predictors, grouped by predictor. */
  of(predictors: readonly Predictor[]): Strategy[] {
    return this.#byPredictor.flatMap(({ predictor, levels }) => (predictors.includes(predictor) ? levels : []));
  }

  /** Call once a round, after the predictors are updated. */
  update(): void {
    const { matrix, own, opponent } = this.#history;
    const { size, levels: answers } = matrix;
    const { instantGain, shortGain, shortWins, shortUse, longUse } = this.#retention;
    const scale = this.#scale;
    const gains = this.#gains;
    const wins = this.#wins;
    const uses = this.#uses;
    for (let signIndex = 0; signIndex < size; signIndex++) {
      const payoff = matrix.payoff(signIndex, own.ago(1));
      gains[signIndex] = payoff + 1e-9;
      wins[signIndex] = Math.sqrt(size) * (Number(payoff > 0) - 1 / size);
      uses[signIndex] = Math.sqrt(size) * (Number(signIndex === opponent.ago(1)) - 1 / size);
    }
    for (const { predictor, levels } of this.#byPredictor) {
      const expected = predictor.favourite();
      for (let level = 0; level < levels.length; level++) {
        const strategy = levels[level] as Strategy;
        const gain = gains[strategy.play] ?? 0;
        const use = uses[strategy.play] ?? 0;
        strategy.instantGain = instantGain * strategy.instantGain + scale.instantGain * gain;
        strategy.shortGain = shortGain * strategy.shortGain + scale.shortGain * gain;
        strategy.shortWins = shortWins * strategy.shortWins + scale.shortWins * (wins[strategy.play] ?? 0);
        strategy.shortUse = shortUse * strategy.shortUse + scale.shortUse * use;
        strategy.longUse = longUse * strategy.longUse + scale.longUse * use;
        strategy.play = expected === undefined ? size : (answers[level]?.[expected] ?? 0);
      }
    }
  }
}
