import { maxBy, sum } from "../../engine/collections.ts";
import { optimalMix } from "../../engine/rules/mix.ts";
import { payoffsOf, type Rules, type Sign } from "../../engine/rules/rules.ts";
import { countsKeeping, countsOf, type HabitCounts, roundsIn, totalTimes } from "./counts.ts";
import { chanceIn, findHabits } from "./detect.ts";
import { type Habit, isShift, type Situation, signsMeant, timesKept } from "./habit.ts";
import { findHunches, type Priors } from "./hunch.ts";

/** The player's likeliest habit so far. Until it is `established` it is only a hunch, and could be chance. */
export interface Tell extends Habit {
  readonly established: boolean;
  /** The player's net points in the rounds in which they kept to it. */
  readonly gained: number;
  /** A situation that the player was really in, and the sign that the habit has them play, or avoid, there. */
  readonly example: { readonly situation: Situation; readonly sign: Sign };
}

/** The strongest established habit, or else the surest hunch. `ruleSetCount` is as for `findHabits`. */
export function findTell(counts: HabitCounts, ruleSetCount = 1, priors?: Priors): Tell | null {
  const [established] = findHabits(counts, ruleSetCount);
  const habit = established ?? findHunches(counts.rules, counts.rows, priors)[0];
  return habit ? asTell(counts, habit, established !== undefined) : null;
}

/** The player must have kept to the habit at least once in these counts. */
function asTell(counts: HabitCounts, habit: Habit, established: boolean): Tell {
  const kept = countsKeeping(counts.rowOf(habit), habit);
  const { situation, sign } = maxBy(
    kept.flatMap(({ cells }) => cells),
    ({ times }) => times,
  );
  const [avoided = sign] = habit.avoids ? signsMeant(counts.rules, habit.next, situation[habit.from ?? "played"]) : [];
  return {
    ...habit,
    established,
    gained: sum(kept.map(({ gained }) => gained)),
    example: { situation, sign: avoided },
  };
}

/** Whether keeping to the tell has won by more than luck usually gives, so that the player shouldn't be told to stop. */
export function isWinning(rules: Rules, tell: Tell): boolean {
  const isWorthPlaying = tell.avoids || isShift(tell.next) || Boolean(optimalMix(rules)[tell.next]);
  return isWorthPlaying && tell.gained >= 1.5 * Math.sqrt(timesKept(tell)) * payoffsOf(rules).highest;
}

/** With fewer chances to keep to an earlier tell, a game says nothing about it. */
const minChances = 5;

/** An earlier tell, counted afresh in a new game. One that is still here is a hunch, as far as that game shows. */
export type Recheck = { state: "gone"; habit: Habit } | { state: "here"; habit: Tell };

/**
 * Checks an earlier tell against a new game's counts. It is "gone" if it was kept no more often than chance, and still
 * "here" from one standard deviation above chance. In between, the result is undefined.
 */
export function recheck(tell: Habit, counts: HabitCounts): Recheck | undefined {
  const row = counts.rowOf(tell);
  const of = roundsIn(row);
  if (!row || of < minChances) return undefined;
  const { after, next, from, avoids } = tell;
  const habit = { after, next, from, avoids, times: totalTimes(countsOf(row, next)), of };
  const chance = chanceIn(counts.rules, row, habit);
  const kept = timesKept(habit);
  if (kept <= Math.round(of * chance)) return { habit, state: "gone" };
  const isHere = kept >= of * chance + Math.sqrt(of * chance * (1 - chance));
  return isHere ? { habit: asTell(counts, habit, false), state: "here" } : undefined;
}
