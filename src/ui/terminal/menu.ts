import type { Menu } from "../../engine/language/answer.ts";
import { wordsOf } from "../../engine/language/words.ts";
import { commonText } from "../text/common.ts";
import type { Display } from "./display.ts";
import { paragraph, wrap } from "./layout.ts";
import { whoBeatsWhom } from "./who-beats-whom.ts";

/** The signs with their numbers. With `digits`, only those whose numbers start so. Cut to `maxLines`, if need be. */
export function menuLines(
  { rules, language, first }: Required<Menu>,
  display: Display,
  digits = "",
  maxLines = Number.POSITIVE_INFINITY,
): string[] {
  const { name } = wordsOf(rules, language);
  // No-break spaces keep each number with its name while wrapping.
  const entries = rules.signs
    .map((sign, index) => `[${index + first}] ${name(sign)}`.replaceAll(" ", "\u00a0"))
    .filter((entry) => entry.startsWith(`[${digits.replace(/^0+/, "")}`));
  const all = wrap(entries.join("  "), display.columns).map((line) => line.replaceAll("\u00a0", " "));
  const shown = all.length > maxLines ? [...all.slice(0, maxLines - 1), "…"] : all;
  return shown.map(display.colours.cyan);
}

/** What typing "?" shows: who beats whom, and how to type a move. */
export function helpLines(menu: Required<Menu>, display: Display): string[] {
  return [...whoBeatsWhom(menu, display), ...paragraph(commonText[menu.language].round.howToType, display.columns)];
}
