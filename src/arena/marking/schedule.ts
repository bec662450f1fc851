// The order in which a class is marked: one student after another, and the slow ones last.

import { getOrCreate } from "../../engine/collections.ts";
import { lackedSomething } from "../entrant.ts";
import { hasTimeout, type MatchRecord, type SideRecord } from "../match-record.ts";
import type { Batch, Pair, Plan, Schedule } from "../plan.ts";
import type { TournamentTotals } from "../totals.ts";

/**
 * A bot whose match outlasts the first of these, in seconds, waits until the others are done. The second is long enough
 * for a bot that hangs to run out of time, so that it needn't wait for one that is slow in every move.
 */
const abandonAfters = [2, 20, undefined];

/** If a bot ran out of time in this match, the pair's later matches, each forfeited by that bot in its first round. */
function forfeitedAfter(record: MatchRecord, { matches }: Plan): MatchRecord[] {
  if (!hasTimeout(record)) return [];
  const { number, sides, leads } = record;
  const unplayed = ({ forfeit }: SideRecord): SideRecord => ({
    roundsWon: 0,
    notes: [],
    forfeit: forfeit?.reason === "timeout" ? { ...forfeit, round: 1 } : undefined,
  });
  const match = { sides: [unplayed(sides[0]), unplayed(sides[1])] as const, leads: leads.map(() => 0), replay: "" };
  return Array.from({ length: matches - number }, (_, index) => ({ ...match, number: number + index + 1 }));
}

/** Adds each match to the totals. A bot that hangs costs its whole time bank, so a timeout ends that pair's matches. */
export function markingSchedule(plan: Plan, totals: TournamentTotals): Schedule {
  const allNumbers = Array.from({ length: plan.matches }, (_, index) => index + 1);
  const numbersLeft = new Map<string, Set<number>>();
  const leftFor = (pair: Pair) => getOrCreate(numbersLeft, pair.join(), () => new Set(allNumbers));
  /** The students who are waiting for the next stage. */
  const waiting = new Set<number>();

  /** A worker stays with its student, whose bot then starts only once. With no new student left, it helps with the others. */
  function stage(abandonAfter: number | undefined): () => Iterable<Batch> {
    const opponents = [...plan.entrants.keys()].slice(plan.ranked);
    const queues = Array.from({ length: plan.ranked }, (_, student) =>
      opponents.map((other): Pair => [student, other]),
    );
    let next = 0;
    return function* () {
      if (next === 0) waiting.clear();
      for (;;) {
        const queue = queues[next++] ?? queues.find(({ length }) => length > 0);
        if (!queue) return;
        for (let pair = queue.shift(); pair; pair = queue.shift()) {
          yield { pair, numbers: [...leftFor(pair)], abandonAfter, doneBefore: pair[0] };
        }
      }
    };
  }
  return {
    stages: abandonAfters.map(stage),
    isWanted: (pair) => leftFor(pair).size > 0 && !waiting.has(pair[0]),
    // Such a match leaves a mark blank, and what the bot lacked may have been installed since.
    isReusable: ({ sides }) => !sides.some(({ forfeit }) => lackedSomething(forfeit)),
    onMatch(pair, record) {
      for (const match of [record, ...forfeitedAfter(record, plan)]) {
        if (leftFor(pair).delete(match.number)) totals.add(pair, match);
      }
    },
    onAbandoned: (pair) => waiting.add(pair[0]),
  };
}
