import { type RunningBot, startBot } from "../../core/arena/entrant.ts";
import { arenaText } from "../../core/language/arena.ts";
import { excerpt, printableLines } from "../../core/language/text.ts";
import { builtInRules, classic } from "../../core/rules/built-in.ts";
import { enterBot } from "../../node/arena/enter-bots.ts";
import { offeredRules, protocolLineLimit, serve } from "../../node/bots/protocol.ts";
import { Runner } from "../../node/bots/runner.ts";
import { LineReader } from "../../node/lines.ts";
import { CommandError, defineCommand } from "../command.ts";
import { botOptions, rulesOption } from "../options.ts";
import { rulesArgument } from "../rules-argument.ts";
import { reportClosing, withBots } from "../running-bots.ts";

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
      let entrant = await enterBot(name, settings);
      const runner = new Runner(settings.limits);
      const ending = await serve(input, named ? [named] : builtInRules, answer, async (start) => {
        if (start.rules !== rules) entrant = await enterBot(name, { ...settings, rules: start.rules });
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
