import { type BotName, bots } from "../../bots/catalogue.ts";
import { describedList, wrap } from "../../terminal/display.ts";
import { defineCommand } from "../command.ts";

export const command = defineCommand({
  operands: [],
  options: {},
  describe: (say) => ({ summary: say.bots.summary, options: {} }),

  run({ say, output, display }) {
    const rows = (Object.keys(bots) as BotName[]).map((name) => [name, say.bots.each[name]] as const);
    output.print(...describedList(rows, display.columns), "", ...wrap(say.bots.howToPlay, display.columns));
  },
});
