import { whyRefused } from "../../core/language/answer.ts";
import { friendsText } from "../../core/language/friends.ts";
import { excerpt, toJson } from "../../core/language/text.ts";
import { classic, decidingWin, isSign, judge, ruleSets } from "../../core/rules/rules.ts";
import { openSeal } from "../../core/seal.ts";
import { resultOf } from "../../core/solo/game.ts";
import { defineCommand, Failure, UsageError } from "../command.ts";
import { rulesOption, text } from "../options.ts";
import { signArgument } from "../rules-argument.ts";

/** Undoes what a chat does to pasted text: capitals, quotes, spaces and a full stop. */
const unwrap = (pasted: string) => pasted.toLowerCase().replace(/[^a-z0-9-]/g, "");
const isSeal = (word: string) => /^[0-9a-f]{64}$/.test(word);

export const command = defineCommand({
  name: "open",
  operands: ["SEAL", "KEY"],
  options: { against: text("SIGN"), rules: rulesOption, json: "flag" },

  run(context, { against, rules = classic, json }, operands) {
    const { output } = context;
    const say = friendsText[context.language];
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
