// What the commands that run users' bots share.
import {
  type ClosingReport,
  defaultLimits,
  type Entrant,
  isForfeit,
  type UnplayableBot,
  UnplayableBotsError,
} from "../core/arena/entrant.ts";
import { forfeitSentence, logLines, noteMessage, unplayableCause } from "../core/arena/wording.ts";
import { botNames } from "../core/bots/catalogue.ts";
import { arenaText } from "../core/language/arena.ts";
import { printable } from "../core/language/text.ts";
import { roundLimit } from "../core/match.ts";
import type { Rules } from "../core/rules/rules.ts";
import { type Setting, withSetting } from "../node/bots/prepared.ts";
import { type CommandContext, CommandError, UsageError, withSuggestion } from "./command.ts";
import { botOptions, type OptionValues, rulesOption, textOption, wholeNumber } from "./options.ts";

/** The options that bear on how a match between bots goes. */
export const matchOptions = {
  rounds: wholeNumber(1, roundLimit),
  rules: rulesOption,
  seed: textOption("S"),
  ...botOptions,
};

export const tournamentOptions = {
  against: "list",
  matches: wholeNumber(1, 1_000_000),
  jobs: wholeNumber(1, 256),
} as const;

interface BotSettings {
  readonly rules: Rules;
  readonly outputs?: readonly string[];
  /** The option that names the bot, if it isn't an operand. */
  readonly option?: string;
}

/** Runs `use` with a setting for users' bots, and clears it up afterwards. A bot that can't play becomes a usage error that gives the cause. */
export async function withBots(
  { language, say, stop }: CommandContext,
  values: OptionValues<typeof botOptions>,
  { rules, outputs, option }: BotSettings,
  use: (setting: Setting) => Promise<void>,
): Promise<void> {
  const { python, python2 } = values;
  const limits = {
    move: values["move-time"] ?? defaultLimits.move,
    bank: values["time-bank"] ?? defaultLimits.bank,
    memory: values.memory ?? defaultLimits.memory,
  };
  function explain(bot: UnplayableBot): string {
    const { name, cause } = bot;
    const text = arenaText[language];
    const message = text.because(printable(option ? `${option} ${name}` : name), unplayableCause(text, rules, bot));
    return !isForfeit(cause) && cause[0] === "notFound" ? withSuggestion(say, message, name, botNames) : message;
  }
  try {
    await withSetting({ rules, limits, stop, python, python2, outputs }, use);
  } catch (error) {
    if (!(error instanceof UnplayableBotsError)) throw error;
    throw new UsageError(error.bots.map(explain).join("\n"));
  }
}

/** For a bot that plays outside the arena: passes on its notes, and fails if it forfeited. */
export function reportClosing(
  { language, warn }: CommandContext,
  rules: Rules,
  { name, notes = [] }: Entrant,
  closing: ClosingReport,
): void {
  const say = arenaText[language];
  for (const note of [...notes, ...closing.notes]) warn(say.because(printable(name), noteMessage(say, note)));
  if (!closing.forfeit) return;
  const log = logLines(closing.forfeit).map((line) => `  | ${line}`);
  throw new CommandError([forfeitSentence(say, rules, name, closing.forfeit), ...log].join("\n"));
}
