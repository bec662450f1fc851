import type { History, Side, Stream, Track } from "./history.ts";
import { type Predictor, voteFor } from "./predictor.ts";

/** Finds the first time that a stream ended most as it does now, and votes for the sign that `target` played next. */
export class OldestMatch implements Predictor {
  readonly votes: Float64Array;
  readonly #target: Track;
  readonly #stream: Track;

  constructor(history: History, target: Side, stream: Stream) {
    this.votes = new Float64Array(history.wheel.size);
    this.#target = history[target];
    this.#stream = history[stream];
  }

  update(): void {
    const distance = this.#stream.oldestRepeatDistance();
    voteFor(this.votes, distance > 0 ? this.#target.ago(distance) : undefined);
  }
}
