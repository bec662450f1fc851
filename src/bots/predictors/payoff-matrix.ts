import { bestReplies, gain, isWeighted, judge, payoffsOf, type Rules, type Sign } from "../../engine/rules/rules.ts";

/** A sign's position on the wheel, from 0. */
export type Place = number;

/** Under larger rules, trying every turn of the wheel would cost more than it finds. */
const maxTurns = 5;

/**
 * The signs in a circle, as numbers. Small balanced rules go in the order where each sign beats those an odd number
 * of steps behind it, so that "one step on from their last sign" means the same wherever it starts. Others go in
 * menu order.
 */
export class Wheel {
  readonly size: number;
  /** Whether turning both signs of a round equally always keeps its payoff, as under `classic` and `spock`. */
  readonly isSymmetric: boolean;
  /**
   * What someone with a sign in mind might play, at each level of second-guessing: `levels[k][place]`. Level 0 is the
   * sign itself. A symmetric wheel has a level for each turn; others have the best reply, and the best reply to that.
   */
  readonly levels: readonly Uint8Array[];
  readonly #signs: readonly Sign[];
  readonly #payoffs: readonly Float64Array[];

  constructor(rules: Rules) {
    const circle = rules.signs.length <= maxTurns && !isWeighted(rules) && completeCircle(rules, []);
    const signs = circle || rules.signs;
    const { highest } = payoffsOf(rules);
    this.size = signs.length;
    this.isSymmetric = Boolean(circle);
    this.#signs = signs;
    this.#payoffs = signs.map((first) => Float64Array.from(signs, (second) => gain(rules, first, second) / highest));

    const places = Uint8Array.from(signs.keys());
    const reply = (place: Place) => this.placeOf(bestReplies(rules, this.signAt(place))[0] ?? "");
    this.levels = circle
      ? Array.from(places, (steps) => places.map((place) => this.turn(place, steps)))
      : [places, places.map(reply), places.map(reply).map(reply)];
  }

  /** Throws a RangeError for a sign outside the rules. */
  placeOf(sign: Sign): Place {
    const place = this.#signs.indexOf(sign);
    if (place < 0) throw new RangeError(`"${sign}" is not on the wheel`);
    return place;
  }

  /** Throws a RangeError for a place off the wheel. */
  signAt(place: Place): Sign {
    const sign = this.#signs[place];
    if (!sign) throw new RangeError(`the wheel has no place ${place}`);
    return sign;
  }

  /** The place `steps` further on. `steps` is at most one lap, in either direction. */
  turn(place: Place, steps: number): Place {
    const turned = place + steps;
    // Multiplying avoids branches that the processor couldn't predict.
    return turned + this.size * (Number(turned < 0) - Number(turned >= this.size));
  }

  /** What `first` gains, from -1 to 1, where 1 is the rules' highest win. */
  payoff(first: Place, second: Place): number {
    return this.#payoffs[first]?.[second] ?? 0;
  }

  /** A best reply to one place. */
  replyTo(place: Place): Place {
    return this.levels[1]?.[place] ?? place;
  }

  /** The mean payoff of `reply` against signs with these chances. */
  expectedPayoff(reply: Place, chances: Float64Array): number {
    let total = 0;
    for (let place = 0; place < this.size; place++) total += this.payoff(reply, place) * (chances[place] ?? 0);
    return total;
  }

  /** The place with the highest expected payoff; among equals, the first. `bonus` is added to each in turn. */
  bestReply(chances: Float64Array, bonus?: (reply: Place) => number): Place {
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
    const wantedOutcome = (place: Place) => ((start.length - place) % 2 === 1 ? 1 : -1);
    const fits = start.every((sign, place) => judge(rules, next, sign) === wantedOutcome(place));
    const circle = fits && completeCircle(rules, [...start, next]);
    if (circle) return circle;
  }
  return undefined;
}
