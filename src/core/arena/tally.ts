import { obtain } from "../lookup.ts";
import type { Seat } from "../rules/rules.ts";
import type { BotForfeit, Note, Refusal } from "./entrant.ts";
import { addReturns, noMoments } from "./estimate.ts";
import type { Pair, Plan } from "./plan.ts";
import { checkpoints, type MatchRecord, returnOf, scoreOf } from "./record.ts";

export interface Worst {
  readonly return: number;
  readonly record: MatchRecord;
}

/** One bot's side of a pair's matches. */
export class SideTally {
  matchesWon = 0;
  roundsWon = 0;
  /** Rounds that it forfeited count. */
  roundsLost = 0;
  /** The sum of its scores at each of `checkpoints(rounds)`. */
  readonly curve: number[] = [];
  /** The earliest match with its lowest return. */
  worst: Worst | undefined;
  /** By reason: how often, and the earliest such match. */
  readonly forfeits = new Map<string, { count: number; number: number; first: BotForfeit }>();
  readonly notes = new Map<string, Note>();
}

/** Any number of one pair's matches, in a fixed size. The order in which they are added makes no difference. */
export class Tally {
  readonly pair: Pair;
  readonly moments = noMoments();
  readonly sides = [new SideTally(), new SideTally()] as const;
  readonly #plan: Plan;
  readonly #marks: readonly number[];

  constructor(plan: Plan, pair: Pair) {
    this.pair = pair;
    this.#plan = plan;
    this.#marks = checkpoints(plan.rounds);
  }

  add(record: MatchRecord): void {
    addReturns(this.moments, this.#addSide(record, 0), this.#addSide(record, 1));
  }

  /** Gives that side's return. */
  #addSide(record: MatchRecord, seat: Seat): number {
    const { rules, rounds } = this.#plan;
    const { number, sides, leads } = record;
    const { roundsWon, forfeit, notes } = sides[seat];
    const side = this.sides[seat];
    const result = returnOf(record, rules, seat, rounds);
    side.matchesWon += Number(result > 0);
    side.roundsWon += roundsWon;
    side.roundsLost += sides[seat ? 0 : 1].roundsWon + (forfeit ? rounds - forfeit.round + 1 : 0);
    this.#marks.forEach((round, index) => {
      side.curve[index] = (side.curve[index] ?? 0) + scoreOf(record, rules, seat, round, leads[index] ?? 0);
    });
    if (!side.worst || (result - side.worst.return || number - side.worst.record.number) < 0)
      side.worst = { return: result, record };
    for (const note of notes) side.notes.set(note.join(), note);
    if (forfeit) {
      const entry = obtain(side.forfeits, forfeit.reason, () => ({ count: 0, number, first: forfeit }));
      entry.count++;
      if (number < entry.number) Object.assign(entry, { number, first: forfeit });
    }
    return result;
  }
}

/** A tournament's tallies, one for each pair that has played. */
export class Tallies {
  matches = 0;
  readonly #plan: Plan;
  readonly #byPair = new Map<string, Tally>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  add(pair: Pair, record: MatchRecord): void {
    this.matches++;
    obtain(this.#byPair, pair.join(), () => new Tally(this.#plan, pair)).add(record);
  }

  /** In the order of the entrants. */
  get pairs(): Tally[] {
    return [...this.#byPair.values()].sort((x, y) => x.pair[0] - y.pair[0] || x.pair[1] - y.pair[1]);
  }
}

/** What a tournament came to. Every report is made from this. */
export interface Results {
  readonly plan: Plan;
  readonly tallies: Tallies;
  readonly leftOut: readonly Refusal[];
}
