// Each day, one of the ladder's upper characters has a new trick. The date alone says which.

import type { Trick } from "./trick.ts";
import { tricks } from "./tricks.ts";

export interface Puzzle {
  /** Such as 2027-01-05. */
  readonly day: string;
  readonly opponent: Trick["by"];
  readonly trick: Trick;
}

const dayLength = 24 * 60 * 60 * 1000;

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

function puzzleAt(time: number): Puzzle {
  const trick = tricks.at(Math.floor(time / dayLength) % tricks.length) as Trick;
  return { day: dayAt(time), opponent: trick.by, trick };
}

/** Undefined unless `day` is a real date, written as 2027-01-05. */
export function puzzleOn(day: string): Puzzle | undefined {
  const time = Date.parse(day);
  return Number.isNaN(time) || dayAt(time) !== day ? undefined : puzzleAt(time);
}

/** By the player's own calendar. */
export function todaysPuzzle(): Puzzle {
  const now = new Date();
  return puzzleAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}
