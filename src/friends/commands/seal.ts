import { createKey, sealOf } from "../../engine/seal.ts";
import { joinWords, toJson } from "../../engine/strings.ts";
import { defineCommand } from "../../ui/commands/command.ts";
import { rulesOption } from "../../ui/commands/options.ts";
import { rulesArgument, signArgument } from "../../ui/commands/rules-argument.ts";
import { shellWord } from "../../ui/shell.ts";
import { wrap } from "../../ui/terminal/layout.ts";
import { friendsText } from "../text/commands.ts";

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
