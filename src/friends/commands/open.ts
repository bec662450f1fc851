import { wordsOf } from "../../engine/language/words.ts";
import { builtInRules } from "../../engine/rules/built-in.ts";
import { decidingWin, isSign, judge } from "../../engine/rules/rules.ts";
import { sealOf, signOfKey } from "../../engine/seal.ts";
import { excerpt, toJson } from "../../engine/strings.ts";
import { CommandError, defineCommand, UsageError } from "../../ui/commands/command.ts";
import { rulesOption, textOption } from "../../ui/commands/options.ts";
import { rulesArgument, signArgument } from "../../ui/commands/rules-argument.ts";
import { whyRefused } from "../../ui/refusals.ts";
import { resultOf } from "../../ui/result.ts";
import { friendsText } from "../text/commands.ts";

/** Undoes what a chat does to pasted text: capitals, quotes, spaces, a full stop, and other dashes for a hyphen. */
const tidyPasted = (pasted: string) =>
  pasted
    .toLowerCase()
    .normalize("NFC")
    .replace(/[\p{Dash}]+/gu, "-")
    .replace(/[^\p{L}\p{M}\p{N}-]|^-|-$/gu, "");
const isSeal = (word: string) => /^[0-9a-f]{64}$/.test(word);

export const command = defineCommand({
  operands: ["SEAL", "KEY"],
  options: { against: textOption("SIGN"), rules: rulesOption, json: "flag" },

  async run({ language, output }, { against, json, ...values }, operands) {
    const say = friendsText[language];
    const rules = await rulesArgument(language, values.rules);
    const [first = "", second = ""] = operands.map(tidyPasted);
    // They may be given in either order.
    const [seal, key] = isSeal(second) && !isSeal(first) ? [second, first] : [first, second];
    if (!isSeal(seal)) throw new UsageError(say.open.notASeal(excerpt(operands[0] ?? "", 70)));
    const other = against === undefined ? undefined : signArgument(language, rules, against);

    const sign = signOfKey(key);
    if (!sign || sealOf(key) !== seal) throw new CommandError(say.open.doesNotFit);
    if (!isSign(rules, sign)) {
      const isBuiltIn = builtInRules.some((any) => isSign(any, sign));
      throw new CommandError(
        isBuiltIn ? whyRefused(sign, { rules, language }) : say.open.notASign(excerpt(sign), rules.name),
      );
    }
    if (json) return output.print(toJson({ sign, result: other ? resultOf(judge(rules, sign, other)) : null }));

    const { inSentence, why } = wordsOf(rules, language);
    output.print(say.open.fits(inSentence(sign)));
    if (!other) return;
    const win = decidingWin(rules, sign, other);
    if (!win) output.print(say.open.tie);
    else if (win[0] === sign) output.print(say.open.win(why(win)));
    else output.print(say.open.lose(why(win)));
  },
});
