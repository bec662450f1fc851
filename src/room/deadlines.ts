/** One timer for each thing that is awaited, running from when it was first awaited. */
export class Deadlines {
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();
  readonly #milliseconds: number;
  readonly #onExpiry: (what: string) => void;

  constructor(milliseconds: number, onExpiry: (what: string) => void) {
    this.#milliseconds = milliseconds;
    this.#onExpiry = onExpiry;
  }

  /** Starts the timers that are new, and stops those that aren't listed. */
  keep(awaited: readonly string[]): void {
    for (const [what, timer] of this.#timers) {
      if (awaited.includes(what)) continue;
      clearTimeout(timer);
      this.#timers.delete(what);
    }
    for (const what of awaited) {
      if (!this.#timers.has(what)) this.#timers.set(what, setTimeout(this.#onExpiry, this.#milliseconds, what));
    }
  }
}
