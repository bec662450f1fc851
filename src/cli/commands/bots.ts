import { botNames } from "../../core/bots/catalogue.ts";
import { arenaText } from "../../core/language/arena.ts";
import { describedList, wrap } from "../../terminal/display.ts";
import { defineCommand } from "../command.ts";

export const command = defineCommand({
  name: "bots",
  operands: [],
  options: {},

  run({ language, output, display }) {
    const say = arenaText[language];
    const rows = botNames.map((name) => [name, say.bots.each[name]] as const);
    output.print(...describedList(rows, display.columns), "", ...wrap(say.bots.howToPlay, display.columns));
  },
});
