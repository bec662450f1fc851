import { isWeighted, type Seat } from "../rules/rules.ts";
import type { BotForfeit, Entrant } from "./entrant.ts";
import { type Estimate, estimate, type Sum, sumOf, termOf, tidied, tidy, without } from "./estimate.ts";
import { entrantsOf, type Plan, pairsOf } from "./plan.ts";
import type { SideTally, Tallies, Tally, Worst } from "./tally.ts";

export interface Standing extends Estimate {
  readonly bot: string;
  /** The lowest mean against one opponent. */
  readonly worst: number;
  readonly worstOpponent: string;
  /** The match with its lowest return, as `rps match` takes it. */
  readonly worstMatch: { readonly opponent: string; readonly number: number; readonly return: number };
  readonly matches: number;
  readonly matchesWon: number;
  /** The share of rounds that weren't ties which it won; null if all were. */
  readonly decidedWon: number | null;
  readonly forfeits: number;
  /** Whether its own or an opponent's forfeit cut short a match in the mean. */
  readonly touchedByForfeit: boolean;
  /** The bots whose means can't be told apart from its own. */
  readonly levelWith: readonly string[];
}

/** Its mean and interval are those of `a`. */
export interface PairReport extends Estimate {
  readonly a: string;
  readonly b: string;
  /** The mean return of `b`. Only a forfeit makes it other than minus that of `a`. */
  readonly meanOfB: number;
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

/** What a report says beside its figures, in the user's language. */
export interface Remarks {
  readonly leftOut: readonly { readonly bot: string; readonly cause: string }[];
  readonly notes: readonly { readonly bot: string; readonly message: string }[];
}

/** What `--json` prints. */
export interface Report extends Pick<Plan, "seed" | "rounds" | "matches">, Remarks {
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
export interface Meeting extends Estimate {
  readonly tally: Tally;
  readonly seat: Seat;
  readonly side: SideTally;
  readonly opponent: Entrant;
  readonly worst: Worst;
}

/** A ranked entrant that has played. */
export interface Contender {
  readonly entrant: Entrant;
  /** By opponent, worst first. */
  readonly meetings: ReadonlyMap<Entrant, Meeting>;
  /** Every opponent counts the same, however many matches were played against it. */
  readonly sum: Sum;
}

const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);
const byLabel = (x: Entrant, y: Entrant) => Number(x.label > y.label) - Number(x.label < y.label);
const termFor = ({ tally, seat }: Pick<Meeting, "tally" | "seat">, weight: number, opposite = 0) =>
  seat ? termOf(tally.moments, opposite, weight) : termOf(tally.moments, weight, opposite);

export const forfeitCount = ({ forfeits }: SideTally): number =>
  total([...forfeits.values()].map(({ count }) => count));

export const isCutShort = ({ sides }: Tally): boolean => sides.some(({ forfeits }) => forfeits.size > 0);

export const meanCurve = ({ moments, sides }: Tally, seat: Seat): number[] =>
  sides[seat].curve.map((score) => Math.round((1000 * score) / moments.matches) / 1000 + 0);

/** Best first. */
export function contendersOf(plan: Plan, tallies: Tallies): Contender[] {
  const meetings = plan.entrants.map((): Meeting[] => []);
  for (const tally of tallies.pairs) {
    const [a, b] = entrantsOf(plan, tally.pair);
    for (const seat of [0, 1] as const) {
      const own = tidied(estimate(termFor({ tally, seat }, 1)));
      const [side, opponent] = [tally.sides[seat], seat ? a : b];
      if (side.worst) meetings[tally.pair[seat]]?.push({ ...own, tally, seat, side, opponent, worst: side.worst });
    }
  }
  const contenders = plan.entrants.slice(0, plan.ranked).flatMap((entrant, place) => {
    const own = meetings[place]?.sort((x, y) => x.mean - y.mean || byLabel(x.opponent, y.opponent));
    if (!own?.length) return [];
    const sum = sumOf(own.map((meeting) => termFor(meeting, 1 / own.length)));
    return { entrant, sum, meetings: new Map(own.map((meeting) => [meeting.opponent, meeting])) };
  });
  return contenders.sort((x, y) => tidy(y.sum.mean) - tidy(x.sum.mean) || byLabel(x.entrant, y.entrant));
}

/** Tests the difference itself. The two bots' matches with each other are in both sums, so they become one term. */
function distinguishable(first: Contender, second: Contender): boolean {
  const terms = [first.sum, { ...second.sum, mean: -second.sum.mean }];
  const shared = first.meetings.get(second.entrant);
  if (shared) {
    const [own, other] = [1 / first.meetings.size, -1 / second.meetings.size];
    terms.push(without(termFor(shared, own)), without(termFor(shared, 0, other)), termFor(shared, own, other));
  }
  const { interval } = tidied(estimate(sumOf(terms)));
  return interval !== null && (interval[0] > 0 || interval[1] < 0);
}

function standingOf(contender: Contender, all: readonly Contender[]): Standing {
  const meetings = [...contender.meetings.values()];
  const sides = meetings.map(({ side }) => side);
  const [worst] = meetings as [Meeting];
  const won = total(sides.map(({ roundsWon }) => roundsWon));
  const decided = won + total(sides.map(({ roundsLost }) => roundsLost));
  return {
    bot: contender.entrant.name,
    ...tidied(estimate(contender.sum)),
    worst: worst.mean,
    worstOpponent: worst.opponent.name,
    worstMatch: meetings
      .map(({ worst, opponent }) => ({ opponent: opponent.name, number: worst.record.number, return: worst.return }))
      .reduce((lowest, other) => (other.return < lowest.return ? other : lowest)),
    matches: total(meetings.map(({ tally }) => tally.moments.matches)),
    matchesWon: total(sides.map(({ matchesWon }) => matchesWon)),
    decidedWon: decided ? tidy(won / decided) : null,
    forfeits: total(sides.map(forfeitCount)),
    touchedByForfeit: meetings.some(({ tally }) => isCutShort(tally)),
    levelWith: all
      .filter((other) => other !== contender && !distinguishable(contender, other))
      .map(({ entrant }) => entrant.name),
  };
}

export function forfeitsOf(plan: Plan, tallies: Tallies): ForfeitReport[] {
  return tallies.pairs.flatMap(({ pair, sides }) => {
    const [a, b] = entrantsOf(plan, pair);
    return sides.flatMap(({ forfeits }, seat) =>
      [...forfeits.values()]
        .sort((x, y) => x.number - y.number)
        .map(({ count, first }) => ({ bot: (seat ? b : a).name, opponent: (seat ? a : b).name, count, ...first })),
    );
  });
}

export function reportOf(plan: Plan, tallies: Tallies, remarks: Remarks): Report {
  const { seed, rules, rounds, matches } = plan;
  const contenders = contendersOf(plan, tallies);
  return {
    seed,
    rules: rules.name,
    ...(isWeighted(rules) && { weighted: true }),
    rounds,
    matches,
    partial: tallies.matches < matches * pairsOf(plan).length,
    standings: contenders.map((contender) => standingOf(contender, contenders)),
    pairs: tallies.pairs.map((tally) => {
      const { moments, sides } = tally;
      const [a, b] = entrantsOf(plan, tally.pair);
      return {
        a: a.name,
        b: b.name,
        ...tidied(estimate(termOf(moments, 1, 0))),
        meanOfB: tidy(termOf(moments, 0, 1).mean),
        matches: moments.matches,
        forfeits: { a: forfeitCount(sides[0]), b: forfeitCount(sides[1]) },
        curve: meanCurve(tally, 0),
      };
    }),
    forfeits: forfeitsOf(plan, tallies),
    ...remarks,
  };
}
