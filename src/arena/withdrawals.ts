// A bot that hangs costs its whole time bank in every match, so one in a class that keeps doing so is withdrawn.
import { getOrCreate } from "../engine/collections.ts";
import { seats } from "../engine/rules/rules.ts";
import type { BotForfeit, UnplayableBot } from "./entrant.ts";
import type { MatchRecord } from "./match-record.ts";
import { entrantsOf, type Pair, type Plan } from "./plan.ts";

/** A count, and not a share of its matches so far, which would depend on the order of play. */
const mostTimeouts = 3;

export class Withdrawals {
  /** By their indexes in the plan. */
  readonly bots = new Map<number, UnplayableBot>();
  readonly #timeouts = new Map<number, BotForfeit[]>();
  readonly #plan: Plan;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  involves(pair: Pair): boolean {
    return pair.some((index) => this.bots.has(index));
  }

  /** Counts a match. Gives the indexes of the bots that it gets withdrawn. */
  add(pair: Pair, { sides }: MatchRecord): number[] {
    return seats.flatMap((seat) => {
      const index = pair[seat];
      const { name, label, origin, notes } = entrantsOf(this.#plan, pair)[seat];
      const { forfeit } = sides[seat];
      if (origin.kind !== "member" || forfeit?.reason !== "timeout") return [];
      const timeouts = getOrCreate(this.#timeouts, index, () => []);
      timeouts.push(forfeit);
      if (timeouts.length < mostTimeouts) return [];
      this.bots.set(index, { name, label, origin, notes, cause: ["withdrawn", mostTimeouts], trial: timeouts[0] });
      return index;
    });
  }
}
