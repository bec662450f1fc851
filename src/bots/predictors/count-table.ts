import type { Context } from "./contexts.ts";
import type { History, Track, Whose } from "./history.ts";
import type { SignIndex } from "./payoff-matrix.ts";
import type { Predictor } from "./predictor.ts";

interface CountTableOptions {
  /** Whose signs are counted. Counting our own shows what an opponent who studies us expects. */
  readonly target: Whose;
  readonly context: Context;
  /** The share of a context's counts that survives each visit to it: 1 never forgets. */
  readonly retention: number;
}

/** The most counts in one table. Past this, several situations share a row, which is cleared when it changes hands. */
const maxCounts = 2 ** 17;

/** Counts the signs that followed each context, and votes for them in proportion. Few counts give weak votes. */
export class CountTable implements Predictor {
  readonly votes: Float64Array;
  /** How far each sign's count is above the mean count, in the present situation. */
  readonly leads: Float64Array;
  /** The sum of the counts behind the present votes. */
  visits = 0;
  readonly #history: History;
  readonly #counted: Track;
  readonly #context: Context;
  readonly #retention: number;
  readonly #counts: Float32Array;
  /** The situation that each row holds. */
  readonly #holders: Float64Array;
  /** Where the present situation's counts begin. */
  #start = 0;
  #origin: SignIndex = 0;

  constructor(history: History, { target, context, retention }: CountTableOptions) {
    this.votes = new Float64Array(history.matrix.size);
    this.leads = new Float64Array(history.matrix.size);
    this.#history = history;
    this.#counted = history[target];
    this.#context = context;
    this.#retention = retention;
    // One short of a power of two, so that situations spread over the rows when the signs are a power of two.
    const maxRows = 2 ** Math.floor(Math.log2(maxCounts / history.matrix.size)) - 1;
    const rows = Math.min(context.count, maxRows);
    this.#holders = new Float64Array(rows);
    this.#counts = new Float32Array(rows * history.matrix.size);
  }

  update(): void {
    const { matrix, length } = this.#history;
    const { size } = matrix;
    const { votes, leads } = this;
    const context = this.#context;
    const counts = this.#counts;
    const holders = this.#holders;
    if (length > context.depth) this.#count(matrix.rotate(this.#counted.ago(1), -this.#origin));

    const situation = context.index();
    const row = situation < holders.length ? situation : situation % holders.length;
    const start = row * size;
    if (holders[row] !== situation) {
      for (let step = 0; step < size; step++) counts[start + step] = 0;
      holders[row] = situation;
    }
    const origin = context.origin();
    let total = 0;
    for (let step = 0; step < size; step++) total += counts[start + step] ?? 0;
    const mean = total / size;
    const scale = 1 / (total + 1);
    for (let step = 0; step < size; step++) {
      const signIndex = matrix.rotate(origin, step);
      const lead = (counts[start + step] ?? 0) - mean;
      leads[signIndex] = lead;
      votes[signIndex] = lead * scale;
    }
    this.visits = total;
    this.#start = start;
    this.#origin = origin;
  }

  favourite(): SignIndex | undefined {
    const { votes } = this;
    let best = 0;
    let allEqual = true;
    for (let signIndex = 1; signIndex < votes.length; signIndex++) {
      if (votes[signIndex] !== votes[0]) allEqual = false;
      if ((votes[signIndex] ?? 0) > (votes[best] ?? 0)) best = signIndex;
    }
    return allEqual ? undefined : best;
  }

  #count(seen: number): void {
    const counts = this.#counts;
    const start = this.#start;
    if (this.#retention < 1) {
      for (let at = start; at < start + this.votes.length; at++) counts[at] = (counts[at] ?? 0) * this.#retention;
    }
    counts[start + seen] = (counts[start + seen] ?? 0) + 1;
  }
}
