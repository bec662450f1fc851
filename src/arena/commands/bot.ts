import { builtInRules, classic } from "../../engine/rules/built-in.ts";
import { excerpt, printableLines } from "../../engine/strings.ts";
import { CommandError, defineCommand } from "../../ui/commands/command.ts";
import { rulesOption } from "../../ui/commands/options.ts";
import { rulesArgument } from "../../ui/commands/rules-argument.ts";
import { LineReader } from "../../ui/node/lines.ts";
import { type RunningBot, startBot } from "../entrant.ts";
import { enterBot } from "../node/entering/enter-bots.ts";
import { offeredRules, protocolLineLimit, serve } from "../node/running/protocol.ts";
import { Runner } from "../node/running/runner.ts";
import { arenaText } from "../text/arena.ts";
import { botOptions } from "./bot-options.ts";
import { reportClosing, withBots } from "./running-bots.ts";

/** Passes the bot's log on to standard error. */
const passOn = (text: string) => void process.stderr.write(printableLines(text));

export const command = defineCommand({
  operands: ["BOT"],
  options: { rules: rulesOption, ...botOptions },

  async run(context, values, [name = ""]) {
    const { language, stdin, output, stop } = context;
    const say = arenaText[language];
    // A closed standard error mustn't stop the game.
    process.stderr.on("error", () => {});
    const named = values.rules ? await rulesArgument(language, values.rules) : offeredRules();
    const input = new LineReader(stdin, stop, protocolLineLimit);
    let running: RunningBot | undefined;
    stop.addEventListener("abort", () => void running?.close());
    function answer(line: string): Promise<void> {
      output.write(line);
      output.flush();
      return output.drained();
    }

    let rules = named ?? classic;
    await withBots(context, values, { rules }, async (settings) => {
      // A wrong name is refused at once, though the rules may not be known until the first line.
      // A trial move might be under the wrong rules, so the first real move stands for it.
      let entrant = await enterBot(name, settings, { skipsTrial: true });
      const runner = new Runner(settings.limits);
      const ending = await serve(input, named ? [named] : builtInRules, answer, async (start) => {
        if (start.rules !== rules)
          entrant = await enterBot(name, { ...settings, rules: start.rules }, { skipsTrial: true });
        rules = start.rules;
        running = startBot(entrant, start, (program) => runner.start(program, start, passOn));
        return running;
      });
      const closing = (await running?.close()) ?? { notes: [] };
      if (stop.aborted) return;
      if (ending && "badLine" in ending) throw new CommandError(say.bot.badLine(excerpt(ending.badLine)));
      if (ending && "otherSigns" in ending) throw new CommandError(say.bot.otherSigns);
      reportClosing(context, rules, entrant, closing, { showsLog: false });
    }).finally(() => input.close());
  },
});
