import { maxBy, sum } from "../engine/collections.ts";
import { isWeighted, otherSeat, type Seat, seats } from "../engine/rules/rules.ts";
import type { BotForfeit, Entrant } from "./entrant.ts";
import {
  cancelling,
  type Estimate,
  estimate,
  roundToThousandths,
  sumOf,
  termOf,
  type WeightedSum,
} from "./estimate.ts";
import { entrantsOf, type Plan } from "./plan.ts";
import { withRanks } from "./ranks.ts";
import type { PairTotals, SideTotals, TournamentResults, WorstMatch } from "./totals.ts";

export interface Standing extends Estimate {
  readonly bot: string;
  /** Counted from 1. Bots with the same mean share one. A bot that forfeited is placed by all the matches. */
  readonly rank: number;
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

/** One pair's results. The mean and the interval are those of bot `a`. */
export interface PairReport extends Estimate {
  readonly a: string;
  readonly b: string;
  /** The mean return of `b`. It is minus that of `a`, unless a match was forfeited. */
  readonly meanOfB: number;
  readonly matches: number;
  readonly forfeits: { readonly a: number; readonly b: number };
  /** Over all the pair's matches. */
  readonly roundsWon: { readonly a: number; readonly b: number };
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
  /** The rule set's name. */
  readonly rules: string;
  /** Present when some wins are worth more than a point. */
  readonly weighted?: true;
  /** True when the tournament was interrupted. */
  readonly partial: boolean;
  /** Whether users' bots, if there were any, ran in the sandbox. */
  readonly sandboxed: boolean;
  readonly standings: readonly Standing[];
  readonly pairs: readonly PairReport[];
  readonly forfeits: readonly ForfeitReport[];
  /** The bots that were left out of others' means, because they forfeited. */
  readonly passedOver: readonly string[];
}

/** How one entrant did against one opponent. */
export interface HeadToHead extends Estimate {
  readonly totals: PairTotals;
  readonly seat: Seat;
  readonly side: SideTotals;
  readonly opponent: Entrant;
  readonly worst: WorstMatch;
}

/** A ranked entrant that has played. */
export interface RankedEntrant {
  readonly entrant: Entrant;
  /** By opponent, worst first. */
  readonly opponents: ReadonlyMap<Entrant, HeadToHead>;
  /** Those of them that count in its mean. */
  readonly counted: ReadonlyMap<Entrant, HeadToHead>;
  /** Its mean return. Every opponent counts the same, however many matches were played against it. */
  readonly overall: WeightedSum;
  readonly rank: number;
}

const byLabel = (x: Entrant, y: Entrant) => Number(x.label > y.label) - Number(x.label < y.label);

/** The pair's term in a sum, with one weight for the bot in `seat` and one for its opponent. */
function termFor({ totals, seat }: Pick<HeadToHead, "totals" | "seat">, ownWeight: number, opponentWeight = 0) {
  const { moments } = totals;
  return seat === 0 ? termOf(moments, ownWeight, opponentWeight) : termOf(moments, opponentWeight, ownWeight);
}

const forfeitCount = ({ forfeits }: SideTotals): number => sum([...forfeits.values()].map(({ count }) => count));

/** Whether a forfeit ended any of the pair's matches. */
const isCutShort = ({ sides }: PairTotals): boolean => sides.some(({ forfeits }) => forfeits.size > 0);

/** One side's mean score at each of `checkpoints(rounds)`. */
export const meanCurve = ({ moments, sides }: PairTotals, seat: Seat): number[] =>
  sides[seat].curve.map((score) => Math.round((1000 * score) / moments.matches) / 1000 + 0);

/** The entrants that forfeited any match. */
function forfeitersOf({ plan, totals }: TournamentResults): Set<Entrant> {
  const forfeiters = totals.pairs.flatMap(({ pair, sides }) =>
    entrantsOf(plan, pair).filter((_entrant, seat) => sides[seat]?.forfeits.size),
  );
  return new Set(forfeiters);
}

/** The share of the rounds that weren't ties which it won. Null if all were ties. */
export function decidedShare(heads: readonly HeadToHead[]): number | null {
  const won = sum(heads.map(({ side }) => side.roundsWon));
  const decided = won + sum(heads.map(({ side }) => side.roundsLost));
  return decided ? roundToThousandths(won / decided) : null;
}

/** Its mean if it had won the rounds that its opponent forfeited. */
const meanWithConceded = (head: HeadToHead) =>
  termFor(head, 1).mean + head.side.pointsConceded / head.totals.moments.matches;

const byOpponent = (heads: readonly HeadToHead[]) => new Map(heads.map((head) => [head.opponent, head]));

/** The ranked entrants that have played, best first. */
export function rankEntrants(results: TournamentResults): RankedEntrant[] {
  const { plan } = results;
  const forfeiters = forfeitersOf(results);
  const byEntrant = plan.entrants.map((): HeadToHead[] => []);
  for (const totals of results.totals.pairs) {
    for (const seat of seats) {
      const side = totals.sides[seat];
      if (!side.worst) continue;
      const opponent = entrantsOf(plan, totals.pair)[otherSeat(seat)];
      const own = estimate(termFor({ totals, seat }, 1));
      byEntrant[totals.pair[seat]]?.push({ ...own, totals, seat, side, opponent, worst: side.worst });
    }
  }
  const ranked = plan.entrants.slice(0, plan.ranked).flatMap((entrant, index) => {
    const heads = byEntrant[index] ?? [];
    if (heads.length === 0) return [];
    heads.sort((x, y) => x.mean - y.mean || byLabel(x.opponent, y.opponent));
    const hasForfeited = forfeiters.has(entrant);
    const sound = heads.filter(({ opponent }) => !forfeiters.has(opponent));
    const counted = hasForfeited || sound.length === 0 ? heads : sound;
    const overall = sumOf(counted.map((head) => termFor(head, 1 / counted.length)));
    const fullMean = sum(heads.map(meanWithConceded)) / heads.length;
    const means = { mean: roundToThousandths(overall.mean), fullMean: roundToThousandths(fullMean) };
    return { entrant, overall, opponents: byOpponent(heads), counted: byOpponent(counted), hasForfeited, ...means };
  });
  return withRanks(ranked.sort((x, y) => byLabel(x.entrant, y.entrant)));
}

/** Whether the interval of the difference between two bots' means leaves out 0. */
function canBeToldApart(first: RankedEntrant, second: RankedEntrant): boolean {
  const terms = [first.overall, { ...second.overall, mean: -second.overall.mean }];
  const shared = first.counted.get(second.entrant);
  if (shared && second.counted.has(first.entrant)) {
    // Their matches with each other are in both means. Those two terms aren't independent, so they are made one.
    const firstWeight = 1 / first.counted.size;
    const secondWeight = -1 / second.counted.size;
    terms.push(cancelling(termFor(shared, firstWeight)), cancelling(termFor(shared, 0, secondWeight)));
    terms.push(termFor(shared, firstWeight, secondWeight));
  }
  const { interval } = estimate(sumOf(terms));
  return interval !== null && (interval[0] > 0 || interval[1] < 0);
}

function standingOf(ranked: RankedEntrant, all: readonly RankedEntrant[]): Standing {
  const heads = [...ranked.counted.values()];
  const sumOver = (count: (head: HeadToHead) => number) => sum(heads.map(count));
  const [worstOpponent] = heads as [HeadToHead];
  const { opponent, worst } = maxBy(heads, (head) => -head.worst.return);
  const level = all.filter((other) => other !== ranked && !canBeToldApart(ranked, other));
  return {
    bot: ranked.entrant.name,
    rank: ranked.rank,
    ...estimate(ranked.overall),
    worst: worstOpponent.mean,
    worstOpponent: worstOpponent.opponent.name,
    worstMatch: { opponent: opponent.name, number: worst.record.number, return: worst.return },
    matches: sumOver(({ totals }) => totals.moments.matches),
    matchesWon: sumOver(({ side }) => side.matchesWon),
    decidedWon: decidedShare(heads),
    forfeits: sum([...ranked.opponents.values()].map(({ side }) => forfeitCount(side))),
    touchedByForfeit: heads.some(({ totals }) => isCutShort(totals)),
    levelWith: level.map(({ entrant }) => entrant.name),
  };
}

export function forfeitsOf({ plan, totals }: TournamentResults): ForfeitReport[] {
  return totals.pairs.flatMap(({ pair, sides }) =>
    seats.flatMap((seat) => {
      const entrants = entrantsOf(plan, pair);
      const names = { bot: entrants[seat].name, opponent: entrants[otherSeat(seat)].name };
      const inOrder = [...sides[seat].forfeits.values()].sort((x, y) => x.number - y.number);
      return inOrder.map(({ count, first }) => ({ ...names, count, ...first }));
    }),
  );
}

function pairReportOf(plan: Plan, totals: PairTotals): PairReport {
  const { pair, moments, sides } = totals;
  const [a, b] = entrantsOf(plan, pair);
  return {
    a: a.name,
    b: b.name,
    ...estimate(termOf(moments, 1, 0)),
    meanOfB: roundToThousandths(termOf(moments, 0, 1).mean),
    matches: moments.matches,
    forfeits: { a: forfeitCount(sides[0]), b: forfeitCount(sides[1]) },
    roundsWon: { a: sides[0].roundsWon, b: sides[1].roundsWon },
    curve: meanCurve(totals, 0),
  };
}

export function reportOf(results: TournamentResults, remarks: Remarks): Report {
  const { plan, totals } = results;
  const { seed, rules, rounds, matches } = plan;
  const ranked = rankEntrants(results);
  const isPassedOver = (bot: Entrant) =>
    ranked.some(({ opponents, counted }) => opponents.has(bot) && !counted.has(bot));
  return {
    seed,
    rules: rules.name,
    ...(isWeighted(rules) && { weighted: true }),
    rounds,
    matches,
    partial: totals.isPartial,
    sandboxed: plan.sandboxed === true,
    standings: ranked.map((one) => standingOf(one, ranked)),
    pairs: totals.pairs.map((pair) => pairReportOf(plan, pair)),
    forfeits: forfeitsOf(results),
    passedOver: plan.entrants.filter(isPassedOver).map(({ name }) => name),
    ...remarks,
  };
}
