import { type RunningBot, startBot } from "../../core/arena/entrant.ts";
import { arenaText } from "../../core/language/arena.ts";
import { excerpt, printable } from "../../core/language/text.ts";
import { builtInRules, classic } from "../../core/rules/built-in.ts";
import type { Rules } from "../../core/rules/rules.ts";
import { ProcessBot } from "../../node/bots/process-bot.ts";
import { offeredRules, protocolLineLimit, serve } from "../../node/bots/protocol.ts";
import { Workspace } from "../../node/bots/workspace.ts";
import { LineReader } from "../../node/lines.ts";
import { defineCommand, Failure } from "../command.ts";
import { enter, forfeitFailure } from "../entrants.ts";
import { botOptions, limitsOf, rulesOption } from "../options.ts";
import { rulesArgument } from "../rules-argument.ts";

/** The bot's log is this command's log. */
const passOn = (text: string) => void process.stderr.write(text.replace(/[^\n\t]+/g, printable));

export const command = defineCommand({
  name: "bot",
  operands: ["BOT"],
  options: { rules: rulesOption, ...botOptions },

  async run({ language, stdin, output, stop }, values, [name = ""]) {
    const say = arenaText[language];
    // Nobody need be reading the log.
    process.stderr.on("error", () => {});
    const workspace = new Workspace();
    const input = new LineReader(stdin, stop, protocolLineLimit);
    const enterUnder = (rules: Rules) => enter(language, name, { ...values, rules, stop, workspace });
    let running: RunningBot | undefined;
    let answers = 0;
    stop.addEventListener("abort", () => void running?.close());
    try {
      const named = values.rules ? await rulesArgument(language, values.rules) : offeredRules();
      // A wrong name is refused at once, though the rules may not be known until the first line.
      const likeliest = named ?? classic;
      const entrant = await enterUnder(likeliest);
      const answer = (line: string) => {
        answers++;
        output.write(line);
        output.flush();
        return output.drained();
      };
      const ending = await serve(input, named ? [named] : builtInRules, answer, async (start) => {
        running = startBot(start.rules === likeliest ? entrant : await enterUnder(start.rules), start, (command) =>
          Object.assign(new ProcessBot(command, start, limitsOf(values), workspace.folder), { onLog: passOn }),
        );
        return running;
      });
      const lastWords = await running?.close();
      if (!ending || stop.aborted) return;
      if ("badLine" in ending) throw new Failure(say.bot.badLine(excerpt(ending.badLine)));
      if ("otherSigns" in ending) throw new Failure(say.bot.otherSigns);
      if (lastWords)
        throw forfeitFailure(say, name, { ...ending, round: answers + 1, detail: lastWords.detail, log: "" });
    } finally {
      input.close();
      workspace.close();
    }
  },
});
