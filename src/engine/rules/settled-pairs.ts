import type { RuleValue } from "./rule-value.ts";
import type { Sign } from "./rules.ts";

const keyOf = (first: Sign, second: Sign) => [first, second].sort().join();

/** Sees that each pair of signs is settled once, as a win or as a tie. */
export class SettledPairs {
  readonly #byPair = new Map<string, { result: string; entry: RuleValue }>();
  readonly #countBySign = new Map<Sign, number>();

  /** `result` is any text that is the same for two entries which agree. */
  add(entry: RuleValue, first: Sign, second: Sign, result: string): void {
    if (first === second) entry.refuse("againstItself", first);
    const earlier = this.#byPair.get(keyOf(first, second));
    if (earlier) {
      const fault = earlier.result === result ? "repeatedPair" : "contradictoryPair";
      entry.refuse(fault, first, second, earlier.entry.line);
    }
    this.#byPair.set(keyOf(first, second), { result, entry });
    for (const sign of [first, second]) this.#countBySign.set(sign, this.countWith(sign) + 1);
  }

  countWith(sign: Sign): number {
    return this.#countBySign.get(sign) ?? 0;
  }

  missingAmong(signs: readonly Sign[]): (readonly [Sign, Sign])[] {
    return signs
      .flatMap((first, index) => signs.slice(index + 1).map((second) => [first, second] as const))
      .filter((pair) => !this.#byPair.has(keyOf(...pair)));
  }
}
