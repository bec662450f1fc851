import type { History } from "./history.ts";
import { type Predictor, voteFor } from "./predictor.ts";

/** Votes for the sum of the last round's two places: a rule of thumb for an opponent who computes with both signs. */
export class RoundSum implements Predictor {
  readonly votes: Float64Array;
  readonly #history: History;

  constructor(history: History) {
    this.votes = new Float64Array(history.wheel.size);
    this.#history = history;
  }

  update(): void {
    const { wheel, own, opponent } = this.#history;
    voteFor(this.votes, wheel.turn(own.ago(1), opponent.ago(1)));
  }
}
