/** A leaky bucket: work fills it, and it drains at a steady rate. */
export class RateLimiter {
  readonly #perMillisecond: number;
  readonly #capacity: number;
  #level = 0;
  #filledAt = performance.now();

  constructor(perSecond: number, capacity: number) {
    this.#perMillisecond = perSecond / 1000;
    this.#capacity = capacity;
  }

  get level(): number {
    return Math.max(0, this.#level - (performance.now() - this.#filledAt) * this.#perMillisecond);
  }

  /** How long until it has drained back to its capacity. 0 when it is within that. */
  get millisecondsOver(): number {
    return Math.max(0, this.level - this.#capacity) / this.#perMillisecond;
  }

  add(work: number): void {
    this.#level = this.level + work;
    this.#filledAt = performance.now();
  }
}
