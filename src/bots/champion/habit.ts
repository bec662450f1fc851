import type { CountTable } from "../predictors/count-table.ts";
import type { Forecaster } from "./forecaster.ts";

/** Takes one count table at its word, after adding one to each count (Laplace's rule of succession). */
export class Habit implements Forecaster {
  readonly chances: Float64Array;
  readonly #table: CountTable;

  constructor(table: CountTable) {
    this.#table = table;
    this.chances = table.votes.map(() => 1 / table.votes.length);
  }

  predict(): void {
    const size = this.chances.length;
    for (let place = 0; place < size; place++) {
      this.chances[place] = 1 / size + this.#table.lead(place) / (this.#table.visits + size);
    }
  }

  /** The table has already learned, from the history. */
  learn(): void {}
}
