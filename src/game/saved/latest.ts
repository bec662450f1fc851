// Saved rounds go by their time, not by their place in the file, since imported ones may be older than those before them.

import type { PastRound } from "./entries.ts";

interface Timed {
  /** ISO 8601 in UTC, so that it sorts as text. */
  readonly time: string;
}

export const byTime = (a: Timed, b: Timed): number => Number(a.time > b.time) - Number(a.time < b.time);

/** Keeps the latest few of any number of rounds, which may be added in any order. */
export class Latest {
  readonly #count: number;
  #rounds: PastRound[] = [];

  constructor(count: number) {
    this.#count = count;
  }

  add(round: PastRound): void {
    this.#rounds.push(round);
    if (this.#rounds.length >= 2 * this.#count) this.#rounds = this.items();
  }

  /** Oldest first. Rounds with the same time stay in the order in which they were added. */
  items(): PastRound[] {
    return this.#rounds.sort((a, b) => byTime(a.saved, b.saved)).slice(-this.#count);
  }
}
