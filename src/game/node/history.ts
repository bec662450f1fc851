// Reads what a game at the terminal needs to know about earlier ones. Each function rejects if the saved games can't be read.
import { existsSync, statSync } from "node:fs";
import type { Rules } from "../../engine/rules/rules.ts";
import { fileLines } from "../../ui/node/line-splitter.ts";
import type { Progress } from "../ladder/ladder.ts";
import { createEntryReader, gamesUnder, ladderOf, type PastRound, withRound } from "../saved/entries.ts";
import { Latest } from "../saved/latest.ts";
import type { PastGame } from "../solo.ts";
import { readEntries, savedGamesFile } from "./saved-games.ts";

/** A fixed number, so that a long history doesn't slow a game. */
const recalledRounds = 900;
/** How much of the end of the file is read first. It is enough unless it is full of ladder tries or imported rounds. */
const firstTailBytes = 200_000;

/** The latest games under these rules, oldest first, except the one with that id. */
export async function recentGames(rules: Rules, except?: string): Promise<PastGame[]> {
  const file = savedGamesFile();
  const size = existsSync(file) ? statSync(file).size : 0;
  for (let bytes = firstTailBytes; size > 0; bytes *= 8) {
    const latest = new Latest<{ time: string; entry: PastRound }>(recalledRounds);
    // A round that was played here is later than all before it in the file, so enough of those ends the search.
    let playedHere = 0;
    for await (const entry of readEntries(file, bytes)) {
      if (typeof entry === "string" || ladderOf(entry.saved)) continue;
      latest.add({ time: entry.saved.time, entry });
      if (!entry.saved.imported) playedHere++;
    }
    const entries = latest.items().map(({ entry }) => entry);
    if (playedHere >= recalledRounds || bytes >= size) return gamesUnder(rules, entries, except);
  }
  return [];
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
