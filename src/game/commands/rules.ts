import { rulesText } from "../../core/language/rules.ts";
import { toJson } from "../../core/language/text.ts";
import { rulesScreen } from "../../terminal/rules-screen.ts";
import { defineCommand } from "../command.ts";
import { rulesOption } from "../options.ts";
import { rulesArgument } from "../rules-argument.ts";

export const command = defineCommand({
  operands: ["[RULES]"],
  options: { rules: rulesOption, json: "flag" },

  async run({ language, output, display }, { json, rules: named }, [given = named]) {
    const rules = await rulesArgument(language, given);
    output.print(...(json ? [toJson(rules)] : rulesScreen(rulesText[language], display, rules)));
  },
});
