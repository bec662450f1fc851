// What the commands that run users' bots share.
import { defaultLimits, type Entrant, type LastWords, type Refusal, Refused } from "../core/arena/entrant.ts";
import { forfeitSentence, logLines, noteMessage, refusalCause } from "../core/arena/wording.ts";
import { botNames } from "../core/bots/catalogue.ts";
import { arenaText } from "../core/language/arena.ts";
import { printable } from "../core/language/text.ts";
import { roundLimit } from "../core/match.ts";
import type { Rules } from "../core/rules/rules.ts";
import { type Setting, withSetting } from "../node/bots/prepared.ts";
import { type Context, Failure, UsageError, withSuggestion } from "./command.ts";
import { botOptions, rulesOption, text, type Values, wholeNumber } from "./options.ts";

/** The options that bear on how a match between bots goes. */
export const matchOptions = { rounds: wholeNumber(1, roundLimit), rules: rulesOption, seed: text("S"), ...botOptions };

export const tournamentOptions = {
  against: "list",
  matches: wholeNumber(1, 1_000_000),
  jobs: wholeNumber(1, 256),
} as const;

interface Surroundings {
  readonly rules: Rules;
  readonly outputs?: readonly string[];
  /** The option that names the bot, if it isn't an operand. */
  readonly option?: string;
}

/** Lends a setting for users' bots. A bot that can't play becomes a usage error that gives the cause. */
export async function withBots(
  { language, say, stop }: Context,
  values: Values<typeof botOptions>,
  { rules, outputs, option }: Surroundings,
  use: (setting: Setting) => Promise<void>,
): Promise<void> {
  const { "move-time": move = defaultLimits.move, "time-bank": bank = defaultLimits.bank, python, python2 } = values;
  const limits = { move, bank, memory: values.memory ?? defaultLimits.memory };
  function explain(refusal: Refusal): string {
    const { name, cause } = refusal;
    const text = arenaText[language];
    const message = text.because(printable(option ? `${option} ${name}` : name), refusalCause(text, rules, refusal));
    return 0 in cause && cause[0] === "notFound" ? withSuggestion(say, message, name, botNames) : message;
  }
  try {
    await withSetting({ rules, limits, stop, python, python2, outputs }, use);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new UsageError(error.refusals.map(explain).join("\n"));
  }
}

/** For a bot that plays outside the arena: passes on its notes, and fails if it forfeited. */
export function reportLastWords({ language, warn }: Context, rules: Rules, entrant: Entrant, words: LastWords): void {
  const [say, { name, notes = [] }] = [arenaText[language], entrant];
  for (const note of [...notes, ...words.notes]) warn(say.because(printable(name), noteMessage(say, note)));
  if (!words.forfeit) return;
  const log = logLines(words.forfeit).map((line) => `  | ${line}`);
  throw new Failure([forfeitSentence(say, rules, name, words.forfeit), ...log].join("\n"));
}
