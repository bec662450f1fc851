import { isSign, ruleSets } from "../rules/rule-sets.ts";
import type { Answer } from "./answer.ts";
import type { Catalogue } from "./languages.ts";
import { excerpt } from "./text.ts";

/** Why a typed answer won't do. The caller adds what its own prompt accepts. */
export function whyRefused(say: Catalogue, typed: string, answer: Answer): string {
  if (answer.kind === "ambiguous") return say.refusals.ambiguous(excerpt(typed), answer.candidates);
  if (answer.kind === "other-rules") {
    const others = Object.values(ruleSets).filter((rules) => isSign(rules, answer.sign));
    return say.refusals.otherRules(answer.sign, say.or(others.map((rules) => rules.name)));
  }
  return say.refusals.notUnderstood(excerpt(typed));
}
