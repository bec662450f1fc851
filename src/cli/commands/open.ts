import { whyRefused } from "../../language/refusal.ts";
import { excerpt, toJson } from "../../language/text.ts";
import { decidingWin, judge } from "../../rules/judge.ts";
import { classic, isSign, ruleSets } from "../../rules/rule-sets.ts";
import { openSeal } from "../../seal/seal.ts";
import { resultOf } from "../../terminal/game/view.ts";
import { defineCommand } from "../command.ts";
import { Failure, UsageError } from "../errors.ts";
import { rulesOption, text } from "../options.ts";
import { signArgument } from "../sign-argument.ts";

/** Undoes what a chat does to pasted text: capitals, quotes, spaces and a full stop. */
const unwrap = (pasted: string) => pasted.toLowerCase().replace(/[^a-z0-9-]/g, "");
const isSeal = (word: string) => /^[0-9a-f]{64}$/.test(word);

export const command = defineCommand({
  operands: ["SEAL", "KEY"],
  options: { against: text("SIGN"), rules: rulesOption, json: "flag" },
  describe: (say) => say.open,

  run(context, { against, rules = classic, json }, operands) {
    const { say, output } = context;
    const [first = "", second = ""] = operands.map(unwrap);
    const [seal, key] = isSeal(second) && !isSeal(first) ? [second, first] : [first, second];
    if (!isSeal(seal)) throw new UsageError(say.open.notASeal(excerpt(operands[0] ?? "", 70)));
    const other = against === undefined ? undefined : signArgument(context, rules, against);

    const sign = Object.values(ruleSets)
      .map((any) => openSeal(any, seal, key))
      .find(Boolean);
    if (!sign) throw new Failure(say.open.doesNotFit);
    if (!isSign(rules, sign)) throw new Failure(whyRefused(say, key, { kind: "other-rules", sign }));
    if (json)
      return output.print(toJson({ sign, result: other ? resultOf({ outcome: judge(rules, sign, other) }) : null }));

    output.print(say.open.fits(sign));
    if (!other) return;
    const win = decidingWin(rules, sign, other);
    output.print(win ? say.open[win[0] === sign ? "win" : "lose"](say.why(win)) : say.open.tie);
  },
});
