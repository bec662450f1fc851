// What the owl believes about a player. Its remarks, its card and what is shared are all drawn from this.

import { countGame, type HabitCounts } from "../../bots/habits/counts.ts";
import { findTell, isWinning, type Recheck, recheck, type Tell } from "../../bots/habits/tell.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { type PastGame, roundsForTell } from "../solo.ts";

/** How many of the player's signs the owl guessed. */
export interface Guesses {
  readonly right: number;
  readonly of: number;
  /** How many the best blind guess would get, against the optimal mix. It is a whole number. */
  readonly byChance: number;
}

export interface Belief {
  /** What the player has done in this game. */
  readonly counts: HabitCounts;
  readonly tell: Tell | null;
  /** Whether the tell's counts take in earlier games too. */
  readonly spansGames: boolean;
  /** The tell of the last long game, and what this game says of it. */
  readonly last?: { readonly tell: Tell; readonly check: Recheck | undefined };
  /** Only in a game against the owl. */
  readonly guesses?: Guesses;
}

/** The tell of the last long game, unless it was winning. */
export function lastTell(rules: Rules, past: readonly PastGame[]): Tell | null {
  const lastGame = past.filter((game) => game.length >= roundsForTell).at(-1);
  const tell = lastGame && findTell(countGame(rules, lastGame));
  return tell && !isWinning(rules, tell) ? tell : null;
}

/**
 * The tell is the first of these that there is: a habit that this game establishes; the tell in `remembered`, unless this
 * game shows that it has gone; a hunch from this game; the last long game's tell, if it still shows.
 * `remembered` counts earlier games together with this one.
 */
export function believe(counts: HabitCounts, previous: Tell | null, remembered?: HabitCounts): Belief {
  const last = previous ? { tell: previous, check: recheck(previous, counts) } : undefined;
  const own = findTell(counts);
  const lasting = remembered && !own?.established && findTell(remembered);
  if (lasting && recheck(lasting, counts)?.state !== "gone") return { counts, tell: lasting, spansGames: true, last };
  const stillHere = last?.check?.state === "here" ? last.check.habit : null;
  return { counts, tell: own ?? stillHere, spansGames: false, last };
}
