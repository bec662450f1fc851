import { randomBot } from "../../core/bots/bot.ts";
import { commandText } from "../../core/language/command-line.ts";
import type { Language } from "../../core/language/languages.ts";
import { printable } from "../../core/language/text.ts";
import { type Format, roundLimit } from "../../core/match.ts";
import { createRandom } from "../../core/random.ts";
import type { Rules } from "../../core/rules/rules.ts";
import { roundsForRecheck } from "../../core/solo/game.ts";
import { createGameId } from "../../core/solo/recorder.ts";
import { recallGreeting } from "../../core/solo/wording.ts";
import { paragraph } from "../../terminal/layout.ts";
import { refuseTogether } from "../arguments.ts";
import { type CommandContext, defineCommand } from "../command.ts";
import type { ReadyOpponent } from "../opponent.ts";
import { botOptions, type OptionValues, oddNumber, rulesOption, textOption, wholeNumber } from "../options.ts";
import { rulesArgument } from "../rules-argument.ts";
import { playAndSave, soloOptions } from "../solo-game.ts";

const defaultOpponent = "random";

const options = {
  rounds: wholeNumber(1, roundLimit),
  "first-to": wholeNumber(1, roundLimit),
  "best-of": oddNumber(roundLimit - 1),
  marking: "flag",
  rules: rulesOption,
  opponent: { ...textOption("BOT"), takes: (language: Language) => commandText[language].cli.someBot },
  prove: "flag",
  ...soloOptions,
  ...botOptions,
} as const;

/** Undefined when the player is still to be asked for the number of rounds. */
function formatOf(values: OptionValues<typeof options>): Format | undefined {
  if (values.rounds) return { kind: "rounds", rounds: values.rounds };
  if (values["first-to"]) return { kind: "first-to", wins: values["first-to"] };
  if (values["best-of"]) return { kind: "first-to", wins: (values["best-of"] + 1) / 2 };
  return values.marking ? undefined : { kind: "open" };
}

export const command = defineCommand({
  options,

  async run(context, values) {
    refuseTogether(context.say, values, ["rounds", "first-to", "best-of"]);
    refuseTogether(context.say, values, ["marking", "first-to", "best-of"]);
    refuseTogether(context.say, values, ["save", "no-save"]);
    const rules = await rulesArgument(context.language, values.rules);
    const { opponent: name = defaultOpponent, seed } = values;
    if (name === defaultOpponent) {
      const startOpponent = (rounds: number) => randomBot({ rules, rounds, random: createRandom(seed) });
      await play(context, values, rules, { name, startOpponent });
    } else {
      const { withOpponent } = await import("../opponent.ts");
      await withOpponent(context, { ...values, name, rules }, (opponent) => play(context, values, rules, opponent));
    }
  },
});

async function play(
  context: CommandContext,
  values: OptionValues<typeof options>,
  rules: Rules,
  { name: bot, startOpponent, past }: ReadyOpponent,
): Promise<void> {
  const { say, language, output, display } = context;
  const { marking = false, prove = false } = values;
  const isAgainstDefault = bot === defaultOpponent;
  const isOnScreen = display.isTerminal && !values.json;
  // The greeting and the tell are each loaded only when they are wanted, so that the game starts quickly.
  const welcome = isOnScreen && isAgainstDefault ? await import("../welcome.ts") : undefined;
  const gameId = createGameId();
  const { tally } = await playAndSave(context, values, {
    say,
    gameId,
    bot,
    menu: { rules, language, first: marking ? 0 : 1 },
    marking,
    prove,
    format: formatOf(values),
    bestOf: values["best-of"],
    introduction: isAgainstDefault
      ? await welcome?.welcomeBack(language)
      : [say.game.against(printable(bot)), recallGreeting(say, past)],
    startOpponent,
    past,
  });
  if (!isOnScreen) return;
  if (tally.rounds >= roundsForRecheck) {
    const { tellAfterGame } = await import("../after-game.ts");
    output.print(...(await tellAfterGame(context, tally, bot, gameId)));
  }
  if (isAgainstDefault) output.print(...paragraph(say.game.tryLadder, display.columns, display.colours.dim));
}
