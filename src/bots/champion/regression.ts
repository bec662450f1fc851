// Forecasters that are softmax regressions, learned during the match.
import type { CountTable } from "../predictors/count-table.ts";
import type { PayoffMatrix, SignIndex } from "../predictors/payoff-matrix.ts";
import { softmax } from "../predictors/vectors.ts";
import { Adagrad, type AdagradOptions } from "./adagrad.ts";
import type { Forecaster } from "./forecaster.ts";
import { Newton, type NewtonOptions } from "./newton.ts";

/** A number for each sign, which counts in favour of the sign that `answers` maps it to. Each input has one weight. */
interface RegressionInput {
  readonly values: Float64Array;
  /** One of the matrix's levels. */
  readonly answers: Uint8Array;
}

abstract class Regression implements Forecaster {
  readonly chances: Float64Array;
  protected readonly weights: Float64Array;
  /** A factor for each input's values. */
  protected readonly scales: Float64Array;
  protected abstract readonly fitter: Newton | Adagrad;
  readonly #inputs: readonly RegressionInput[];
  readonly #slope: Float64Array;
  /** For each sign: 1 if it was played, less its chance. */
  readonly #errors: Float64Array;

  constructor({ size }: PayoffMatrix, inputs: readonly RegressionInput[]) {
    this.chances = new Float64Array(size).fill(1 / size);
    this.weights = new Float64Array(inputs.length);
    this.scales = new Float64Array(inputs.length).fill(1);
    this.#inputs = inputs;
    this.#slope = new Float64Array(inputs.length);
    this.#errors = new Float64Array(size);
  }

  /** Brings the inputs' values and scales up to date for the coming round. */
  protected abstract measure(): void;

  predict(): void {
    this.measure();
    const { chances: scores, weights, scales } = this;
    const inputs = this.#inputs;
    const size = scores.length;
    for (let signIndex = 0; signIndex < size; signIndex++) scores[signIndex] = 0;
    for (let i = 0; i < inputs.length; i++) {
      const { values, answers } = inputs[i] as RegressionInput;
      const weight = (weights[i] ?? 0) * (scales[i] ?? 0);
      for (let signIndex = 0; signIndex < size; signIndex++) {
        const answer = answers[signIndex] ?? 0;
        scores[answer] = (scores[answer] ?? 0) + weight * (values[signIndex] ?? 0);
      }
    }
    softmax(scores);
  }

  /** Call before the inputs change. */
  learn(played: SignIndex): void {
    const { chances, scales } = this;
    const inputs = this.#inputs;
    const errors = this.#errors;
    const slope = this.#slope;
    const size = chances.length;
    for (let signIndex = 0; signIndex < size; signIndex++)
      errors[signIndex] = Number(signIndex === played) - (chances[signIndex] ?? 0);
    for (let i = 0; i < inputs.length; i++) {
      const { values, answers } = inputs[i] as RegressionInput;
      let sum = 0;
      for (let signIndex = 0; signIndex < size; signIndex++)
        sum += (values[signIndex] ?? 0) * (errors[answers[signIndex] ?? 0] ?? 0);
      slope[i] = sum * (scales[i] ?? 0);
    }
    this.fitter.step(slope);
  }
}

/** Tables of counts, by whose signs they count. */
type CountTables = Readonly<Record<"theirs" | "ours", readonly CountTable[]>>;

/** An opponent may favour or avoid its own commonest signs, counter ours, or counter that counter. */
function countInputs({ levels }: PayoffMatrix, { theirs, ours }: CountTables) {
  return levels.slice(0, 3).flatMap((answers, level) => {
    const tables = level === 0 ? theirs : ours;
    return tables.map((table) => ({ table, values: table.leads, answers }));
  });
}

interface CounterOptions {
  /** The lead, in counts, that makes half a vote. */
  readonly halfVote: number;
  readonly newton: NewtonOptions;
}

/**
 * Models an opponent who adds up counts and answers the largest. Such a bot acts on a lead of one count in hundreds,
 * which is invisible as a share, so a table is scaled by its widest lead.
 */
export class Counter extends Regression {
  protected readonly fitter: Newton;
  readonly #tables: readonly CountTable[];
  readonly #halfVote: number;

  constructor(matrix: PayoffMatrix, tables: CountTables, { halfVote, newton }: CounterOptions) {
    const inputs = countInputs(matrix, tables);
    super(matrix, inputs);
    this.fitter = new Newton(this.weights, newton);
    this.#tables = inputs.map(({ table }) => table);
    this.#halfVote = halfVote;
  }

  protected measure(): void {
    let i = 0;
    for (const { leads } of this.#tables) {
      let widest = 0;
      for (let signIndex = 0; signIndex < leads.length; signIndex++)
        widest = Math.max(widest, Math.abs(leads[signIndex] ?? 0));
      this.scales[i++] = 1 / (this.#halfVote + widest);
    }
  }
}

interface LeaningsOptions {
  /** The visits at which a table's shares count for half. */
  readonly halfVote: number;
  /** The first weight of each table that counts the opponent's signs. */
  readonly startWeight: number;
  readonly adagrad: AdagradOptions;
}

/** Models an opponent whose odds lean a little on many things: on its own habits, and on the shares of our signs. */
export class Leanings extends Regression {
  protected readonly fitter: Adagrad;
  readonly #tables: readonly CountTable[];
  readonly #halfVote: number;

  constructor(matrix: PayoffMatrix, tables: CountTables, { halfVote, startWeight, adagrad }: LeaningsOptions) {
    const inputs = countInputs(matrix, tables);
    super(matrix, inputs);
    this.weights.fill(startWeight, 0, tables.theirs.length);
    this.fitter = new Adagrad(this.weights, adagrad);
    this.#tables = inputs.map(({ table }) => table);
    this.#halfVote = halfVote;
  }

  protected measure(): void {
    let i = 0;
    for (const { visits } of this.#tables) this.scales[i++] = 1 / (this.#halfVote + visits);
  }
}

interface ConsensusOptions {
  readonly startWeight: number;
  /** Added to a chance before its logarithm is taken, so that no member has a veto. */
  readonly floor: number;
  readonly newton: NewtonOptions;
}

/** Multiplies other forecasters' odds, so it is surer than any when they agree. Each must `predict` before it does. */
export class Consensus extends Regression {
  protected readonly fitter: Newton;
  readonly #members: readonly { readonly chances: Float64Array; readonly values: Float64Array }[];
  readonly #floor: number;

  constructor(matrix: PayoffMatrix, members: readonly Forecaster[], { startWeight, floor, newton }: ConsensusOptions) {
    const answers = matrix.levels[0] as Uint8Array;
    const inputs = members.map(({ chances }) => ({ chances, values: new Float64Array(matrix.size), answers }));
    super(matrix, inputs);
    this.weights.fill(startWeight);
    this.fitter = new Newton(this.weights, newton);
    this.#members = inputs;
    this.#floor = floor;
  }

  protected measure(): void {
    for (const { chances, values } of this.#members) {
      for (let signIndex = 0; signIndex < values.length; signIndex++)
        values[signIndex] = Math.log((chances[signIndex] ?? 0) + this.#floor);
    }
  }
}
