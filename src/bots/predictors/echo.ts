import type { History, Side } from "./history.ts";
import { type Predictor, voteFor } from "./predictor.ts";

/** Votes for the sign that one side played `age` rounds ago. */
export class Echo implements Predictor {
  readonly votes: Float64Array;
  readonly #history: History;
  readonly #side: Side;
  readonly #age: number;

  constructor(history: History, side: Side, age: number) {
    this.votes = new Float64Array(history.wheel.size);
    this.#history = history;
    this.#side = side;
    this.#age = age;
  }

  update(): void {
    if (this.#history.length < this.#age) return;
    voteFor(this.votes, this.#history[this.#side].ago(this.#age));
  }
}
