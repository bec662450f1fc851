import type { HabitCounts } from "../../core/habits/counts.ts";
import { findTell } from "../../core/habits/tell.ts";
import type { Language } from "../../core/language/languages.ts";
import { statsText } from "../../core/language/stats.ts";
import { tellJson } from "../../core/solo/habit-json.ts";

/** A game's tell, as its `final` event gives it. */
export function finalTell(language: Language, counts: HabitCounts): object | null {
  return tellJson(statsText[language], counts.rules.name, counts.rules, findTell(counts));
}
