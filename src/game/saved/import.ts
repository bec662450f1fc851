// Adding the rounds of another saved-games file, in the terminal and on the page alike.

import { joinWords } from "../../engine/strings.ts";
import type { StatsText } from "../text/stats.ts";
import type { Entry, PastRound, SavedRound } from "./entries.ts";

export const maxImportMegabytes = 50;

/** What makes two records the same round, wherever they are stored. */
export const roundKey = ({ time, game, round }: SavedRound): [string, string, number] => [time, game, round];

/** The rounds among the entries, each once, by their keys as text. */
export function distinctRounds(entries: readonly Entry[]): Map<string, PastRound> {
  const rounds = entries.filter((entry) => typeof entry !== "string");
  return new Map(rounds.map((round) => [roundKey(round.saved).join(), round]));
}

/** Whether a file's entries show it to be saved games, of this version or a later one. */
export const holdsRounds = (entries: readonly Entry[]): boolean => entries.some((entry) => entry !== "damaged");

export function describeImport({ stats }: StatsText, entries: readonly Entry[], added: number): string {
  const count = (kind: Entry) => entries.filter((entry) => entry === kind).length;
  const damaged = count("damaged");
  const newer = count("newer");
  const known = entries.length - damaged - newer - added;
  return joinWords(stats.imported(added, known), damaged + newer > 0 && stats.skipped(damaged, newer));
}
