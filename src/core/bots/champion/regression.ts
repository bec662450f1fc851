// Softmax regression from tables of counts to the opponent's next sign, for opponents who keep such tables.
import type { CountTable } from "../predictors/count-table.ts";
import { blend, dot, softmax } from "../predictors/vectors.ts";
import type { Place, Wheel } from "../predictors/wheel.ts";
import type { Forecaster } from "./forecaster.ts";
import { Newton, type NewtonOptions } from "./newton.ts";

abstract class Regression implements Forecaster {
  readonly chances: Float64Array;
  protected readonly weights: Float64Array;
  /** For each place, how far each feature supports it. */
  protected readonly features: readonly Float64Array[];
  readonly #slope: Float64Array;
  readonly #newton: Newton;

  constructor(size: number, count: number, options: NewtonOptions) {
    this.chances = new Float64Array(size).fill(1 / size);
    this.weights = new Float64Array(count);
    this.features = Array.from({ length: size }, () => new Float64Array(count));
    this.#slope = new Float64Array(count);
    this.#newton = new Newton(this.weights, options);
  }

  /** Fills in `features` for the coming round, by calling `support`. They start at 0. */
  protected abstract measure(): void;

  predict(): void {
    for (const features of this.features) for (let i = 0; i < features.length; i++) features[i] = 0;
    this.measure();
    let place = 0;
    for (const features of this.features) this.chances[place++] = dot(this.weights, features);
    softmax(this.chances);
  }

  learn(played: Place): void {
    let place = 0;
    for (const features of this.features) {
      const error = Number(place === played) - (this.chances[place] ?? 0);
      const keep = place === 0 ? 0 : 1;
      blend(this.#slope, keep, features, error);
      place++;
    }
    this.#newton.step(this.#slope);
  }

  protected support(place: Place | undefined, feature: number, value: number): void {
    const features = this.features[place ?? 0] as Float64Array;
    features[feature] = (features[feature] ?? 0) + value;
  }
}

interface CountLeaderOptions {
  /** The lead, in counts, that makes half a vote. */
  readonly halfVote: number;
  readonly newton: NewtonOptions;
}

/**
 * Models an opponent who adds up counts and answers the largest. Such a bot acts on a lead of one count in hundreds,
 * which is invisible as a proportion, so the features are the leads themselves.
 */
export class CountLeader extends Regression {
  readonly #tables: readonly { readonly table: CountTable; readonly answers: Uint8Array }[];
  readonly #halfVote: number;

  /** The opponent may answer the counts of `ours`, at two levels of second-guessing, or keep the counts of `theirs` even. */
  constructor(
    { size, levels }: Wheel,
    ours: readonly CountTable[],
    theirs: readonly CountTable[],
    { halfVote, newton }: CountLeaderOptions,
  ) {
    const tables = levels
      .slice(0, 3)
      .flatMap((answers, level) => (level ? ours : theirs).map((table) => ({ table, answers })));
    super(size, tables.length, newton);
    this.#tables = tables;
    this.#halfVote = halfVote;
  }

  protected measure(): void {
    let feature = 0;
    for (const { table, answers } of this.#tables) {
      let widest = 0;
      for (let place = 0; place < answers.length; place++) widest = Math.max(widest, Math.abs(table.lead(place)));
      for (let place = 0; place < answers.length; place++)
        this.support(answers[place], feature, table.lead(place) / (this.#halfVote + widest));
      feature++;
    }
  }
}

interface FollowerOptions {
  /** How far above an even share a sign must be for a wary opponent to act, and how gradually it begins to. */
  readonly threshold: number;
  readonly softness: number;
  readonly startWeight: number;
  readonly newton: NewtonOptions;
}

/**
 * Models an opponent whose odds follow the shares of our signs, in proportion or once one stands out. Each table has a
 * weight for either way.
 */
export class Follower extends Regression {
  readonly #tables: readonly CountTable[];
  readonly #answers: Uint8Array;
  readonly #options: FollowerOptions;

  constructor(wheel: Wheel, tables: readonly CountTable[], options: FollowerOptions) {
    super(wheel.size, 2 * tables.length, options.newton);
    this.weights.fill(options.startWeight);
    this.#tables = tables;
    this.#answers = wheel.levels[1] as Uint8Array;
    this.#options = options;
  }

  /** The log odds by which the opponent answers a sign that stands out in one of the tables. */
  logOddsOfAnswering(table: CountTable): number {
    const feature = 2 * this.#tables.indexOf(table);
    return this.#options.threshold * (this.weights[feature] ?? 0) + (this.weights[feature + 1] ?? 0);
  }

  protected measure(): void {
    const { threshold, softness } = this.#options;
    const answers = this.#answers;
    let feature = 0;
    for (const { votes } of this.#tables) {
      for (let place = 0; place < answers.length; place++) {
        const vote = votes[place] ?? 0;
        this.support(answers[place], feature, vote);
        this.support(answers[place], feature + 1, Math.min(1, Math.max(0, 0.5 + (vote - threshold) / softness)));
      }
      feature += 2;
    }
  }
}
