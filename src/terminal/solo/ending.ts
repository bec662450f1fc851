// The end of a long game. It is loaded only then.

import type { Tally } from "../../core/habits/tally.ts";
import { findTell } from "../../core/habits/tell.ts";
import type { Language } from "../../core/language/languages.ts";
import { statsText } from "../../core/language/stats.ts";
import { debrief, tellJson } from "../../core/solo/debrief.ts";
import type { Display } from "../display.ts";
import { tellLines } from "../stats-screen.ts";
import type { GameSetup } from "./view.ts";

export function finalTell(language: Language, tally: Tally): object | null {
  return tellJson(statsText[language], tally.rules.name, tally.rules, findTell(tally));
}

export function debriefLines({ menu, opponent = "random" }: GameSetup, display: Display, tally: Tally): string[] {
  const say = statsText[menu.language];
  return tellLines(say, display, debrief(say, tally, opponent));
}
