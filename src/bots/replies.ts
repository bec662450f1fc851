import { counters } from "../rules/judge.ts";
import type { Sign } from "../rules/vocabulary.ts";
import type { BotSetup } from "./bot.ts";

/** Gives a sign that beats the expected one, at random where several do. With nothing expected, any sign. */
export function createReply({ rules, random }: BotSetup): (expected: Sign | undefined) => Sign {
  const replies = rules.signs.map((sign) => counters(rules, sign));
  return (expected) => random.pick((expected && replies[rules.signs.indexOf(expected)]) ?? rules.signs);
}

/** Counts signs and keeps the commonest at hand. Among equals it is the one seen last. */
export class SignTally {
  commonest: Sign | undefined;
  #highest = 0;
  readonly #counts = new Map<Sign, number>();

  add(sign: Sign): void {
    const count = (this.#counts.get(sign) ?? 0) + 1;
    this.#counts.set(sign, count);
    if (count < this.#highest) return;
    this.#highest = count;
    this.commonest = sign;
  }
}
