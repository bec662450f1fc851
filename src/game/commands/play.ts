import { randomBot } from "../../bots/bot.ts";
import type { Language } from "../../engine/language/languages.ts";
import { type Format, roundLimit } from "../../engine/match.ts";
import { createRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { printable } from "../../engine/strings.ts";
import { refuseTogether } from "../../ui/commands/arguments.ts";
import { type Command, type CommandContext, defineCommand } from "../../ui/commands/command.ts";
import {
  type Option,
  type OptionValues,
  oddNumber,
  rulesOption,
  textOption,
  wholeNumber,
} from "../../ui/commands/options.ts";
import { rulesArgument } from "../../ui/commands/rules-argument.ts";
import { paragraph } from "../../ui/terminal/layout.ts";
import { createGameId } from "../saved/recorder.ts";
import { roundsForRecheck, roundsForTell } from "../solo.ts";
import { gameText } from "../text/game.ts";
import type { OpponentChoice, ReadyOpponent } from "./opponent.ts";
import { playAndSave, soloOptions } from "./play-and-save.ts";

const defaultOpponent = "random";

const options = {
  rounds: wholeNumber(1, roundLimit),
  "first-to": wholeNumber(1, roundLimit),
  "best-of": oddNumber(roundLimit - 1),
  marking: "flag",
  rules: rulesOption,
  opponent: { ...textOption("BOT"), takes: (language: Language) => gameText[language].game.someBot },
  prove: "flag",
  ...soloOptions,
} as const;

/** Undefined when the player is still to be asked for the number of rounds. */
function formatOf(values: OptionValues<typeof options>): Format | undefined {
  if (values.rounds) return { kind: "rounds", rounds: values.rounds };
  if (values["first-to"]) return { kind: "first-to", wins: values["first-to"] };
  if (values["best-of"]) return { kind: "first-to", wins: (values["best-of"] + 1) / 2 };
  return values.marking ? undefined : { kind: "open" };
}

/** The way to play a bot that the user wrote. Running one is the arena's job, so the game is handed this. */
interface OwnOpponents {
  readonly options: Readonly<Record<string, Option>>;
  /** Readies the bot, calls `play` with it, and clears up. The choice also holds the values of `options`. */
  withOpponent(
    context: CommandContext,
    choice: OpponentChoice,
    play: (opponent: ReadyOpponent) => Promise<void>,
  ): Promise<void>;
}

/** Bare `rps`. */
export const createPlayCommand = (own: OwnOpponents): Command =>
  defineCommand({
    options: { ...options, ...own.options },

    async run(context, values) {
      refuseTogether(context.say, values, ["rounds", "first-to", "best-of"]);
      refuseTogether(context.say, values, ["marking", "first-to", "best-of"]);
      refuseTogether(context.say, values, ["save", "no-save"]);
      const rules = await rulesArgument(context.language, values.rules);
      const { opponent: name = defaultOpponent, seed } = values;
      const playAgainst = (opponent: ReadyOpponent) => play(context, values, rules, opponent);
      if (name === defaultOpponent) {
        const startOpponent = (rounds: number) => randomBot({ rules, rounds, random: createRandom(seed) });
        return playAgainst({ name, startOpponent });
      }
      const { builtInOpponent } = await import("./opponent.ts");
      const choice = { ...values, name, rules };
      const builtIn = await builtInOpponent(context, choice);
      return builtIn ? playAgainst(builtIn) : own.withOpponent(context, choice, playAgainst);
    },
  });

async function play(
  context: CommandContext,
  values: OptionValues<typeof options>,
  rules: Rules,
  { name: bot, startOpponent, owl }: ReadyOpponent,
): Promise<void> {
  const { language, output, display } = context;
  const say = gameText[language];
  const isAgainstDefault = bot === defaultOpponent;
  const isOnScreen = display.isTerminal && !values.json;
  const format = formatOf(values);
  const firstLook = isOnScreen && format?.kind === "open" ? roundsForTell : undefined;
  const owlScreens = owl && (await import("../terminal/owl.ts")).owlScreens(owl, language, display, firstLook);
  const gameId = createGameId();
  const { tally } = await playAndSave(context, values, {
    say: owlScreens?.say ?? say,
    owl: owlScreens,
    gameId,
    bot,
    menu: { rules, language, first: values.marking ? 0 : 1 },
    marking: values.marking,
    prove: values.prove,
    format,
    bestOf: values["best-of"],
    introduction: isAgainstDefault ? [] : [say.game.against(owlScreens?.say.owl.name ?? printable(bot))],
    startOpponent,
  });
  if (!isOnScreen) return;
  if (tally.rounds >= roundsForRecheck) {
    const { tellAfterGame } = await import("./after-game.ts");
    output.print(...(await tellAfterGame(context, tally, bot, gameId, owl)));
  }
  if (!isAgainstDefault) return;
  // Loaded only now, so that the game starts quickly.
  const { suggestion } = await import("./suggestion.ts");
  for (const line of await suggestion(language)) output.print(...paragraph(line, display.columns, display.colours.dim));
}
