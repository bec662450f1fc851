import { arenaText } from "../../arena/text/arena.ts";
import { botNames } from "../../bots/catalogue.ts";
import { defineCommand } from "../../ui/commands/command.ts";
import { describedList, wrap } from "../../ui/terminal/layout.ts";

export const command = defineCommand({
  options: {},

  run({ language, output, display }) {
    const say = arenaText[language];
    const rows = botNames.map((name) => [name, say.bots.each[name]]);
    output.print(...describedList(rows, display.columns), "", ...wrap(say.bots.howToPlay, display.columns));
  },
});
