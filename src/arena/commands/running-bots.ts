// What the commands that run users' bots share.

import { botNames } from "../../bots/catalogue.ts";
import { wordMessage } from "../../engine/language/languages.ts";
import { roundLimit } from "../../engine/match.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { printable } from "../../engine/strings.ts";
import { type CommandContext, CommandError, UsageError, withSuggestion } from "../../ui/commands/command.ts";
import { type OptionValues, rulesOption, textOption, wholeNumber } from "../../ui/commands/options.ts";
import { askYesOrNo } from "../../ui/terminal/yes-or-no.ts";
import {
  type ClosingReport,
  type Entrant,
  isForfeit,
  isHandedIn,
  type SandboxProblem,
  trustNotes,
  UnplayableBotsError,
} from "../entrant.ts";
import type { MatchCommand } from "../match-command.ts";
import { type BotSettings, withBotSettings } from "../node/bot-settings.ts";
import { explainError, isMachineFault } from "../node/run-error.ts";
import { arenaText } from "../text/arena.ts";
import { forfeitSentence, logLines, noteMessage } from "../wording.ts";
import { botOptions } from "./bot-options.ts";

/** The options that bear on how a match between bots goes. */
export const matchOptions = {
  rounds: wholeNumber(1, roundLimit),
  rules: rulesOption,
  seed: textOption("S"),
  ...botOptions,
} as const;

export const tournamentOptions = {
  against: "BOT...",
  matches: wholeNumber(1, 1_000_000),
  jobs: wholeNumber(1, 256),
} as const;

/** Carries over the options that `rps match` needs to replay one of this tournament's matches. */
export function matchCommandFor(values: object): MatchCommand {
  const given = Object.entries(values).filter(([name]) => name in matchOptions);
  const options = given.flatMap(([name, value]) =>
    [value].flat().map((one) => [name, one === true || String(one)] as const),
  );
  return { options, isWindows: process.platform === "win32" };
}

interface BotRun extends Pick<BotSettings, "rules" | "replaced"> {
  readonly outputs?: readonly string[];
  /** The option that names the bot, if it isn't an operand. */
  readonly option?: string;
}

/** Runs `use` with the settings for users' bots, and clears up afterwards. A bot that can't play is a usage error. */
export async function withBots(
  context: CommandContext,
  values: OptionValues<typeof botOptions>,
  { rules, outputs = [], replaced, option }: BotRun,
  use: (settings: BotSettings) => Promise<void>,
): Promise<void> {
  const { stop } = context;
  const say = arenaText[context.language];
  async function askToTrust(name: string, problem: SandboxProblem): Promise<boolean> {
    if (!process.stdout.isTTY || !context.stdin.isTTY) return false;
    context.output.print(say.sandboxMissing(wordMessage(say.sandboxProblems, problem)));
    return askYesOrNo(context, say.askToTrust(name), {});
  }
  const onSandboxFailure = (error: string) => context.warn(say.sandboxFailed(error));
  const limits = { moveTime: values["move-time"], timeBank: values["time-bank"] };
  try {
    await withBotSettings({ ...values, ...limits, rules, stop, outputs, replaced, askToTrust, onSandboxFailure }, use);
  } catch (error) {
    const lines = explainError(say, rules, error);
    if (!lines) throw error;
    if (isMachineFault(error)) throw new CommandError(lines.join("\n"));
    const bots = error instanceof UnplayableBotsError ? error.bots : [];
    const withAdvice = lines.map((line, index) => {
      const { name, cause } = bots[index] ?? {};
      const message = option ? `${option} ${line}` : line;
      const isUnknown = name !== undefined && cause && !isForfeit(cause) && cause[0] === "notFound";
      return isUnknown ? withSuggestion(context.say, message, name, botNames) : message;
    });
    throw new UsageError(withAdvice.join("\n"));
  }
}

/** For a bot that plays outside the arena: passes on its notes, and fails if it forfeited, with the end of its log. */
export function reportClosing(
  { language, warn }: CommandContext,
  rules: Rules,
  { name, origin, notes = [] }: Entrant,
  closing: ClosingReport,
  { showsLog = true } = {},
): void {
  const say = arenaText[language];
  const advice = isHandedIn(origin) ? [] : trustNotes(closing.forfeit);
  for (const note of [...notes, ...closing.notes, ...advice])
    warn(say.because(printable(name), noteMessage(say, note)));
  if (!closing.forfeit) return;
  const log = showsLog ? logLines(closing.forfeit).map((line) => `  | ${line}`) : [];
  throw new CommandError([forfeitSentence(say, rules, name, closing.forfeit), ...log].join("\n"));
}
