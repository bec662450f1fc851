// A bot that hangs costs its whole time bank in every match, so one in a class that keeps doing so is withdrawn.
// In marking nobody is withdrawn. The bot forfeits its other matches with that opponent instead.
import { getOrCreate } from "../engine/collections.ts";
import { seats } from "../engine/rules/rules.ts";
import type { BotForfeit, UnplayableBot } from "./entrant.ts";
import type { MatchRecord, SideRecord } from "./match-record.ts";
import type { Pair, Plan } from "./plan.ts";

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
      const { name = "", member, student, notes } = this.#plan.entrants[index] ?? {};
      const { forfeit } = sides[seat];
      if (!member || forfeit?.reason !== "timeout") return [];
      const timeouts = getOrCreate(this.#timeouts, index, () => []);
      timeouts.push(forfeit);
      if (timeouts.length < mostTimeouts) return [];
      const isUnranked = index >= this.#plan.ranked;
      const cause = ["withdrawn", mostTimeouts] as const;
      this.bots.set(index, { name, member, student, notes, isUnranked, cause, trial: timeouts[0] });
      return index;
    });
  }
}

/** If a bot ran out of time in this match, the pair's later matches, each forfeited by that bot in its first round. */
export function forfeitedAfter({ number, sides, leads }: MatchRecord, { matches }: Plan): MatchRecord[] {
  if (!sides.some(({ forfeit }) => forfeit?.reason === "timeout")) return [];
  const unplayed = ({ forfeit }: SideRecord): SideRecord => ({
    roundsWon: 0,
    notes: [],
    forfeit: forfeit?.reason === "timeout" ? { ...forfeit, round: 1 } : undefined,
  });
  const match = { sides: [unplayed(sides[0]), unplayed(sides[1])] as const, leads: leads.map(() => 0), replay: "" };
  return Array.from({ length: matches - number }, (_, index) => ({ ...match, number: number + index + 1 }));
}
