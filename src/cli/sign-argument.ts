import { readAnswer } from "../language/answer.ts";
import { whyRefused } from "../language/refusal.ts";
import type { Rules } from "../rules/rule-sets.ts";
import type { Sign } from "../rules/vocabulary.ts";
import type { Context } from "./command.ts";
import { UsageError } from "./errors.ts";

/** A sign given on the command line, in any form that the game's prompt takes. */
export function signArgument({ say, language }: Context, rules: Rules, given: string): Sign {
  const answer = readAnswer(given, { rules, language });
  if (answer.kind === "sign") return answer.sign;
  throw new UsageError(
    `${whyRefused(say, given, answer)} ${say.refusals.typeMove(rules.signs, 1, rules.signs.length)}`,
  );
}
