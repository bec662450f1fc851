// Reads saved games back.
import * as v from "valibot";
import { judge, type Outcome, type Rules, ruleSets, type Sign } from "../rules/rules.ts";
import type { PastGame } from "./game.ts";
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

export function entryOf(line: string): Entry {
  try {
    const value: unknown = JSON.parse(line);
    if (v.is(savedRound, value)) return value;
    return v.is(newerRecord, value) ? "newer" : "damaged";
  } catch {
    return "damaged";
  }
}

/** The games played under these rules, oldest first. */
export async function gamesUnder(rules: Rules, entries: AsyncIterable<Entry>): Promise<PastGame[]> {
  const games = new Map<string, [Sign, Sign][]>();
  for await (const entry of entries) {
    if (typeof entry === "string" || entry.rules !== rules.name || !entry.you || !entry.computer) continue;
    const rounds = games.get(entry.game) ?? [];
    rounds.push([entry.you, entry.computer]);
    games.set(entry.game, rounds);
  }
  return [...games.values()];
}
