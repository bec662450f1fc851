import { bestReplies, gain, isWeighted, judge, payoffsOf, type Rules, type Sign } from "../../engine/rules/rules.ts";

/** A sign's row and column in a PayoffMatrix, from 0. */
export type SignIndex = number;

/** Under larger rules, trying every rotation of the signs would cost more than it finds. */
const maxRotations = 5;

/**
 * The rules as a table of payoffs, with the signs as numbers, for bots that must be quick. Under small balanced rules
 * the signs are put in a circle, in which each beats those an odd number of steps behind it, so that "one step on from
 * their last sign" means the same wherever it starts. Under other rules they keep the menu's order.
 */
export class PayoffMatrix {
  readonly size: number;
  /** Whether rotating both signs of a round equally always keeps its payoff, as under `classic` and `spock`. */
  readonly isSymmetric: boolean;
  /**
   * What someone with a sign in mind might play, at each level of second-guessing: `levels[k][index]`. Level 0 is the
   * sign itself. A symmetric matrix has a level for each rotation; others have the best reply, and the best reply to that.
   */
  readonly levels: readonly Uint8Array[];
  readonly #signs: readonly Sign[];
  readonly #payoffs: readonly Float64Array[];

  constructor(rules: Rules) {
    const circle = rules.signs.length <= maxRotations && !isWeighted(rules) && completeCircle(rules, []);
    const signs = circle || rules.signs;
    const { highest } = payoffsOf(rules);
    this.size = signs.length;
    this.isSymmetric = Boolean(circle);
    this.#signs = signs;
    this.#payoffs = signs.map((first) => Float64Array.from(signs, (second) => gain(rules, first, second) / highest));

    const indexes = Uint8Array.from(signs.keys());
    const reply = (index: SignIndex) => this.indexOf(bestReplies(rules, this.signAt(index))[0] ?? "");
    this.levels = circle
      ? Array.from(indexes, (steps) => indexes.map((index) => this.rotate(index, steps)))
      : [indexes, indexes.map(reply), indexes.map(reply).map(reply)];
  }

  /** Throws a RangeError for a sign outside the rules. */
  indexOf(sign: Sign): SignIndex {
    const index = this.#signs.indexOf(sign);
    if (index < 0) throw new RangeError(`"${sign}" is not one of the signs`);
    return index;
  }

  /** Throws a RangeError for an index that is out of range. */
  signAt(index: SignIndex): Sign {
    const sign = this.#signs[index];
    if (!sign) throw new RangeError(`no sign has the index ${index}`);
    return sign;
  }

  /** The sign `steps` further on. `steps` is at most one lap, in either direction. */
  rotate(index: SignIndex, steps: number): SignIndex {
    const rotated = index + steps;
    // Multiplying avoids branches that the processor couldn't predict.
    return rotated + this.size * (Number(rotated < 0) - Number(rotated >= this.size));
  }

  /** What `first` gains, from -1 to 1, where 1 is the rules' highest win. */
  payoff(first: SignIndex, second: SignIndex): number {
    return this.#payoffs[first]?.[second] ?? 0;
  }

  /** A best reply to one sign. */
  replyTo(index: SignIndex): SignIndex {
    return this.levels[1]?.[index] ?? index;
  }

  /** The mean payoff of `reply` against signs with these chances. */
  expectedPayoff(reply: SignIndex, chances: Float64Array): number {
    let total = 0;
    for (let index = 0; index < this.size; index++) total += this.payoff(reply, index) * (chances[index] ?? 0);
    return total;
  }

  /** The sign with the highest expected payoff; among equals, the first. `bonus` is added to each in turn. */
  bestReply(chances: Float64Array, bonus?: (reply: SignIndex) => number): SignIndex {
    let best = 0;
    let highest = Number.NEGATIVE_INFINITY;
    for (let reply = 0; reply < this.size; reply++) {
      const payoff = this.expectedPayoff(reply, chances) + (bonus?.(reply) ?? 0);
      if (payoff <= highest) continue;
      best = reply;
      highest = payoff;
    }
    return best;
  }
}

/** Extends `start` to an order in which each sign beats those an odd number of steps behind it, if there is one. */
function completeCircle(rules: Rules, start: readonly Sign[]): readonly Sign[] | undefined {
  if (start.length === rules.signs.length) return start.length % 2 ? start : undefined;
  for (const next of rules.signs) {
    const wantedOutcome = (index: SignIndex) => ((start.length - index) % 2 === 1 ? 1 : -1);
    const fits = start.every((sign, index) => judge(rules, next, sign) === wantedOutcome(index));
    const circle = fits && completeCircle(rules, [...start, next]);
    if (circle) return circle;
  }
  return undefined;
}
