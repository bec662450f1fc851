import { closest, distance } from "fastest-levenshtein";
import type { CommandText } from "../core/language/command-line.ts";
import type { HelpText } from "../core/language/help.ts";
import type { Language } from "../core/language/languages.ts";
import type { Streams } from "../terminal/display.ts";
import type { Option, Values } from "./options.ts";

/** What a command is given besides its arguments. */
export interface Context extends Streams {
  readonly language: Language;
  readonly say: CommandText;
  /** Writes one message to standard error. */
  warn(message: string): void;
}

export type CommandName = keyof HelpText["commands"];

export interface Command<Options extends Record<string, Option> = Record<string, Option>> {
  readonly name: CommandName;
  /** Names of the arguments that aren't options: `BOT` must be given, and `[BOT...]` stands for any number. */
  readonly operands: readonly string[];
  readonly options: Options;
  /** Throws a Failure or a UsageError to end with a message. */
  run(context: Context, values: Values<Options>, operands: string[]): Promise<void> | void;
}

/** Ties the type of a command's values to its options, and its options to those that its help describes. */
export function defineCommand<
  Name extends CommandName,
  const Options extends Record<keyof HelpText["commands"][Name]["options"], Option>,
>(command: Command<Options> & { name: Name; options: Described<Options, Name> }): Command {
  return command as Command;
}

type Described<Options, Name extends CommandName> = Record<
  Exclude<keyof Options, keyof HelpText["commands"][Name]["options"]>,
  never
>;

/** Ends a command with a message in the user's language. */
export class Failure extends Error {
  readonly exitStatus: number = 1;
}

/** The command line itself is wrong. */
export class UsageError extends Failure {
  override readonly exitStatus = 2;
}

/** Adds "Did you mean …?" to a message when one of the names is a likely fit. */
export function withSuggestion(say: CommandText, message: string, given: string, names: readonly string[]): string {
  const nearest = closest(given, names);
  const likely =
    distance(given, nearest) <= 2 ? nearest : names.find((name) => given.length > 2 && name.startsWith(given));
  return likely ? `${message} ${say.refusals.didYouMean(likely)}` : message;
}
