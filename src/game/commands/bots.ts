import { botNames } from "../../bots/catalogue.ts";
import { defineCommand } from "../../ui/commands/command.ts";
import { describedList, wrap } from "../../ui/terminal/layout.ts";
import { botsText } from "../text/bots.ts";

export const command = defineCommand({
  options: {},

  run({ language, output, display }) {
    const say = botsText[language];
    const rows = botNames.map((name) => [name, say.each[name]]);
    output.print(...describedList(rows, display.columns), "", ...wrap(say.howToPlay, display.columns));
  },
});
