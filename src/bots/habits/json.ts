import type { Language } from "../../engine/language/languages.ts";
import { wordsOf } from "../../engine/language/words.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import type { englishHabits } from "../text/en.ts";
import type { HabitOwner } from "../text/phrases.ts";
import type { Habit } from "./habit.ts";

/** A habit as JSON gives it. `label` names its rule set. */
export function habitJson(
  say: typeof englishHabits & { readonly language: Language },
  label: string,
  rules: Rules,
  habit: Habit,
  owner?: HabitOwner,
) {
  const { after, next, from, avoids, times, of } = habit;
  const message = say.habit(habit, wordsOf(rules, say.language), owner);
  return { rules: label, after, next, from, avoids, times, of, message };
}
