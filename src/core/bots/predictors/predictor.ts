import type { History, Side, Stream, Track } from "./history.ts";
import type { Place } from "./wheel.ts";

/**
 * An opinion about the next round, drawn from a History. The opinion may be about either side's sign, and may be
 * reliably wrong: a Mixer learns what it says about the opponent.
 */
export interface Predictor {
  /** For each place on the wheel, support from -1 to 1. Only differences matter, so all zeros is no opinion. */
  readonly votes: Float64Array;
  /** Call once after each round is added to the history. */
  update(): void;
}

/** Gives one place the whole vote. Without a place, there is no opinion. */
export function voteFor(votes: Float64Array, chosen: Place | undefined): void {
  for (let place = 0; place < votes.length; place++) votes[place] = Number(place === chosen);
}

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

/** The first of the places with the most votes, unless all are equal. */
export function favourite(votes: Float64Array): Place | undefined {
  let best = 0;
  let equal = true;
  for (let place = 1; place < votes.length; place++) {
    if (votes[place] !== votes[0]) equal = false;
    if ((votes[place] ?? 0) > (votes[best] ?? 0)) best = place;
  }
  return equal ? undefined : best;
}

/** A match of up to `limit` rounds on each stream, for each side's next sign: the six at the heart of Iocaine Powder. */
export const historyMatches = (history: History, limit: number): Predictor[] =>
  (["own", "opponent"] as const).flatMap((target) =>
    (["own", "opponent", "both"] as const).map((stream) => new LongestMatch(history, { target, stream, limit })),
  );
