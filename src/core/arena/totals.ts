import type { Seat } from "../rules/rules.ts";
import type { BotForfeit } from "./entrant.ts";
import type { Pair } from "./plan.ts";

/** How often one side of a pair forfeited for one reason, with the earliest such match as the example. */
export interface Forfeits extends BotForfeit {
  readonly side: Seat;
  readonly match: number;
  readonly count: number;
}

/**
 * Any number of one pair's matches, from its first bot's side, in a fixed size. Every field is a whole number,
 * so the order in which matches are added makes no difference.
 */
export interface Totals {
  readonly matches: number;
  readonly matchesWon: readonly [number, number];
  /** A forfeit's remaining rounds count for the other side. */
  readonly roundsWon: readonly [number, number];
  /** The sum of the returns, and of their squares. */
  readonly returns: number;
  readonly squares: bigint;
  /** The sum of the running scores at each of `checkpoints(rounds)`. */
  readonly curve: readonly number[];
  readonly forfeits: readonly Forfeits[];
}

export interface Played {
  readonly pair: Pair;
  readonly totals: Totals;
}

export const noTotals: Totals = {
  matches: 0,
  matchesWon: [0, 0],
  roundsWon: [0, 0],
  returns: 0,
  squares: 0n,
  curve: [],
  forfeits: [],
};

/** Up to 50 evenly spaced round numbers, ending with the last. */
export function checkpoints(rounds: number): number[] {
  const count = Math.min(50, rounds);
  return Array.from({ length: count }, (_, index) => Math.round(((index + 1) * rounds) / count));
}

export function addTotals(left: Totals, right: Totals): Totals {
  const forfeits = new Map<string, Forfeits>();
  for (const next of [...left.forfeits, ...right.forfeits].sort((a, b) => a.match - b.match || a.side - b.side)) {
    const earlier = forfeits.get(next.side + next.reason);
    forfeits.set(next.side + next.reason, earlier ? { ...earlier, count: earlier.count + next.count } : next);
  }
  return {
    matches: left.matches + right.matches,
    matchesWon: [left.matchesWon[0] + right.matchesWon[0], left.matchesWon[1] + right.matchesWon[1]],
    roundsWon: [left.roundsWon[0] + right.roundsWon[0], left.roundsWon[1] + right.roundsWon[1]],
    returns: left.returns + right.returns,
    squares: left.squares + right.squares,
    curve: right.curve.map((score, index) => score + (left.curve[index] ?? 0)),
    forfeits: [...forfeits.values()],
  };
}
