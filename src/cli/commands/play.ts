import { randomBot } from "../../core/bots/bot.ts";
import { commandText } from "../../core/language/command-line.ts";
import type { Language } from "../../core/language/languages.ts";
import { printable } from "../../core/language/text.ts";
import { type Format, type MatchResult, roundLimit, roundsPlayed } from "../../core/match.ts";
import { createRandom } from "../../core/random.ts";
import type { Rules } from "../../core/rules/rules.ts";
import { wrap } from "../../terminal/display.ts";
import { playGame } from "../../terminal/solo/play.ts";
import { refuseTogether } from "../arguments.ts";
import { type Context, defineCommand } from "../command.ts";
import type { ReadyOpponent } from "../opponent.ts";
import { botOptions, oddNumber, rulesOption, text, type Values, wholeNumber } from "../options.ts";
import { keepHeapSmall } from "../process.ts";
import { rulesArgument } from "../rules-argument.ts";

const defaultOpponent = "random";
const longGame = 1000;

const options = {
  rounds: wholeNumber(1, roundLimit),
  "first-to": wholeNumber(1, roundLimit),
  "best-of": oddNumber(roundLimit - 1),
  marking: "flag",
  rules: rulesOption,
  opponent: { ...text("BOT"), takes: (language: Language) => commandText[language].cli.someBot },
  keys: "flag",
  seed: text("S"),
  prove: "flag",
  json: "flag",
  save: "flag",
  "no-save": "flag",
  ...botOptions,
} as const;

/** Undefined when the player is still to be asked for the number of rounds. */
function formatOf(values: Values<typeof options>): Format | undefined {
  if (values.rounds) return { kind: "rounds", rounds: values.rounds };
  if (values["first-to"]) return { kind: "first-to", wins: values["first-to"] };
  if (values["best-of"]) return { kind: "first-to", wins: (values["best-of"] + 1) / 2 };
  return values.marking ? undefined : { kind: "open" };
}

export const command = defineCommand({
  name: "play",
  operands: [],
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
  context: Context,
  values: Values<typeof options>,
  rules: Rules,
  { name: opponent, startOpponent, past }: ReadyOpponent,
): Promise<MatchResult> {
  const { say, language, stdin, output, display } = context;
  const { marking = false, prove = false, json = false } = values;
  const keys = Boolean(values.keys && stdin.isTTY);

  // A redrawn screen would wipe a warning, so there it waits for the end.
  const warnings: string[] = [];
  const warn = keys ? (message: string) => warnings.push(message) : context.warn;
  const saves = values.save || (stdin.isTTY && !values["no-save"]);
  const saving = saves ? await import("../../node/saved-games.ts") : undefined;
  const save = saving?.createSaver(rules, opponent, (file, cause) => warn(say.game.notSaved(printable(file), cause)));

  const result = await playGame(context, {
    say,
    menu: { rules, language, first: marking ? 0 : 1 },
    marking,
    keys,
    opponent: opponent === defaultOpponent ? undefined : printable(opponent),
    bestOf: values["best-of"],
    format: formatOf(values),
    prove,
    json,
    startOpponent,
    past,
    save(round) {
      save?.(round);
      if (roundsPlayed(round.score) === longGame) keepHeapSmall();
    },
  });
  if (display.isTerminal && !json && opponent === defaultOpponent) {
    output.print(...wrap(say.game.tryReader, display.columns).map(display.colours.dim));
  }
  for (const warning of warnings) context.warn(warning);
  return result;
}
