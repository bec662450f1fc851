// Saved rounds go by their time, not by their place in the file, since imported ones may be older than those before them.

interface Timed {
  /** ISO 8601 in UTC, so that it sorts as text. */
  readonly time: string;
}

export const byTime = (a: Timed, b: Timed): number => Number(a.time > b.time) - Number(a.time < b.time);

/** Keeps the latest few of any number of items, which may be added in any order. */
export class Latest<Item extends Timed> {
  readonly #count: number;
  #items: Item[] = [];

  constructor(count: number) {
    this.#count = count;
  }

  add(item: Item): void {
    this.#items.push(item);
    if (this.#items.length >= 2 * this.#count) this.#items = this.items();
  }

  /** Oldest first. Items with the same time stay in the order in which they were added. */
  items(): Item[] {
    return this.#items.sort(byTime).slice(-this.#count);
  }
}
