// The tries that someone has finished at the daily puzzles.

import type { SavedRound } from "../saved/entries.ts";
import { byTime } from "../saved/latest.ts";

interface PuzzleTry {
  readonly day: string;
  /** When it ended. */
  readonly time: string;
  readonly isCleared: boolean;
}

/** By the game's id, so that a try that is heard of twice counts once. */
export type PuzzleTries = Readonly<Record<string, PuzzleTry>>;

/** The try that this round finished, if it finished one at a puzzle. */
export function puzzleTryIn(saved: SavedRound): PuzzleTries | undefined {
  if (saved.v !== 2 || !saved.day || saved.ladder === "playing") return undefined;
  return { [saved.game]: { day: saved.day, time: saved.time, isCleared: saved.ladder === "cleared" } };
}

/** How a day's puzzle has gone. Tries after the one that solved it don't count. */
export function resultOn(tries: PuzzleTries, day: string): { failures: number; isSolved: boolean } {
  const thatDays = Object.values(tries).filter((one) => one.day === day);
  const solvedAt = thatDays.sort(byTime).findIndex(({ isCleared }) => isCleared);
  return solvedAt < 0 ? { failures: thatDays.length, isSolved: false } : { failures: solvedAt, isSolved: true };
}
