import type { HabitCounts } from "../../bots/habits/counts.ts";
import { findTell } from "../../bots/habits/tell.ts";
import type { Language } from "../../engine/language/languages.ts";
import { tellJson } from "../tell-json.ts";
import { statsText } from "../text/stats.ts";

/** A game's tell, as its `final` event gives it. */
export function finalTell(language: Language, counts: HabitCounts): object | null {
  return tellJson(statsText[language], counts.rules.name, counts.rules, findTell(counts));
}
