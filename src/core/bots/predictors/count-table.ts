import type { History, Stream, Whose } from "./history.ts";
import type { Predictor } from "./predictor.ts";
import type { Place } from "./wheel.ts";

/** Sorts the present moment of a match into one of a fixed number of situations. */
export interface Context {
  readonly count: number;
  /** How many rounds must be played before `index` means anything. */
  readonly depth: number;
  /** The present situation, from 0 to `count` - 1. */
  index(): number;
  /** The next sign is counted as a number of steps from this place. */
  origin(): Place;
}

/** The last `order` symbols of a stream. Order 0 is a single situation. */
export function recent(history: History, stream: Stream, order: number): Context {
  const track = history[stream];
  return {
    count: track.alphabet ** order,
    depth: order,
    index() {
      let index = 0;
      for (let age = 1; age <= order; age++) index = index * track.alphabet + track.ago(age);
      return index;
    },
    origin: () => 0,
  };
}

/**
 * Like `recent`, with every sign measured in steps from the last sign of `anchor`. A habit such as "move on after
 * a loss" is then learned once, not once for each sign.
 */
export function relative(history: History, stream: Stream, order: number, anchor: Whose): Context {
  const { wheel } = history;
  const tracks = stream === "both" ? [history.own, history.opponent] : [history[stream]];
  const anchorTrack = history[anchor];
  return {
    count: history[stream].alphabet ** order,
    depth: Math.max(order, 1),
    index() {
      const origin = anchorTrack.ago(1);
      let index = 0;
      for (const track of tracks) {
        for (let age = 1; age <= order; age++) index = index * wheel.size + wheel.turn(track.ago(age), -origin);
      }
      return index;
    },
    origin: () => anchorTrack.ago(1),
  };
}

/** The round's position in a cycle of `period` rounds, with the next sign measured from the last sign of `anchor`. */
export function clock(history: History, period: number, anchor: Whose): Context {
  const anchorTrack = history[anchor];
  return { count: period, depth: 1, index: () => history.length % period, origin: () => anchorTrack.ago(1) };
}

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
  /** The sum of the counts behind the present votes. */
  visits = 0;
  readonly #history: History;
  readonly #options: CountTableOptions;
  readonly #counts: Float32Array;
  /** The situation that each row holds. */
  readonly #holders: Float64Array;
  #row = 0;
  #origin: Place = 0;

  constructor(history: History, options: CountTableOptions) {
    this.votes = new Float64Array(history.wheel.size);
    this.#history = history;
    this.#options = options;
    // One short of a power of two, so that situations spread over the rows when the signs are a power of two.
    const maxRows = 2 ** Math.floor(Math.log2(maxCounts / history.wheel.size)) - 1;
    const rows = Math.min(options.context.count, maxRows);
    this.#holders = new Float64Array(rows);
    this.#counts = new Float32Array(rows * history.wheel.size);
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

    const situation = context.index();
    const row = situation % this.#holders.length;
    this.#row = row * wheel.size;
    if (this.#holders[row] !== situation) counts.fill(0, this.#row, this.#row + wheel.size);
    this.#holders[row] = situation;
    this.#origin = context.origin();
    let total = 0;
    for (let step = 0; step < wheel.size; step++) total += counts[this.#row + step] ?? 0;
    this.visits = total;
    for (let step = 0; step < wheel.size; step++) {
      const lead = (counts[this.#row + step] ?? 0) - total / wheel.size;
      this.votes[wheel.turn(this.#origin, step)] = lead / (total + 1);
    }
  }
}
