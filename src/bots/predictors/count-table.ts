import type { Context } from "./contexts.ts";
import type { History, Side } from "./history.ts";
import type { Predictor } from "./predictor.ts";
import type { Place } from "./wheel.ts";

export interface CountTableOptions {
  /** Whose signs are counted. Counting our own shows what an opponent who studies us expects. */
  readonly target: Side;
  readonly context: Context;
  /** The share of a context's counts that survives each visit to it: 1 never forgets. */
  readonly retention: number;
}

/** Counts the signs that followed each context, and votes for them in proportion. Few counts give weak votes. */
export class CountTable implements Predictor {
  readonly votes: Float64Array;
  /** The sum of the counts behind the present votes. */
  visits = 0;
  readonly #history: History;
  readonly #options: CountTableOptions;
  readonly #counts: Float32Array;
  #row = 0;
  #origin: Place = 0;

  constructor(history: History, options: CountTableOptions) {
    this.votes = new Float64Array(history.wheel.size);
    this.#history = history;
    this.#options = options;
    this.#counts = new Float32Array(options.context.count * history.wheel.size);
  }

  /** How far a place's count is above the mean count, in the present context. */
  lead(place: Place): number {
    return (this.votes[place] ?? 0) * (this.visits + 1);
  }

  update(): void {
    const { wheel, length } = this.#history;
    const { target, context, retention } = this.#options;
    const counts = this.#counts;
    if (length > context.depth) {
      const seen = wheel.turn(this.#history[target].ago(1), -this.#origin);
      for (let step = 0; step < wheel.size; step++) {
        counts[this.#row + step] = (counts[this.#row + step] ?? 0) * retention + Number(step === seen);
      }
    }

    this.#row = context.index() * wheel.size;
    this.#origin = context.origin();
    let total = 0;
    for (let step = 0; step < wheel.size; step++) total += counts[this.#row + step] ?? 0;
    this.visits = total;
    for (let step = 0; step < wheel.size; step++) {
      this.votes[wheel.turn(this.#origin, step)] = ((counts[this.#row + step] ?? 0) - total / wheel.size) / (total + 1);
    }
  }
}
