// What to say when a typed line isn't a move.

import {
  lastNumber,
  type Menu,
  nearMiss,
  readAnswer,
  shortMenu,
  signOfName,
  simplify,
  withoutChatMarks,
} from "../engine/language/answer.ts";
import { wordsOf } from "../engine/language/words.ts";
import { builtInRules, classic } from "../engine/rules/built-in.ts";
import { excerpt, joinWords } from "../engine/strings.ts";
import { commonText } from "./text/common.ts";

/** Why a typed line won't do. The caller adds what its own prompt accepts. */
export function whyRefused(typed: string, menu: Menu): string {
  const { rules, language = "en" } = menu;
  const { refusals, or } = commonText[language];
  const { name } = wordsOf(rules, language);
  const answer = readAnswer(typed, menu);
  if (answer.kind === "ambiguous") return refusals.ambiguous(excerpt(typed), answer.candidates.map(name));

  const simple = withoutChatMarks(simplify(typed));
  const otherRules = builtInRules.filter((other) => signOfName(simple, other));
  const otherSign = otherRules[0] && signOfName(simple, otherRules[0]);
  if (otherSign && answer.kind !== "sign") {
    const ruleNames = otherRules.map((other) => other.name);
    return refusals.otherRules(wordsOf(classic, language).inSentence(otherSign), or(ruleNames));
  }
  const meant = answer.kind === "unknown" && nearMiss(rules, simple);
  return joinWords(refusals.notUnderstood(excerpt(typed)), meant && refusals.didYouMean(name(meant)));
}

/** What a prompt for a move accepts. */
export function howToMove(menu: Menu): string {
  const { rules, language = "en", first = 1 } = menu;
  const names = rules.signs.length > shortMenu ? [] : rules.signs.map(wordsOf(rules, language).name);
  return commonText[language].refusals.typeMove(names, first, lastNumber(menu));
}
