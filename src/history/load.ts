import { createReadStream, statSync } from "node:fs";
import { createInterface } from "node:readline";
import * as v from "valibot";
import { judge } from "../rules/judge.ts";
import { type Rules, ruleSets } from "../rules/rule-sets.ts";
import type { Outcome, Sign } from "../rules/vocabulary.ts";
import { formatVersion, type SavedRound } from "./record.ts";

const savedRound = v.pipe(
  v.variant(
    "rules",
    Object.values(ruleSets).map(({ name, signs }) =>
      v.object({
        v: v.literal(formatVersion),
        time: v.string(),
        game: v.string(),
        round: v.pipe(v.number(), v.integer(), v.minValue(1)),
        rules: v.literal(name),
        opponent: v.string(),
        you: v.nullable(v.picklist(signs)),
        computer: v.nullable(v.picklist(signs)),
      }),
    ),
  ),
  v.check(({ you, computer }) => (you === null) === (computer === null)),
);
const newerRecord = v.object({ v: v.pipe(v.number(), v.gtValue(formatVersion)) });

export type Entry = SavedRound | "damaged" | "newer";

export function outcomeOf({ rules, you, computer }: SavedRound): Outcome | "foul" {
  return you && computer ? judge(ruleSets[rules], you, computer) : "foul";
}

function entryOf(line: string): Entry {
  try {
    const value: unknown = JSON.parse(line);
    if (v.is(savedRound, value)) return value;
    return v.is(newerRecord, value) ? "newer" : "damaged";
  } catch {
    return "damaged";
  }
}

/** Streams the file, oldest line first, or only its last bytes. A missing file has no entries. */
export async function* readEntries(file: string, lastBytes = Number.POSITIVE_INFINITY): AsyncGenerator<Entry> {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (!size) return;
  const input = createReadStream(file, { start: Math.max(0, size - lastBytes), highWaterMark: 8192 });
  for await (const line of createInterface({ input })) {
    const text = line.trim();
    if (text) yield entryOf(text);
  }
}

/** About 900 rounds. A fixed amount, so that a long history doesn't slow the start of a game. */
const recentBytes = 128 * 1024;

/** The latest games under these rules, each as the player's and the computer's sign for each round. */
export async function recentGames(file: string, rules: Rules): Promise<[Sign, Sign][][]> {
  const games = new Map<string, [Sign, Sign][]>();
  for await (const entry of readEntries(file, recentBytes)) {
    if (typeof entry === "string" || entry.rules !== rules.name || !entry.you || !entry.computer) continue;
    const rounds = games.get(entry.game) ?? [];
    rounds.push([entry.you, entry.computer]);
    games.set(entry.game, rounds);
  }
  return [...games.values()];
}
