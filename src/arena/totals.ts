import { getOrCreate } from "../engine/collections.ts";
import { otherSeat, type Seat } from "../engine/rules/rules.ts";
import type { BotForfeit, Note, UnplayableBot } from "./entrant.ts";
import { addReturns, noMoments } from "./estimate.ts";
import { checkpoints, type MatchRecord, returnOf, scoreAfterRound } from "./match-record.ts";
import { type Pair, type Plan, pairsOf } from "./plan.ts";

export interface WorstMatch {
  readonly return: number;
  readonly record: MatchRecord;
}

/** One bot's side of a pair's matches. */
export class SideTotals {
  matchesWon = 0;
  roundsWon = 0;
  /** Includes the rounds that it forfeited. */
  roundsLost = 0;
  /** The rounds won and lost in each match, as `a` and `b`. They say how far the share won can be trusted. */
  readonly wonAndLost = noMoments();
  /** The points of the rounds that its opponent forfeited, when it didn't forfeit too. They are in no return. */
  pointsConceded = 0;
  /** The sum of its scores at each of `checkpoints(rounds)`. */
  readonly curve: number[] = [];
  /** The earliest match with its lowest return. */
  worst: WorstMatch | undefined;
  /** For each reason: how many matches it forfeited, the number of the earliest, and that forfeit. */
  readonly forfeits = new Map<string, { count: number; number: number; first: BotForfeit }>();
  readonly notes = new Map<string, Note>();
}

/** The sum of one pair's matches, in a fixed size. The order in which they are added makes no difference. */
export class PairTotals {
  readonly pair: Pair;
  readonly moments = noMoments();
  readonly sides = [new SideTotals(), new SideTotals()] as const;
  /** The match with the lowest number, in which the bots' habits are counted. */
  first: MatchRecord | undefined;
  readonly #plan: Plan;
  readonly #checkpoints: readonly number[];

  constructor(plan: Plan, pair: Pair) {
    this.pair = pair;
    this.#plan = plan;
    this.#checkpoints = checkpoints(plan.rounds);
  }

  add(record: MatchRecord): void {
    if (!this.first || record.number < this.first.number) this.first = record;
    addReturns(this.moments, this.#addSide(record, 0), this.#addSide(record, 1));
  }

  /** Adds one side of the match, and gives its return. */
  #addSide(record: MatchRecord, seat: Seat): number {
    const { rules, rounds } = this.#plan;
    const { number, sides, leads } = record;
    const { roundsWon, forfeit, notes } = sides[seat];
    const side = this.sides[seat];
    const result = returnOf(record, rules, seat, rounds);
    side.matchesWon += Number(result > 0);
    if (!forfeit) side.pointsConceded -= result + returnOf(record, rules, otherSeat(seat), rounds);
    side.roundsWon += roundsWon;
    const roundsLost = sides[otherSeat(seat)].roundsWon + (forfeit ? rounds - forfeit.round + 1 : 0);
    side.roundsLost += roundsLost;
    addReturns(side.wonAndLost, roundsWon, roundsLost);
    this.#checkpoints.forEach((round, index) => {
      side.curve[index] = (side.curve[index] ?? 0) + scoreAfterRound(record, rules, seat, round, leads[index] ?? 0);
    });
    const { worst } = side;
    const isWorst = !worst || result < worst.return || (result === worst.return && number < worst.record.number);
    if (isWorst) side.worst = { return: result, record };
    for (const note of notes) side.notes.set(note.join(), note);
    if (forfeit) {
      const entry = getOrCreate(side.forfeits, forfeit.reason, () => ({ count: 0, number, first: forfeit }));
      entry.count++;
      if (number < entry.number) Object.assign(entry, { number, first: forfeit });
    }
    return result;
  }
}

/** The totals of each pair that has played. */
export class TournamentTotals {
  matches = 0;
  /** The indexes of the bots that were withdrawn. */
  readonly withdrawn = new Set<number>();
  readonly #plan: Plan;
  readonly #byPair = new Map<string, PairTotals>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  add(pair: Pair, record: MatchRecord): void {
    this.matches++;
    getOrCreate(this.#byPair, pair.join(), () => new PairTotals(this.#plan, pair)).add(record);
  }

  /** Its matches count for nobody. */
  withdraw(index: number): void {
    this.withdrawn.add(index);
    for (const [key, { pair, moments }] of this.#byPair) {
      if (!pair.includes(index)) continue;
      this.matches -= moments.matches;
      this.#byPair.delete(key);
    }
  }

  /** How many matches there will be, if the tournament runs to its end. */
  get matchesPlanned(): number {
    return (
      this.#plan.matches * pairsOf(this.#plan).filter((pair) => !pair.some((bot) => this.withdrawn.has(bot))).length
    );
  }

  get isPartial(): boolean {
    return this.matches < this.matchesPlanned;
  }

  /** In the order of the entrants. */
  get pairs(): PairTotals[] {
    return [...this.#byPair.values()].sort((x, y) => x.pair[0] - y.pair[0] || x.pair[1] - y.pair[1]);
  }
}

/** What a tournament came to. Every report is made from this. */
export interface TournamentResults {
  readonly plan: Plan;
  readonly totals: TournamentTotals;
  /** The bots that would have been ranked. Each is still owed a row, and its feedback. */
  readonly leftOut: readonly UnplayableBot[];
  /** Bots of the field, and whole classes in which none can play. */
  readonly othersLeftOut?: readonly UnplayableBot[];
  /** The seconds that each slow bot took for a move, by its index. */
  readonly slowBots?: ReadonlyMap<number, number>;
}
