import { closest, distance } from "fastest-levenshtein";
import type { Language } from "../../engine/language/languages.ts";
import type { Streams } from "../terminal/display.ts";
import type { CommandText } from "../text/command-line.ts";
import type { Option, OptionValues } from "./options.ts";

/** What a command is given besides its arguments. */
export interface CommandContext extends Streams {
  readonly language: Language;
  readonly say: CommandText;
  /** Writes one message to standard error. */
  warn(message: string): void;
}

export interface Command<Options extends Record<string, Option> = Record<string, Option>> {
  /** Names of the arguments that aren't options: `BOT` must be given, and `[BOT...]` stands for any number. */
  readonly operands?: readonly string[];
  readonly options: Options;
  /** Throws a CommandError to end with a message. */
  run(context: CommandContext, values: OptionValues<Options>, operands: string[]): Promise<void> | void;
}

/** Gives `run` the types of the command's own options. */
export function defineCommand<const Options extends Record<string, Option>>(command: Command<Options>): Command {
  return command as Command;
}

/** Ends a command with a message in the user's language. */
export class CommandError extends Error {}

/** The command line itself is wrong, so the exit status is 2. */
export class UsageError extends CommandError {}

/** Adds "Did you mean …?" to a message when one of the names is a likely fit. */
export function withSuggestion(say: CommandText, message: string, given: string, names: readonly string[]): string {
  const nearest = closest(given, names);
  const completion = given.length > 2 ? names.find((name) => name.startsWith(given)) : undefined;
  const likely = distance(given, nearest) <= 2 ? nearest : completion;
  return likely ? `${message} ${say.refusals.didYouMean(likely)}` : message;
}
