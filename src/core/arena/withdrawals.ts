// A bot that hangs costs its whole time bank in every match, so one in a class that keeps doing so is withdrawn.
import { seats } from "../rules/rules.ts";
import type { BotForfeit, UnplayableBot } from "./entrant.ts";
import type { MatchRecord } from "./match-record.ts";
import type { Pair, Plan } from "./plan.ts";

/** It is withdrawn once it has run out of time this often, and in at least this share of its matches so far. */
const leastTimeouts = 3;
const leastShare = 1 / 4;

export class Withdrawals {
  /** By their indexes in the plan. */
  readonly bots = new Map<number, UnplayableBot>();
  readonly #plan: Plan;
  readonly #records: { matches: number; timeouts: BotForfeit[] }[];

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#records = plan.entrants.map(() => ({ matches: 0, timeouts: [] }));
  }

  involves(pair: Pair): boolean {
    return pair.some((index) => this.bots.has(index));
  }

  /** Counts a match. Gives the indexes of the bots that it gets withdrawn. */
  add(pair: Pair, { sides }: MatchRecord): number[] {
    return seats.flatMap((seat) => {
      const index = pair[seat];
      const { name = "", member } = this.#plan.entrants[index] ?? {};
      const record = this.#records[index];
      const { forfeit } = sides[seat];
      if (!member || !record) return [];
      record.matches++;
      if (forfeit?.reason !== "timeout") return [];
      const count = record.timeouts.push(forfeit);
      if (count < leastTimeouts || count < leastShare * record.matches) return [];
      const isUnranked = index >= this.#plan.ranked;
      this.bots.set(index, { name, member, isUnranked, cause: ["withdrawn", count], trial: record.timeouts[0] });
      return index;
    });
  }
}
