// Checks saved rounds, of any format, and works out which rules each was played under.
import * as v from "valibot";
import { getOrCreate, lookUp } from "../../engine/collections.ts";
import { builtInRules, classic, spock } from "../../engine/rules/built-in.ts";
import { checkRules } from "../../engine/rules/check.ts";
import { ruleLimits } from "../../engine/rules/rule-value.ts";
import { gain, isSign, type Rules, rulesId, type Sign } from "../../engine/rules/rules.ts";
import { type Progress, withTry } from "../ladder/ladder.ts";
import { type PastGame, roundsForTell } from "../solo.ts";

/** The 30th of February has the form of a date. */
const isOnRealDay = (time: string) => new Date(time.slice(0, 10)).getUTCDate() === Number(time.slice(8, 10));

const common = {
  time: v.pipe(v.string(), v.isoTimestamp(), v.check(isOnRealDay)),
  /** The same for every round of a game, since games played at once interleave their lines. */
  game: v.string(),
  round: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** The rule set's name. */
  rules: v.string(),
  opponent: v.string(),
  /** Both signs are null for a foul. */
  you: v.nullable(v.string()),
  computer: v.nullable(v.string()),
  /** Set by `rps stats --import` on each round that the reader won't recall, so that it can skip them unread. */
  old: v.optional(v.boolean()),
};
const savedRound = v.pipe(
  v.variant("v", [
    v.object({ v: v.literal(1), ...common }),
    v.object({
      v: v.literal(2),
      ...common,
      rulesId: v.string(),
      /** The player's gain, so that the round counts even if the line with its rules is damaged. */
      points: v.pipe(v.number(), v.integer(), v.minValue(-ruleLimits.points), v.maxValue(ruleLimits.points)),
      definition: v.optional(v.unknown()),
      /** In a try at the ladder, how it stands after this round. */
      ladder: v.optional(v.string()),
      /** In a try at a daily puzzle, the puzzle's date. */
      day: v.optional(v.string()),
    }),
  ]),
  v.check(({ you, computer }) => (you === null) === (computer === null)),
);
const newerRecord = v.object({ v: v.pipe(v.number(), v.gtValue(2)) });

export type SavedRound = Readonly<v.InferOutput<typeof savedRound>>;

/** Undefined unless the round is part of a try at the ladder. */
export const ladderOf = (saved: SavedRound): string | undefined => (saved.v === 2 ? saved.ladder : undefined);

/** The progress on the ladder, with one more saved round. A daily puzzle is no part of it. */
export const withRound = (progress: Progress, { saved }: PastRound): Progress =>
  "day" in saved && saved.day ? progress : withTry(progress, saved.opponent, ladderOf(saved));

/** One of the rule sets that a player has used. */
interface UsedRules {
  readonly id: string;
  /** Its name, followed by " #2", " #3"… if other rules had that name first. A built-in set is never numbered. */
  readonly label: string;
  /** Undefined until a line with its definition has been read. */
  rules?: Rules;
}

/** A saved round that has been checked. */
export interface PastRound {
  readonly saved: SavedRound;
  readonly under: UsedRules;
  /** The player's gain. */
  readonly gained: number | "foul";
}

/** One line of a saved-games file. "newer" is in a format that this version doesn't know. */
export type Entry = PastRound | "damaged" | "newer";

/** Whether the entry is a round from outside the ladder. A try is played to a trick, so it says nothing of the player's habits. */
export const isFreePlay = (entry: Entry | "utf16"): entry is PastRound =>
  typeof entry !== "string" && !ladderOf(entry.saved);

/** Makes the function that reads each line of one file, or each record of one store, oldest first. */
export function createEntryReader(): (line: string | SavedRound) => Entry {
  const byId = new Map<string, UsedRules>();
  const setsByName = new Map<string, number>();
  for (const rules of builtInRules) {
    byId.set(rulesId(rules), { id: rulesId(rules), label: rules.name, rules });
    setsByName.set(rules.name, 1);
  }

  function rulesOf(saved: SavedRound): UsedRules | undefined {
    if (saved.v === 1) {
      // Format 1 gives only the name, and was written only under these two sets.
      const rules = lookUp({ classic, spock }, saved.rules);
      return rules && byId.get(rulesId(rules));
    }
    const under = getOrCreate(byId, saved.rulesId, (): UsedRules => {
      const number = (setsByName.get(saved.rules) ?? 0) + 1;
      setsByName.set(saved.rules, number);
      return { id: saved.rulesId, label: number > 1 ? `${saved.rules} #${number}` : saved.rules };
    });
    if (saved.definition) under.rules ??= checkRules(saved.definition);
    return under;
  }

  return (line) => {
    // Every record is an object with a version. This spares a file of something else a slow, failed parse of each line.
    if (typeof line === "string" && !(line.includes("{") && line.includes('"v"'))) return "damaged";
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

/** The games played under these rules, in the entries' order, without the tries at the ladder, or the game with the id `except`. */
export function gamesUnder(rules: Rules, entries: readonly Entry[], except?: string): PastGame[] {
  const games = new Map<string, [Sign, Sign][]>();
  for (const entry of entries.filter(isFreePlay)) {
    const { game, you, computer } = entry.saved;
    if (entry.under.id !== rulesId(rules) || game === except) continue;
    if (isSign(rules, you) && isSign(rules, computer)) getOrCreate(games, game, () => []).push([you, computer]);
  }
  return [...games.values()];
}

/** The rounds of the latest game that was long enough to have a tell, if any was. The entries must be oldest first. */
export function lastLongGame(entries: readonly Entry[]): PastRound[] {
  const games = new Map<string, PastRound[]>();
  let last: PastRound[] = [];
  for (const entry of entries) {
    if (!isFreePlay(entry) || entry.gained === "foul") continue;
    const rounds = getOrCreate(games, entry.saved.game, () => []);
    rounds.push(entry);
    if (rounds.length >= roundsForTell) last = rounds;
  }
  return last;
}
