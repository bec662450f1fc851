import { friendsText } from "../../core/language/friends.ts";
import { joinWords, toJson } from "../../core/language/text.ts";
import { createKey, sealOf } from "../../core/seal.ts";
import { shellWord } from "../../core/shell.ts";
import { wrap } from "../../terminal/layout.ts";
import { defineCommand } from "../command.ts";
import { rulesOption } from "../options.ts";
import { rulesArgument, signArgument } from "../rules-argument.ts";

export const command = defineCommand({
  operands: ["SIGN"],
  options: { rules: rulesOption, json: "flag" },

  async run(context, { rules: named, json }, [given = ""]) {
    const rules = await rulesArgument(context.language, named);
    const { output, display } = context;
    const say = friendsText[context.language];
    const key = createKey(signArgument(context.language, rules, given));
    const seal = sealOf(key);
    if (json) return output.print(toJson({ seal, key }));
    const { green, red } = display.colours;
    const step = (text: string, value: string) => [...wrap(text, display.columns), `  ${value}`];
    const rulesPart = named && `--rules ${shellWord(named, process.platform === "win32")}`;
    const check = joinWords("rps open SEAL KEY --against", say.seal.theirMove, rulesPart);
    output.print(
      ...step(say.seal.post, green(seal)),
      "",
      ...step(say.seal.keep, red(key)),
      "",
      ...step(say.seal.check, check),
    );
  },
});
