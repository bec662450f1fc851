import type { History, Side, Stream, Track } from "./history.ts";
import { type Predictor, voteFor } from "./predictor.ts";

export interface LongestMatchOptions {
  readonly target: Side;
  readonly stream: Stream;
  /** The most rounds compared. */
  readonly limit: number;
}

/** Finds the last time that a stream ended most as it does now, and votes for the sign that `target` played next. */
export class LongestMatch implements Predictor {
  readonly votes: Float64Array;
  readonly #target: Track;
  readonly #stream: Track;
  readonly #limit: number;

  constructor(history: History, { target, stream, limit }: LongestMatchOptions) {
    this.votes = new Float64Array(history.wheel.size);
    this.#target = history[target];
    this.#stream = history[stream];
    this.#limit = limit;
  }

  update(): void {
    const distance = this.#stream.repeatDistance(this.#limit);
    voteFor(this.votes, distance > 0 ? this.#target.ago(distance) : undefined);
  }
}
