import type { PayoffMatrix, SignIndex } from "./payoff-matrix.ts";

export type Whose = "own" | "opponent";

/** One side's signs, or whole rounds. */
export type Stream = Whose | "both";

/** How many rounds are remembered. A power of two, so that a mask wraps the ring. */
export const historyLength = 1024;

/** Repeats longer than this count as equally long. */
export const longestRepeat = 32;

/** Symbols are kept for longer, so that the oldest repeat can be followed back to its start. */
const ringLength = 2 * historyLength;

/** The latest rounds of a match, which all of a bot's predictors read. */
export class History {
  readonly matrix: PayoffMatrix;
  /** Rounds played, forgotten ones included. */
  length = 0;
  readonly own: Track;
  readonly opponent: Track;
  /** A round is the number `own * matrix.size + opponent`. */
  readonly both: Track;

  constructor(matrix: PayoffMatrix) {
    this.matrix = matrix;
    this.own = new Track(matrix.size);
    this.opponent = new Track(matrix.size);
    this.both = new Track(matrix.size ** 2);
  }

  add(own: SignIndex, opponent: SignIndex): void {
    this.length++;
    this.own.add(own);
    this.opponent.add(opponent);
    this.both.add(own * this.matrix.size + opponent);
  }
}

/** The latest symbols of one stream, in a ring, with an index of where its present ending has come before. */
export class Track {
  /** Symbols run from 0 to `alphabet` - 1. */
  readonly alphabet: number;
  /** How many of the latest symbols have come before in the same order, up to `longestRepeat`. */
  repeatLength = 0;
  readonly #symbols = new Uint16Array(ringLength);
  #length = 0;
  /** For each round and length: the rounds since the sequence that ends there last occurred, or `historyLength` if never. */
  readonly #gaps = new Uint16Array(historyLength * longestRepeat);
  /** For each symbol, the length of the track when it last came. */
  readonly #lastSeen: Float64Array;
  #farthest = 0;

  constructor(alphabet: number) {
    this.alphabet = alphabet;
    this.#lastSeen = new Float64Array(alphabet).fill(-historyLength);
  }

  /** The symbol `age` rounds ago, 1 being the last. Rounds before the match read as 0. */
  ago(age: number): number {
    return this.#symbols[(this.#length - age) & (ringLength - 1)] ?? 0;
  }

  /**
   * How many rounds ago the track last ended as it does now, comparing as many symbols as ever matched, up to `limit`.
   * What came next is then `ago(distance)`. 0 when even the last symbol is new.
   */
  repeatDistance(limit: number): number {
    const length = Math.min(limit, this.repeatLength);
    return length > 0 ? (this.#gaps[this.#gapIndex(0, length)] ?? 0) : 0;
  }

  /** Like `repeatDistance(longestRepeat)`, but among equally long repeats it takes the oldest. */
  oldestRepeatDistance(): number {
    return this.repeatLength > 0 ? this.#farthest : 0;
  }

  add(symbol: number): void {
    let distance = Math.min(this.#length - (this.#lastSeen[symbol] ?? 0), historyLength) | 0;
    this.#lastSeen[symbol] = this.#length;
    this.#symbols[this.#length & (ringLength - 1)] = symbol;
    this.#length++;

    // If the oldest full repeat still continues, start from there instead of searching through every lap of a cycle.
    const goesOn = this.repeatLength === longestRepeat && this.ago(this.#farthest + 1) === symbol;
    const fullRepeat = goesOn ? this.#farthest : 0;
    let length = 0;
    const first = this.#gapIndex(0, 1);
    while (distance < historyLength && length < longestRepeat) {
      this.#gaps[first + length] = distance;
      length++;
      if (length === longestRepeat) distance = Math.max(distance, fullRepeat);
      distance = this.#findLongerRepeat(distance, length);
    }
    this.#gaps.fill(historyLength, first + length, first + longestRepeat);
    this.repeatLength = length;
  }

  #gapIndex(distance: number, length: number): number {
    return ((this.#length - distance) & (historyLength - 1)) * longestRepeat + length - 1;
  }

  /** Goes back through the repeats of `length` symbols, from the nearest, to the first that is longer. `historyLength` if none is. */
  #findLongerRepeat(nearest: number, length: number): number {
    const wanted = length < longestRepeat ? this.ago(length + 1) : -1;
    let distance = nearest;
    while (distance < historyLength) {
      if (this.ago(distance + length + 1) === wanted && distance + length < this.#length) return distance;
      this.#farthest = distance;
      distance += this.#gaps[this.#gapIndex(distance, length)] ?? 0;
    }
    return historyLength;
  }
}
