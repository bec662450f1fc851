import { anySign, countsOf, HabitCounts, totalTimes } from "../../bots/habits/counts.ts";
import { findHabits } from "../../bots/habits/detect.ts";
import type { Habit, Situation } from "../../bots/habits/habit.ts";
import { findTell, type Tell } from "../../bots/habits/tell.ts";
import { dropOldest, getOrCreate } from "../../engine/collections.ts";
import { shortMenu } from "../../engine/language/answer.ts";
import type { Rules, Sign } from "../../engine/rules/rules.ts";
import type { Progress } from "../ladder/ladder.ts";
import { type Entry, gamesUnder, isFreePlay, ladderOf, withRound } from "../saved/entries.ts";
import { Latest } from "../saved/latest.ts";
import { roundsForTell } from "../solo.ts";
import { maxReplayed, type Readability, readabilityOf } from "./readability.ts";
import { addToTotals, noTotals, type Results, resultsOf, type Totals } from "./totals.ts";
import { Trend } from "./trend.ts";

/** How the player plays under one rule set. */
export interface RuleSetStatistics {
  readonly label: string;
  readonly rules: Rules;
  /** How often each sign was played. */
  readonly signs: readonly (readonly [Sign, number])[];
  readonly habits: readonly Habit[];
  readonly rounds: number;
  /** Null when there is none, or too few rounds for a hunch. */
  readonly tell: Tell | null;
}

export interface Statistics extends Results {
  readonly opponents: readonly (Results & { readonly name: string })[];
  /** A try is won by finding a trick, so only these rounds say whether a lead is luck. */
  readonly outsideLadder: Results;
  /** As `opponents`, but with the tries against each one apart from its other games. */
  readonly record: readonly (Results & { readonly name: string; readonly isTries: boolean })[];
  readonly ladder: Progress;
  readonly byRules: readonly RuleSetStatistics[];
  /** The rule set with the most rounds, which `readability` is about. */
  readonly main: RuleSetStatistics | undefined;
  readonly readability: Readability | null;
  readonly trend: { readonly roundsEach: number; readonly netPer100: readonly number[] };
  readonly damaged: number;
  readonly newer: number;
}

/** What is gathered under one rule set: the habits of all its rounds, and the latest of them. */
const nothingPlayed = (rules: Rules) => ({
  counts: new HabitCounts(rules),
  latest: new Latest(2 * maxReplayed),
});

/** Games played at once interleave their rounds, so the last round of this many recent games is remembered. */
const maxOpenGames = 256;

/** Reads the entries once, in memory that doesn't grow with the number of rounds or games. */
export async function gatherStatistics(entries: Iterable<Entry> | AsyncIterable<Entry>): Promise<Statistics> {
  const skipped = { damaged: 0, newer: 0 };
  let overall = noTotals;
  let ladder: Progress = {};
  const totals = new Map<string, Totals>();
  let outsideLadder = noTotals;
  const tries = new Map<string, Totals>();
  const freePlay = new Map<string, Totals>();
  const played = new Map<string, ReturnType<typeof nothingPlayed>>();
  const games = new Map<string, { situation: Situation; round: number; rules?: Rules }>();
  const trend = new Trend();

  for await (const entry of entries) {
    if (typeof entry === "string") {
      skipped[entry]++;
      continue;
    }
    const { time, you, computer, game, round, opponent } = entry.saved;
    const { label, rules } = entry.under;
    overall = addToTotals(overall, entry);
    ladder = withRound(ladder, entry);
    totals.set(opponent, addToTotals(totals.get(opponent) ?? noTotals, entry));
    const record = ladderOf(entry.saved) ? tries : freePlay;
    record.set(opponent, addToTotals(record.get(opponent) ?? noTotals, entry));
    if (record === freePlay) outsideLadder = addToTotals(outsideLadder, entry);
    if (entry.gained !== "foul") trend.add(time, entry.gained);

    const last = games.get(game);
    const followsLast = last?.round === round - 1 && last.rules === rules;
    let situation = followsLast ? last.situation : {};
    if (rules && you && computer && isFreePlay(entry)) {
      const { counts, latest } = getOrCreate(played, label, () => nothingPlayed(rules));
      situation = counts.add(situation, you, computer);
      latest.add(entry);
    }
    games.set(game, { situation, round, rules });
    dropOldest(games, maxOpenGames);
  }

  const byRules = [...played].map(([label, { counts }]) => statisticsUnder(label, counts, played.size));
  const [main] = [...byRules].sort((a, b) => b.rounds - a.rounds);
  const latest = played.get(main?.label ?? "")?.latest.items() ?? [];
  return {
    ...resultsOf(overall),
    opponents: rowsOf(totals),
    outsideLadder: resultsOf(outsideLadder),
    record: [freePlay, tries]
      .flatMap((record) => rowsOf(record).map((row) => ({ ...row, isTries: record === tries })))
      .sort((a, b) => b.rounds - a.rounds),
    ladder,
    byRules,
    main,
    readability: main ? readabilityOf(main.rules, gamesUnder(main.rules, latest).flat()) : null,
    trend: { roundsEach: trend.spanLength, netPer100: trend.rates() },
    ...skipped,
  };
}

/** The results against each opponent, the most played first. */
const rowsOf = (totals: ReadonlyMap<string, Totals>) =>
  [...totals].map(([name, own]) => ({ name, ...resultsOf(own) })).sort((a, b) => b.rounds - a.rounds);

function statisticsUnder(label: string, counts: HabitCounts, ruleSetCount: number): RuleSetStatistics {
  const { rules } = counts;
  const signRow = counts.row(anySign, {});
  const { rounds } = counts;
  const tell = findTell(counts, ruleSetCount);

  return {
    label,
    rounds,
    tell: rounds >= roundsForTell || tell?.established ? tell : null,
    rules,
    signs: rules.signs.map((sign) => [sign, totalTimes(countsOf(signRow, sign))]),
    habits: findHabits(counts, ruleSetCount),
  };
}

/** Leaves out the signs that were never played, unless the menu is short and there were enough rounds to play them. */
export const signsWorthShowing = ({ signs, rounds }: RuleSetStatistics): RuleSetStatistics["signs"] =>
  signs.filter(([, count]) => count > 0 || (signs.length <= shortMenu && rounds >= roundsForTell));
