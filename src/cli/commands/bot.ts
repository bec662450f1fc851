import { limitsOf, ProcessBot } from "../../external/process-bot.ts";
import { serve } from "../../external/protocol.ts";
import { type Seated, seat } from "../../external/seat.ts";
import { Workspace } from "../../external/workspace.ts";
import { LineReader } from "../../io/lines.ts";
import { excerpt, printable } from "../../language/text.ts";
import { classic, type Rules } from "../../rules/rule-sets.ts";
import { defineCommand } from "../command.ts";
import { enter, forfeitFailure } from "../entrants.ts";
import { Failure } from "../errors.ts";
import { botOptions } from "../options.ts";

/** The bot's log is this command's log. */
const passOn = (text: string) => void process.stderr.write(text.replace(/[^\n\t]+/g, printable));

export const command = defineCommand({
  operands: ["BOT"],
  options: botOptions,
  describe: (say) => ({ summary: say.bot.summary, options: say.cli.bots }),

  async run({ say, stdin, output, stop }, values, [name = ""]) {
    // Nobody need be reading the log.
    process.stderr.on("error", () => {});
    const workspace = new Workspace();
    const input = new LineReader(stdin, stop);
    const enterUnder = (rules: Rules) => enter(name, { ...values, say, rules, stop, workspace });
    let seated: Seated | undefined;
    let answers = 0;
    stop.addEventListener("abort", () => void seated?.close());
    try {
      // A wrong name is refused at once, though the rules aren't known until the first line.
      const entrant = await enterUnder(classic);
      const answer = (line: string) => {
        answers++;
        output.write(line);
        output.flush();
        return output.drained();
      };
      const ending = await serve(input, answer, async (start) => {
        seated = seat(
          start.rules === classic ? entrant : await enterUnder(start.rules),
          start,
          limitsOf(values),
          workspace,
        );
        if (seated.player instanceof ProcessBot) seated.player.onLog = passOn;
        return seated.player;
      });
      const lastWords = await seated?.close();
      if (!ending || stop.aborted) return;
      if ("badLine" in ending) throw new Failure(say.bot.badLine(excerpt(ending.badLine)));
      if (lastWords)
        throw forfeitFailure(say, name, { ...ending, round: answers + 1, detail: lastWords.detail, log: "" });
    } finally {
      input.close();
      workspace.close();
    }
  },
});
