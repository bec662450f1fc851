// What a game at the terminal wants to know of earlier ones. Each function rejects if the saved games can't be read.
import { existsSync, statSync } from "node:fs";
import type { Rules } from "../../engine/rules/rules.ts";
import { fileLines } from "../../ui/node/line-splitter.ts";
import type { Progress } from "../ladder/ladder.ts";
import { createEntryReader, gamesUnder, ladderOf, type PastRound, withRound } from "../saved/entries.ts";
import type { PastGame } from "../solo.ts";
import { readEntries, savedGamesFile } from "./saved-games.ts";

/** A fixed number, so that a long history doesn't slow a game. */
const recalledRounds = 900;
/** The ends of the file that are tried in turn. The first is enough unless it is full of tries at the ladder. */
const tailBytes = [200_000, 1_000_000, 5_000_000];

/** The latest games under these rules, oldest first, except the one with that id. */
export async function recentGames(rules: Rules, except?: string): Promise<PastGame[]> {
  const file = savedGamesFile();
  const size = existsSync(file) ? statSync(file).size : 0;
  let rounds: PastRound[] = [];
  for (const bytes of size > 0 ? tailBytes : []) {
    rounds = [];
    for await (const entry of readEntries(file, bytes)) {
      if (typeof entry !== "string" && !ladderOf(entry.saved)) rounds.push(entry);
    }
    if (rounds.length >= recalledRounds || bytes >= size) break;
  }
  return gamesUnder(rules, rounds.slice(-recalledRounds), except);
}

/** Undefined for someone who has never saved a game. */
export async function savedProgress(): Promise<Progress | undefined> {
  const file = savedGamesFile();
  if (!existsSync(file)) return undefined;
  const entryOf = createEntryReader();
  let progress: Progress = {};
  for await (const line of fileLines(file, { matching: /"ladder": ?"(cleared|failed)"/ })) {
    const entry = entryOf(line);
    if (typeof entry !== "string") progress = withRound(progress, entry);
  }
  return progress;
}
