import type { History } from "../predictors/history.ts";
import { favourite, type Predictor } from "../predictors/predictor.ts";

/**
 * One number for each way of scoring a strategy. Four go by how it would have done against us, from the last few rounds to
 * the whole match. Two go by whether the opponent played as it said, lately and always.
 */
export class Scores {
  instant = 0;
  short = 0;
  medium = 0;
  long = 0;
  lately = 0;
  always = 0;
}

export const scoreNames = Object.keys(new Scores()) as (keyof Scores)[];

/** A way in which an opponent might be choosing: a predictor's favourite sign, at one level of second-guessing. */
export class Strategy extends Scores {
  /** The place that it plays next, or the wheel's size when its predictor has no opinion. */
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
  /** By place: what playing it would have won in the last round, and whether the opponent did play it. */
  readonly #won: Float64Array;
  readonly #agreed: Float64Array;

  /** `retention` is the share of each score that survives a round. */
  constructor(history: History, predictors: readonly Predictor[], retention: Scores) {
    const { size, levels } = history.wheel;
    this.#history = history;
    this.#byPredictor = predictors.map((predictor) => ({ predictor, levels: levels.map(() => new Strategy(size)) }));
    this.#retention = Object.assign(new Scores(), retention);
    for (const name of scoreNames) this.#scale[name] = Math.sqrt(1 - retention[name] ** 2);
    // Only differences between scores matter. This keeps them from decaying into slow subnormal numbers.
    this.#won = new Float64Array(size + 1).fill(1e-9);
    this.#agreed = this.#won.slice();
  }

  /** The strategies of these predictors, grouped by predictor. */
  of(predictors: readonly Predictor[]): Strategy[] {
    return this.#byPredictor.flatMap(({ predictor, levels }) => (predictors.includes(predictor) ? levels : []));
  }

  /** Call once a round, after the predictors are updated. */
  update(): void {
    const { wheel, own, opponent } = this.#history;
    const kept = this.#retention;
    const scale = this.#scale;
    const wins = this.#won;
    const agreements = this.#agreed;
    for (let place = 0; place < wheel.size; place++) {
      wins[place] = wheel.payoff(place, own.ago(1)) + 1e-9;
      agreements[place] = Math.sqrt(wheel.size) * (Number(place === opponent.ago(1)) - 1 / wheel.size);
    }
    for (const { predictor, levels } of this.#byPredictor) {
      const expected = favourite(predictor.votes);
      for (let level = 0; level < levels.length; level++) {
        const strategy = levels[level] as Strategy;
        const won = wins[strategy.play] ?? 0;
        const agreed = agreements[strategy.play] ?? 0;
        strategy.instant = kept.instant * strategy.instant + scale.instant * won;
        strategy.short = kept.short * strategy.short + scale.short * won;
        strategy.medium = kept.medium * strategy.medium + scale.medium * won;
        strategy.long = kept.long * strategy.long + scale.long * won;
        strategy.lately = kept.lately * strategy.lately + scale.lately * agreed;
        strategy.always = kept.always * strategy.always + scale.always * agreed;
        strategy.play = expected === undefined ? wheel.size : (wheel.levels[level]?.[expected] ?? 0);
      }
    }
  }
}
