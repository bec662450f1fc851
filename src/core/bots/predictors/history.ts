import type { Place, Wheel } from "./wheel.ts";

export type Whose = "own" | "opponent";

/** One side's signs, or whole rounds. */
export type Stream = Whose | "both";

/** How many rounds are remembered. A power of two, so that a mask wraps the ring. */
export const historyLength = 1024;

/** The latest rounds of a match, which all of a bot's predictors read. */
export class History {
  readonly wheel: Wheel;
  /** Rounds played, forgotten ones included. */
  length = 0;
  readonly own: Track;
  readonly opponent: Track;
  /** A round is the number `own * wheel.size + opponent`. */
  readonly both: Track;

  constructor(wheel: Wheel) {
    this.wheel = wheel;
    this.own = new Track(wheel.size);
    this.opponent = new Track(wheel.size);
    this.both = new Track(wheel.size ** 2);
  }

  add(own: Place, opponent: Place): void {
    this.length++;
    this.own.add(own);
    this.opponent.add(opponent);
    this.both.add(own * this.wheel.size + opponent);
  }
}

/** The latest symbols of one stream, in a ring, with an index of where its present ending has come before. */
export class Track {
  /** Symbols run from 0 to `alphabet` - 1. */
  readonly alphabet: number;
  readonly #symbols = new Uint16Array(historyLength);
  #length = 0;
  /** For each remembered symbol, how many rounds before it the same one came; 0 when it is too long ago. */
  readonly #gaps = new Uint16Array(historyLength);
  /** For each symbol, the length of the track when it last came. */
  readonly #lastSeen: Float64Array;
  /** For each distance at which the last symbol recurs, how many of the latest symbols equal those that far back. */
  readonly #runs = new Uint8Array(historyLength);
  /** For each length from 1, the nearest distance with a run that long. */
  readonly #nearest = new Int32Array(longestRepeat + 1);
  #longest = 0;
  #farthest = 0;

  constructor(alphabet: number) {
    this.alphabet = alphabet;
    this.#lastSeen = new Float64Array(alphabet).fill(-historyLength);
  }

  /** The symbol `age` rounds ago, 1 being the last. Rounds before the match read as 0. */
  ago(age: number): number {
    return this.#symbols[(this.#length - age) & (historyLength - 1)] ?? 0;
  }

  /**
   * How many rounds ago the track last ended as it does now, comparing as many symbols as ever matched, up to `limit`.
   * What came next is then `ago(distance)`. 0 when even the last symbol is new.
   */
  repeatDistance(limit: number): number {
    return this.#nearest[Math.min(limit, this.#longest)] ?? 0;
  }

  /** Like `repeatDistance(longestRepeat)`, but among equally long repeats it takes the oldest. */
  oldestRepeatDistance(): number {
    return this.#longest > 0 ? this.#farthest : 0;
  }

  add(symbol: number): void {
    const symbols = this.#symbols;
    const gaps = this.#gaps;
    const runs = this.#runs;
    const now = this.#length & (historyLength - 1);
    const previous = this.ago(1);
    let gap = Math.min(this.#length - (this.#lastSeen[symbol] ?? 0), historyLength) & (historyLength - 1);
    gaps[now] = gap;
    this.#lastSeen[symbol] = this.#length;

    // Only the earlier places of this symbol are visited. A run goes on if the symbols before them are equal too.
    let longest = 0;
    for (let distance = gap; gap > 0 && distance < historyLength; distance += gap) {
      const then = (now - distance) & (historyLength - 1);
      const goesOn = Number(symbols[(then - 1) & (historyLength - 1)] === previous);
      const run = Math.min((runs[distance] ?? 0) * goesOn + 1, longestRepeat);
      runs[distance] = run;
      if (run >= longest) this.#farthest = distance;
      for (; longest < run; longest++) this.#nearest[longest + 1] = distance;
      gap = gaps[then] ?? 0;
    }
    this.#longest = longest;
    symbols[now] = symbol;
    this.#length++;
  }
}

/** Repeats longer than this count as equally long. */
export const longestRepeat = 32;
