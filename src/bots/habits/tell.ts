import { sum } from "../../engine/collections.ts";
import { optimalMix } from "../../engine/rules/mix.ts";
import { payoffsOf, type Rules } from "../../engine/rules/rules.ts";
import { countsOf, type HabitCounts, roundsIn, totalTimes } from "./counts.ts";
import { chanceIn, findHabits } from "./detect.ts";
import { type Habit, isShift } from "./habit.ts";
import { findHunches, type Priors } from "./hunch.ts";

/** The player's likeliest habit so far. Until it is `established` it is a hunch, which random play would yield too. */
export interface Tell extends Habit {
  readonly established: boolean;
  /** The player's net points in the rounds in which they kept to it. */
  readonly gained: number;
}

/** The strongest established habit, or else the surest hunch. `ruleSetCount` is as for `findHabits`. */
export function findTell(counts: HabitCounts, ruleSetCount = 1, priors?: Priors): Tell | null {
  const [established] = findHabits(counts, ruleSetCount);
  const habit = established ?? findHunches(counts.rules, counts.rows, priors)[0];
  if (!habit) return null;
  const gained = sum(countsOf(counts.rowOf(habit), habit.next).map((count) => count.gained));
  return { ...habit, established: established !== undefined, gained };
}

/** Whether keeping to the tell has won by more than luck usually gives, so that the player shouldn't be told to stop. */
export function isWinning(rules: Rules, { next, times, gained }: Tell): boolean {
  const isWorthPlaying = isShift(next) || Boolean(optimalMix(rules)[next]);
  return isWorthPlaying && gained >= 1.5 * Math.sqrt(times) * payoffsOf(rules).highest;
}

/** With fewer chances to keep to an earlier tell, a game says nothing about it. */
const minChances = 5;

/** An earlier tell in fresh rounds. It is "gone" at chance or below, "here" from a standard deviation above, and else unclear. */
export function recheck(tell: Habit, counts: HabitCounts): { habit: Habit; state: "gone" | "here" } | undefined {
  const { after, next } = tell;
  const row = counts.rowOf(tell);
  const of = roundsIn(row);
  if (!row || of < minChances) return undefined;
  const times = totalTimes(countsOf(row, next));
  const chance = chanceIn(counts.rules, row, next);
  const habit = { after, next, times, of };
  if (times <= Math.round(of * chance)) return { habit, state: "gone" };
  return times >= of * chance + Math.sqrt(of * chance * (1 - chance)) ? { habit, state: "here" } : undefined;
}
