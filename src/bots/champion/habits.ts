import type { CountTable } from "../predictors/count-table.ts";
import type { SignIndex } from "../predictors/payoff-matrix.ts";
import { blend } from "../predictors/vectors.ts";
import type { Forecaster } from "./forecaster.ts";

interface HabitsOptions {
  /** Added to each count, so that a few rounds don't make a certainty. */
  readonly prior: number;
  /** The share of all trust that is spread evenly again each round, so that a table can come back into favour. */
  readonly sharedOut: number;
}

/**
 * Models an opponent who has fixed odds in each situation, and works out which table's situations those are. It is
 * Herbster and Warmuth's fixed share: trust in a table grows with the chance that it gave to what was played.
 */
export class Habits implements Forecaster {
  readonly chances: Float64Array;
  readonly #tables: readonly CountTable[];
  readonly #options: HabitsOptions;
  /** For each table. They sum to 1. */
  readonly #trust: Float64Array;

  constructor(size: number, tables: readonly CountTable[], options: HabitsOptions) {
    this.chances = new Float64Array(size).fill(1 / size);
    this.#tables = tables;
    this.#options = options;
    this.#trust = new Float64Array(tables.length).fill(1 / tables.length);
  }

  predict(): void {
    this.chances.fill(1 / this.chances.length);
    let i = 0;
    for (const table of this.#tables) blend(this.chances, 1, table.leads, (this.#trust[i++] ?? 0) / this.#total(table));
  }

  /** Call before the tables are updated. */
  learn(played: SignIndex): void {
    const { sharedOut } = this.#options;
    const trust = this.#trust;
    let sum = 0;
    let i = 0;
    for (const table of this.#tables) {
      const chance = 1 / this.chances.length + (table.leads[played] ?? 0) / this.#total(table);
      // The square root softens Bayes' update, so that weaker tables keep some weight.
      const earned = (trust[i] ?? 0) * Math.sqrt(chance);
      trust[i++] = earned;
      sum += earned;
    }
    for (i = 0; i < trust.length; i++) trust[i] = ((1 - sharedOut) * (trust[i] ?? 0)) / sum + sharedOut / trust.length;
  }

  #total(table: CountTable): number {
    return table.visits + this.#options.prior * this.chances.length;
  }
}
