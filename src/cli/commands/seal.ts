import { friendsText } from "../../core/language/friends.ts";
import { toJson } from "../../core/language/text.ts";
import { classic } from "../../core/rules/rules.ts";
import { createKey, sealOf } from "../../core/seal.ts";
import { wrap } from "../../terminal/display.ts";
import { defineCommand } from "../command.ts";
import { rulesOption } from "../options.ts";
import { signArgument } from "../rules-argument.ts";

export const command = defineCommand({
  name: "seal",
  operands: ["SIGN"],
  options: { rules: rulesOption, json: "flag" },

  run(context, { rules = classic, json }, [given = ""]) {
    const { output, display } = context;
    const say = friendsText[context.language];
    const key = createKey(signArgument(context, rules, given));
    const seal = sealOf(key);
    if (json) return output.print(toJson({ seal, key }));
    const { green, red } = display.colours;
    const step = (text: string, value: string) => [...wrap(text, display.columns), `  ${value}`];
    const check = `rps open SEAL KEY --against ${say.seal.theirMove}${rules === classic ? "" : ` --rules ${rules.name}`}`;
    output.print(
      ...step(say.seal.post, green(seal)),
      "",
      ...step(say.seal.keep, red(key)),
      "",
      ...step(say.seal.check, check),
    );
  },
});
