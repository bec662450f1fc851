import { botNames } from "../../core/bots/catalogue.ts";
import { arenaText } from "../../core/language/arena.ts";
import { describedList, wrap } from "../../terminal/layout.ts";
import { defineCommand } from "../command.ts";

export const command = defineCommand({
  options: {},

  run({ language, output, display }) {
    const say = arenaText[language];
    const rows = botNames.map((name) => [name, say.bots.each[name]]);
    output.print(...describedList(rows, display.columns), "", ...wrap(say.bots.howToPlay, display.columns));
  },
});
