import type { History } from "../predictors/history.ts";
import { type Predictor, voteFor } from "../predictors/predictor.ts";

/** Votes for the opponent's last sign, but only at the moments that `applies` picks out. */
export class Reflex implements Predictor {
  readonly votes: Float64Array;
  readonly #history: History;
  readonly #applies: () => boolean;

  constructor(history: History, applies: () => boolean) {
    this.votes = new Float64Array(history.wheel.size);
    this.#history = history;
    this.#applies = applies;
  }

  update(): void {
    voteFor(this.votes, this.#applies() ? this.#history.opponent.ago(1) : undefined);
  }
}
