import { readAnswer, whyRefused } from "../core/language/answer.ts";
import type { Rules, Sign } from "../core/rules/rules.ts";
import { type Context, UsageError } from "./command.ts";

/** A sign given on the command line, in any form that the game's prompt takes. */
export function signArgument({ say, language }: Context, rules: Rules, given: string): Sign {
  const answer = readAnswer(given, { rules, language });
  if (answer.kind === "sign") return answer.sign;
  throw new UsageError(
    `${whyRefused(say, given, answer)} ${say.refusals.typeMove(rules.signs, 1, rules.signs.length)}`,
  );
}
