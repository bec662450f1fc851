import type { HabitCounts } from "../bots/habits/counts.ts";
import { habitJson } from "../bots/habits/json.ts";
import { findTell, type Tell } from "../bots/habits/tell.ts";
import type { Language } from "../engine/language/languages.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { adviceOn } from "./debrief.ts";
import { type StatsText, statsText } from "./text/stats.ts";

export function tellJson(say: StatsText, label: string, rules: Rules, tell: Tell | null) {
  if (!tell) return null;
  return { ...habitJson(say, label, rules, tell), established: tell.established, advice: adviceOn(say, rules, tell) };
}

/** A game's tell, as its `final` event gives it. */
export const finalTell = (language: Language, counts: HabitCounts) =>
  tellJson(statsText[language], counts.rules.name, counts.rules, findTell(counts));
