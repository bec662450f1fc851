import type { Language } from "../../engine/language/languages.ts";
import { wordsOf } from "../../engine/language/words.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import type { englishHabits, HabitOwner } from "../text/en.ts";
import type { Habit } from "./habit.ts";

/** A habit as JSON gives it. `label` names its rule set. */
export function habitJson(
  say: typeof englishHabits & { readonly language: Language },
  label: string,
  rules: Rules,
  { after, next, times, of }: Habit,
  owner?: HabitOwner,
) {
  const message = say.habit({ after, next, times, of }, wordsOf(rules, say.language), owner);
  return { rules: label, after, next, times, of, message };
}
