import { isWeighted, type Seat } from "../rules/rules.ts";
import type { BotForfeit } from "./entrant.ts";
import { type Estimate, estimate, type Stratum } from "./estimate.ts";
import { type Plan, pairsOf } from "./plan.ts";
import type { Played, Totals } from "./totals.ts";

export interface Standing extends Estimate {
  readonly bot: string;
  /** The lowest mean against one opponent. */
  readonly worst: number;
  readonly worstOpponent: string;
  readonly matches: number;
  readonly matchesWon: number;
  /** The share of rounds that weren't ties which it won; null if all were. */
  readonly decidedWon: number | null;
  readonly forfeits: number;
  /** Whether its own or an opponent's forfeit went into the mean. */
  readonly touchedByForfeit: boolean;
  /** The bots whose means can't be told apart from its own. */
  readonly levelWith: readonly string[];
}

export interface PairReport extends Estimate {
  readonly a: string;
  readonly b: string;
  readonly matches: number;
  readonly forfeits: { readonly a: number; readonly b: number };
  /** The mean running score of `a` at each of `checkpoints(rounds)`. */
  readonly curve: readonly number[];
}

export interface ForfeitReport extends BotForfeit {
  readonly bot: string;
  readonly opponent: string;
  /** How many of the pair's matches it forfeited for this reason. The round and the log are from the first. */
  readonly count: number;
}

/** What `--json` prints, and what every other output is made from. */
export interface Report extends Pick<Plan, "seed" | "rounds" | "matches"> {
  /** Their name. */
  readonly rules: string;
  /** Present when some wins are worth more than a point. */
  readonly weighted?: true;
  /** True when the tournament was interrupted. */
  readonly partial: boolean;
  readonly standings: readonly Standing[];
  readonly pairs: readonly PairReport[];
  readonly forfeits: readonly ForfeitReport[];
}

/** One entrant's side of a pair. */
interface Meeting {
  readonly totals: Totals;
  readonly side: Seat;
  readonly opponent: number;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const tidy = (value: number) => Number(value.toFixed(3)) + 0;
const tidied = ({ mean, interval }: Estimate): Estimate => ({
  mean: tidy(mean),
  interval: interval && [tidy(interval[0]), tidy(interval[1])],
});
const forfeitsOf = (totals: Totals, side: Seat) =>
  sum(totals.forfeits.filter((entry) => entry.side === side).map(({ count }) => count));

/** Every opponent counts the same, however many matches were played against it. */
const strataOf = (meetings: readonly Meeting[]): Stratum[] =>
  meetings.map(({ totals, side }) => ({ totals, weight: (side ? -1 : 1) / meetings.length }));

/** Tests the difference itself, in which the two bots' matches with each other count double. */
function distinguishable(first: readonly Meeting[], second: readonly Meeting[]): boolean {
  const weights = new Map(strataOf(first).map(({ totals, weight }) => [totals, weight]));
  for (const { totals, weight } of strataOf(second)) weights.set(totals, (weights.get(totals) ?? 0) - weight);
  const { interval } = estimate([...weights].map(([totals, weight]) => ({ totals, weight })));
  return interval !== null && (interval[0] > 0 || interval[1] < 0);
}

export function reportOf(plan: Plan, played: readonly Played[]): Report {
  const nameOf = (place: number) => plan.entrants[place]?.name ?? "";
  const ranked = plan.entrants
    .slice(0, plan.ranked)
    .map(({ name }, place) => ({
      name,
      meetings: played.flatMap(({ pair: [a, b], totals }): Meeting[] => {
        if (a === place) return [{ totals, side: 0, opponent: b }];
        return b === place ? [{ totals, side: 1, opponent: a }] : [];
      }),
    }))
    .filter(({ meetings }) => meetings.length > 0);

  const standings = ranked.map(({ name, meetings }): Standing => {
    const worst = meetings
      .map((meeting) => ({ mean: estimate(strataOf([meeting])).mean, opponent: meeting.opponent }))
      .reduce((lowest, other) => (other.mean < lowest.mean ? other : lowest));
    const decided = sum(meetings.flatMap(({ totals }) => totals.roundsWon));
    return {
      bot: name,
      ...tidied(estimate(strataOf(meetings))),
      worst: tidy(worst.mean),
      worstOpponent: nameOf(worst.opponent),
      matches: sum(meetings.map(({ totals }) => totals.matches)),
      matchesWon: sum(meetings.map(({ totals, side }) => totals.matchesWon[side])),
      decidedWon: decided ? tidy(sum(meetings.map(({ totals, side }) => totals.roundsWon[side])) / decided) : null,
      forfeits: sum(meetings.map(({ totals, side }) => forfeitsOf(totals, side))),
      touchedByForfeit: meetings.some(({ totals }) => totals.forfeits.length > 0),
      levelWith: ranked
        .filter((other) => other.meetings !== meetings && !distinguishable(meetings, other.meetings))
        .map((other) => other.name),
    };
  });

  const { seed, rules, rounds, matches } = plan;
  return {
    seed,
    rules: rules.name,
    ...(isWeighted(rules) && { weighted: true }),
    rounds,
    matches,
    partial: sum(played.map(({ totals }) => totals.matches)) < matches * pairsOf(plan).length,
    standings: standings.sort((x, y) => y.mean - x.mean),
    pairs: played.map(({ pair: [a, b], totals }) => ({
      a: nameOf(a),
      b: nameOf(b),
      ...tidied(estimate([{ totals, weight: 1 }])),
      matches: totals.matches,
      forfeits: { a: forfeitsOf(totals, 0), b: forfeitsOf(totals, 1) },
      curve: totals.curve.map((score) => tidy(score / totals.matches)),
    })),
    forfeits: played.flatMap(({ pair, totals }) =>
      totals.forfeits.map(({ side, match: _first, ...forfeit }) => ({
        bot: nameOf(pair[side]),
        opponent: nameOf(pair[side ? 0 : 1]),
        ...forfeit,
      })),
    ),
  };
}
