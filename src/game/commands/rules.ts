import { toJson } from "../../engine/strings.ts";
import { defineCommand } from "../../ui/commands/command.ts";
import { rulesOption } from "../../ui/commands/options.ts";
import { rulesArgument } from "../../ui/commands/rules-argument.ts";
import { rulesScreen } from "../terminal/rules-screen.ts";
import { rulesText } from "../text/rules.ts";

export const command = defineCommand({
  operands: ["[RULES]"],
  options: { rules: rulesOption, json: "flag" },

  async run({ language, output, display }, { json, rules: named }, [given = named]) {
    const rules = await rulesArgument(language, given);
    output.print(...(json ? [toJson(rules)] : rulesScreen(rulesText[language], display, rules)));
  },
});
