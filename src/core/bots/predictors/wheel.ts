import { judge, type Rules, type Sign } from "../../rules/rules.ts";

/** A sign's position on the wheel, from 0. */
export type Place = number;

/**
 * The signs in a circle where each beats those an odd number of steps behind it. Turning both signs of a round
 * equally keeps its outcome, so "one step on from their last sign" means the same thing wherever it starts.
 */
export class Wheel {
  readonly size: number;
  readonly #signs: readonly Sign[];

  /** Throws a RangeError for rules that fit no such circle. */
  constructor(rules: Rules) {
    const signs = completeCircle(rules, []);
    if (!signs) throw new RangeError(`the ${rules.name} rules don't form a wheel`);
    this.#signs = signs;
    this.size = signs.length;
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

  /** 1 when `first` wins, -1 when it loses, 0 for a tie. */
  payoff(first: Place, second: Place): number {
    if (first === second) return 0;
    return this.turn(first, -second) % 2 === 1 ? 1 : -1;
  }

  /** The mean payoff of `reply` against signs with these chances. */
  expectedPayoff(reply: Place, chances: Float64Array): number {
    let total = 0;
    for (let place = 0; place < this.size; place++) total += this.payoff(reply, place) * (chances[place] ?? 0);
    return total;
  }

  /** The place with the highest expected payoff; among equals, the first. */
  bestReply(chances: Float64Array): Place {
    let best = 0;
    let highest = Number.NEGATIVE_INFINITY;
    for (let reply = 0; reply < this.size; reply++) {
      const payoff = this.expectedPayoff(reply, chances);
      if (payoff <= highest) continue;
      best = reply;
      highest = payoff;
    }
    return best;
  }
}

function completeCircle(rules: Rules, start: readonly Sign[]): readonly Sign[] | undefined {
  if (start.length === rules.signs.length) return start;
  for (const next of rules.signs) {
    const fits = start.every((sign, place) => judge(rules, next, sign) === ((start.length - place) % 2 ? 1 : -1));
    const circle = fits && completeCircle(rules, [...start, next]);
    if (circle) return circle;
  }
  return undefined;
}
