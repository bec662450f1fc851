// Rule sets and signs, as they are named on the command line.

import { readAnswer } from "../../engine/language/answer.ts";
import type { Language } from "../../engine/language/languages.ts";
import { builtInRulesNamed, classic } from "../../engine/rules/built-in.ts";
import type { Rules, Sign } from "../../engine/rules/rules.ts";
import { howToMove, whyRefused } from "../refusals.ts";
import { UsageError } from "./command.ts";

/** `given` is a built-in rule set's name, or a file. A fault in the file is a usage error that names its line. */
export async function rulesArgument(language: Language, given = classic.name): Promise<Rules> {
  const builtIn = builtInRulesNamed(given.toLowerCase());
  return builtIn ?? (await import("./rule-file.ts")).readRuleFile(language, given);
}

/** A sign in any form that the game's prompt takes. */
export function signArgument(language: Language, rules: Rules, given: string): Sign {
  const menu = { rules, language };
  const answer = readAnswer(given, menu);
  if (answer.kind === "sign") return answer.sign;
  throw new UsageError(`${whyRefused(given, menu)} ${howToMove(menu)}`);
}
