// Reads what a game at the terminal needs to know about earlier ones. Each function rejects if the saved games can't be read.
import { existsSync, statSync } from "node:fs";
import type { Rules } from "../../engine/rules/rules.ts";
import type { LadderStanding } from "../ladder/challenge.ts";
import type { Progress } from "../ladder/ladder.ts";
import { type PuzzleTries, puzzleTryIn } from "../ladder/puzzle-tries.ts";
import { gamesUnder, isFreePlay, withRound } from "../saved/entries.ts";
import { Latest } from "../saved/latest.ts";
import type { PastGame } from "../solo.ts";
import { readEntries, savedGamesFile } from "./saved-games.ts";

/** A fixed number, so that a long history doesn't slow a game. */
export const recalledRounds = 900;
/** How much of the end of the file is read first. It is enough unless it is full of ladder tries or old imported rounds. */
const firstTailBytes = 200_000;
/** Matches a line unless it ends with the mark of an old round. Searching for this is much quicker than parsing. */
const notOld = /\}(?<!"old":true\})/;

/** The latest games under these rules, oldest first, except the one with that id. */
export async function recentGames(rules: Rules, except?: string): Promise<PastGame[]> {
  const file = savedGamesFile();
  const size = existsSync(file) ? statSync(file).size : 0;
  for (let bytes = firstTailBytes; size > 0; bytes *= 8) {
    const latest = new Latest(recalledRounds);
    for await (const entry of readEntries(file, { start: Math.max(0, size - bytes), matching: notOld })) {
      if (isFreePlay(entry) && !entry.saved.old) latest.add(entry);
    }
    const rounds = latest.items();
    if (rounds.length === recalledRounds || bytes >= size) return gamesUnder(rules, rounds, except);
  }
  return [];
}

/** Undefined for someone who has never saved a game. */
export async function savedStanding(): Promise<LadderStanding | undefined> {
  const file = savedGamesFile();
  if (!existsSync(file)) return undefined;
  let ladder: Progress = {};
  const puzzles: PuzzleTries = {};
  for await (const entry of readEntries(file, { matching: /"ladder": ?"(cleared|failed)"/ })) {
    if (typeof entry === "string") continue;
    ladder = withRound(ladder, entry);
    Object.assign(puzzles, puzzleTryIn(entry.saved));
  }
  return { ladder, puzzles };
}

export async function hasPlayedReader(): Promise<boolean> {
  for await (const entry of readEntries(savedGamesFile(), { matching: /"opponent": ?"reader"/ })) {
    if (isFreePlay(entry)) return true;
  }
  return false;
}
