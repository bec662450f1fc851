// Reads saved games back.
import * as v from "valibot";
import { obtain } from "../lookup.ts";
import { builtInRules, standardRules } from "../rules/built-in.ts";
import { checkRules, ruleLimits } from "../rules/check.ts";
import { gain, isSign, type Rules, rulesId, type Sign } from "../rules/rules.ts";
import type { PastGame } from "./game.ts";
import { formatVersion, type SavedRound } from "./record.ts";

const common = {
  time: v.string(),
  game: v.string(),
  round: v.pipe(v.number(), v.integer(), v.minValue(1)),
  rules: v.string(),
  opponent: v.string(),
  you: v.nullable(v.string()),
  computer: v.nullable(v.string()),
};
const savedRound = v.pipe(
  v.variant("v", [
    v.object({ v: v.literal(1), ...common }),
    v.object({
      v: v.literal(2),
      ...common,
      rulesId: v.string(),
      points: v.pipe(v.number(), v.integer(), v.minValue(-ruleLimits.points), v.maxValue(ruleLimits.points)),
      definition: v.optional(v.unknown()),
    }),
  ]),
  v.check(({ you, computer }) => (you === null) === (computer === null)),
);
const newerRecord = v.object({ v: v.pipe(v.number(), v.gtValue(formatVersion)) });

/** One of the rule sets that a player has used. */
export interface UsedRules {
  readonly id: string;
  /** Its name, followed by " #2", " #3"… if other rules had that name first. The built-in ones always do. */
  readonly label: string;
  /** Undefined until a line with its definition has been read. */
  rules?: Rules;
}

export interface PastRound {
  readonly saved: SavedRound;
  readonly under: UsedRules;
  readonly gained: number | "foul";
}

export type Entry = PastRound | "damaged" | "newer";

export type Entries = Iterable<Entry> | AsyncIterable<Entry>;

/** Makes the function that reads each line of one file, or each record of one store, oldest first. */
export function createEntryReader(): (line: string | SavedRound) => Entry {
  const builtIn = builtInRules.map((rules) => ({ id: rulesId(rules), label: rules.name, rules }));
  const used = new Map<string, UsedRules>(builtIn.map((entry) => [entry.id, entry]));
  const namesakes = new Map(builtIn.map(({ label }) => [label, 1]));

  function rulesOf(saved: SavedRound): UsedRules | undefined {
    if (saved.v === 1) return builtIn.find(({ label }) => label === saved.rules && label in standardRules);
    const under = obtain(used, saved.rulesId, (): UsedRules => {
      const number = (namesakes.get(saved.rules) ?? 0) + 1;
      namesakes.set(saved.rules, number);
      return { id: saved.rulesId, label: number > 1 ? `${saved.rules} #${number}` : saved.rules };
    });
    if (saved.definition) under.rules ??= checkRules(saved.definition);
    return under;
  }

  return (line) => {
    try {
      const saved: unknown = typeof line === "string" ? JSON.parse(line) : line;
      if (!v.is(savedRound, saved)) return v.is(newerRecord, saved) ? "newer" : "damaged";
      const under = rulesOf(saved);
      if (!under) return "damaged";
      if (saved.you === null || saved.computer === null) return { saved, under, gained: "foul" };
      if (under.rules) return { saved, under, gained: gain(under.rules, saved.you, saved.computer) };
      return saved.v === 2 ? { saved, under, gained: saved.points } : "damaged";
    } catch {
      return "damaged";
    }
  };
}

/** The games played under these rules, oldest first. */
export async function gamesUnder(
  rules: Rules,
  entries: Iterable<PastRound | string> | AsyncIterable<PastRound | string>,
): Promise<PastGame[]> {
  const games = new Map<string, [Sign, Sign][]>();
  for await (const entry of entries) {
    if (typeof entry === "string" || entry.under.id !== rulesId(rules)) continue;
    const { game, you, computer } = entry.saved;
    if (isSign(rules, you) && isSign(rules, computer)) obtain(games, game, () => []).push([you, computer]);
  }
  return [...games.values()];
}
