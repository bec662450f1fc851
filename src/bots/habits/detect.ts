// Finds the habits that stand out from chance. evidence.ts has the test.

import { getOrCreate, sum } from "../../engine/collections.ts";
import { optimalMix } from "../../engine/rules/mix.ts";
import { cachedPerRules, type Rules, type Sign } from "../../engine/rules/rules.ts";
import {
  anyShift,
  type Cell,
  countsKeeping,
  countsOf,
  type Family,
  families,
  type HabitCounts,
  habitsIn,
  type Row,
  responsesOf,
  totalTimes,
} from "./counts.ts";
import { type Bet, falseAlarmOdds, logEvidence } from "./evidence.ts";
import {
  type Habit,
  type HabitResponse,
  isCircular,
  type Shift,
  type Situation,
  signsExpected,
  signsMeant,
  timesKept,
} from "./habit.ts";

/**
 * For one rule set, the chance that a player of the optimal mix keeps to a habit in a round. `last` is the sign that a
 * shift starts from. The chance is never taken as less than half an even share for each sign, so that trying a poor
 * sign now and then isn't called a habit.
 */
const chanceUnder = cachedPerRules((rules) => {
  const mix = optimalMix(rules);
  const least = 0.5 / rules.signs.length;
  const cache = new Map<HabitResponse, Map<Sign | undefined, { giving: number; avoiding: number }>>();
  function chancesOf(next: HabitResponse, last: Sign | undefined) {
    const shares = signsMeant(rules, next, last).map((sign) => mix[sign] ?? 0);
    return { giving: sum(shares.map((share) => Math.max(share, least))), avoiding: Math.max(1 - sum(shares), least) };
  }
  return ({ next, avoids }: Habit, last: Sign | undefined): number => {
    const byLast = getOrCreate(cache, next, () => new Map());
    const chances = getOrCreate(byLast, last, () => chancesOf(next, last));
    return avoids ? chances.avoiding : chances.giving;
  };
});

/** The share of the row's rounds in which chance alone would have kept to the habit. */
export function chanceIn(rules: Rules, row: Row, habit: Habit): number {
  const chanceOf = chanceUnder(rules);
  return sum(row.counts.map(({ last, times }) => times * chanceOf(habit, last))) / habit.of;
}

/** The allowance for false alarms is split among the rule sets, then the families, then each family's habits. */
function requiredEvidence(rules: Rules, family: Family, ruleSetCount: number): number {
  let habitsInFamily = responsesOf(rules, family).length * (family.mayAvoid ? 2 : 1);
  for (const field of family.fields)
    habitsInFamily *= field === "outcome" || field === "shift" ? 3 : rules.signs.length;
  return Math.log(falseAlarmOdds * Math.max(2, ruleSetCount) * families.length * habitsInFamily);
}

/** For each cell, how many times likelier than chance it is, given the habits that have already been found. */
type Explained = ReadonlyMap<Cell, number>;

/** The log of how far a habit's evidence exceeds what is required. It stands out from chance at 0 or more. */
function strengthOf(rules: Rules, row: Row, habit: Habit, ruleSetCount: number, explained?: Explained): number {
  const won = countsKeeping(row, habit).flatMap(({ last, times, cells }): Bet[] => {
    const payout = 1 / chanceUnder(rules)(habit, last);
    if (!explained) return [[payout, times]];
    const discounted = cells.map((cell): Bet => [payout / (explained.get(cell) ?? 1), cell.times]);
    return [...discounted, [payout, times - totalTimes(cells)]];
  });
  const lost: Bet = [0, habit.of - timesKept(habit)];
  return logEvidence([...won, lost]) - requiredEvidence(rules, row.family, ruleSetCount);
}

/** The habits in these rows that stand out from chance, strongest first, and among equals the simplest first. */
function standingOut(rules: Rules, rows: readonly Row[], ruleSetCount: number) {
  const findings = rows.flatMap((row) =>
    habitsIn(rules, row)
      .filter((habit) => timesKept(habit) / habit.of > chanceIn(rules, row, habit))
      .map((habit) => ({ row, habit, strength: strengthOf(rules, row, habit, ruleSetCount) })),
  );
  // Going round in a circle is often a side effect of answering the opponent, so it comes last among equals.
  const goesRound = ({ next, from }: Habit) => Number(!from && (next === "up" || next === "down"));
  // Rounding keeps floating-point error from deciding between equals.
  return findings
    .filter(({ strength }) => strength >= 0)
    .sort((a, b) => Math.round(1e6 * (b.strength - a.strength)) || goesRound(a.habit) - goesRound(b.habit));
}

/** Whether the player always answered the opponent in one way, and also always went round in a circle. */
function isAlsoCircle(counts: HabitCounts, { from, times, of }: Habit): boolean {
  const ownShifts = counts.row(anyShift, {});
  const alwaysMoved = (next: Shift) => totalTimes(countsOf(ownShifts, next)) === of;
  return from === "faced" && times === of && isCircular(counts.rules) && (alwaysMoved("up") || alwaysMoved("down"));
}

/**
 * The habits that stand out from chance, strongest first, leaving out any that stronger ones account for.
 * `ruleSetCount` is the number of rule sets under which this player's habits are being looked for.
 * `mayCount` rules a habit out before it can account for another.
 */
export function findHabits(counts: HabitCounts, ruleSetCount = 1, mayCount = (_habit: Habit) => true): Habit[] {
  const { rules } = counts;
  const explained = new Map<Cell, number>();
  const habits: Habit[] = [];
  for (const { row, habit } of standingOut(rules, counts.rows, ruleSetCount)) {
    if (strengthOf(rules, row, habit, ruleSetCount, explained) < 0 || !mayCount(habit)) continue;
    habits.push(isAlsoCircle(counts, habit) ? { ...habit, isAlsoCircle: true } : habit);
    const timesLikelier = timesKept(habit) / habit.of / chanceIn(rules, row, habit);
    for (const cell of countsKeeping(row, habit).flatMap(({ cells }) => cells)) {
      explained.set(cell, Math.max(timesLikelier, explained.get(cell) ?? 1));
    }
  }
  return habits;
}

/** The most reliable habit that stands out from chance, applies now, and points to `expected`. */
export function habitPointingTo(counts: HabitCounts, now: Situation, expected: Sign): Habit | undefined {
  const signsOf = (habit: Habit) => signsExpected(counts.rules, habit, now);
  const reliability = (habit: Habit) => timesKept(habit) / habit.of / signsOf(habit).length;
  return standingOut(counts.rules, counts.rowsFor(now), 1)
    .map(({ habit }) => habit)
    .filter((habit) => signsOf(habit).includes(expected))
    .sort((a, b) => reliability(b) - reliability(a))[0];
}
