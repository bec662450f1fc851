import { counterTo, type Habit, isShift } from "../bots/habits/habit.ts";
import type { Tell } from "../bots/habits/tell.ts";
import type { HabitOwner } from "../engine/language/en.ts";
import { wordsOf } from "../engine/language/words.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { adviceOn } from "./debrief.ts";
import type { GameText } from "./text/game.ts";
import type { StatsText } from "./text/stats.ts";

/** A habit as JSON gives it. `label` names its rule set. */
export function habitJson(
  say: GameText,
  label: string,
  rules: Rules,
  { after, next, times, of }: Habit,
  owner?: HabitOwner,
) {
  const counter = isShift(next)
    ? Object.fromEntries(rules.signs.map((last) => [last, counterTo(rules, next, last)]))
    : counterTo(rules, next);
  return {
    rules: label,
    after,
    next,
    times,
    of,
    counter,
    message: say.habit({ after, next, times, of }, wordsOf(rules, say.language), owner),
  };
}

export function tellJson(say: StatsText, label: string, rules: Rules, tell: Tell | null) {
  if (!tell) return null;
  return { ...habitJson(say, label, rules, tell), established: tell.established, advice: adviceOn(say, rules, tell) };
}
