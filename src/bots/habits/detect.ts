// Finds the habits that stand out from chance. docs/game/saved-games.md describes the test.

import { getOrCreate, sum } from "../../engine/collections.ts";
import { optimalMix } from "../../engine/rules/mix.ts";
import { cachedPerRules, type Rules, type Sign } from "../../engine/rules/rules.ts";
import {
  type Cell,
  type Count,
  countsOf,
  type Family,
  families,
  type HabitCounts,
  type Row,
  responsesOf,
  roundsIn,
  totalTimes,
} from "./counts.ts";
import { falseAlarmOdds, logEvidence } from "./evidence.ts";
import { type Habit, type HabitResponse, type Situation, signsMeant } from "./habit.ts";

/**
 * Gives the function for how often a player with no habits gives a response. That player follows the optimal mix, except
 * that every sign gets at least half an even share, so that trying a poor one now and then isn't called a habit.
 */
const chanceUnder = cachedPerRules((rules) => {
  const mix = optimalMix(rules);
  const cache = new Map<string, number>();
  const share = (sign: Sign) => Math.max(mix[sign] ?? 0, 0.5 / rules.signs.length);
  return (next: HabitResponse, last: Sign | undefined) =>
    getOrCreate(cache, `${last} ${next}`, () => sum(signsMeant(rules, next, last).map(share)));
});

/** How often a player with no habits would have given this response, in the row's rounds. */
export function chanceIn(rules: Rules, row: Row, next: HabitResponse): number {
  const chanceOf = chanceUnder(rules);
  return sum([...row.counts.values()].map(({ last, times }) => times * chanceOf(next, last))) / roundsIn(row);
}

/** A habit that may stand out from chance. */
interface Finding {
  readonly habit: Habit;
  /** The rounds in which the player kept to it. */
  readonly hits: readonly Count[];
  /** The log of how far its evidence exceeds what is required, if that many of the hits are ignored. 0 just passes. */
  strength(ignoredHits: number): number;
}

const strongestFirst = (findings: Finding[]) => findings.sort((a, b) => b.strength(0) - a.strength(0));

/** The allowance for false alarms is split among the rule sets, then the families, then each family's habits. */
function requiredEvidence(rules: Rules, family: Family, ruleSetCount: number): number {
  let habitsInFamily = responsesOf(rules, family).length;
  for (const field of family.fields)
    habitsInFamily *= field === "outcome" || field === "shift" ? 3 : rules.signs.length;
  return Math.log(falseAlarmOdds * Math.max(2, ruleSetCount) * families.length * habitsInFamily);
}

/** The row's response that most stands out from chance, if it stands out enough. */
function strongestIn(rules: Rules, row: Row, ruleSetCount: number): Finding | undefined {
  const chanceOf = chanceUnder(rules);
  const required = requiredEvidence(rules, row.family, ruleSetCount);
  const of = roundsIn(row);
  const given = new Set([...row.counts.values()].flatMap(({ next }) => next ?? []));
  const findings = [...given].map((next): Finding => {
    const hits = countsOf(row, next);
    const times = totalTimes(hits);
    function strength(ignoredHits: number): number {
      const shareCounted = 1 - ignoredHits / times;
      const won = hits.map((hit) => [1 / chanceOf(next, hit.last), hit.times * shareCounted] as const);
      const lost = [0, of - times] as const;
      return logEvidence([...won, lost]) - required;
    }
    return { habit: { after: row.after, next, times, of }, hits, strength };
  });
  return strongestFirst(findings.filter(({ strength }) => strength(0) >= 0))[0];
}

/**
 * The habits that stand out from chance, strongest first, without those that rest on the rounds of a stronger one.
 * `ruleSetCount` is the number of rule sets under which this player's habits are being looked for.
 */
export function findHabits(counts: HabitCounts, ruleSetCount = 1): Habit[] {
  const rows = counts.rows.sort((a, b) => families.indexOf(a.family) - families.indexOf(b.family));
  const findings = rows.flatMap((row) => strongestIn(counts.rules, row, ruleSetCount) ?? []);
  const explained = new Set<Cell>();
  const habits: Habit[] = [];
  for (const { habit, hits, strength } of strongestFirst(findings)) {
    const cells = hits.flatMap((hit) => hit.cells);
    const explainedHits = totalTimes(cells.filter((cell) => explained.has(cell)));
    if (strength(explainedHits) < 0) continue;
    for (const cell of cells) explained.add(cell);
    habits.push(habit);
  }
  return habits;
}

/** The most reliable habit that stands out from chance, applies now, and points to `expected`. */
export function habitPointingTo(counts: HabitCounts, now: Situation, expected: Sign): Habit | undefined {
  const meant = (habit: Habit) => signsMeant(counts.rules, habit.next, now.played);
  const reliability = (habit: Habit) => habit.times / habit.of / meant(habit).length;
  return counts
    .rowsFor(now)
    .flatMap((row) => strongestIn(counts.rules, row, 1)?.habit ?? [])
    .filter((habit) => meant(habit).includes(expected))
    .sort((a, b) => reliability(b) - reliability(a))[0];
}
