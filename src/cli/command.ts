import type { Catalogue, Language } from "../language/languages.ts";
import type { Streams } from "../terminal/streams.ts";
import type { Option, Values } from "./options.ts";

/** What a command is given besides its arguments. */
export interface Context extends Streams {
  readonly language: Language;
  readonly say: Catalogue;
  /** Writes one message to standard error. */
  warn(message: string): void;
}

export interface Command<Options extends Record<string, Option> = Record<string, Option>> {
  /** Names of the arguments that aren't options: `BOT` must be given, and `[BOT...]` stands for any number. */
  readonly operands: readonly string[];
  readonly options: Options;
  describe(say: Catalogue): { summary: string; options: Record<keyof Options, string> };
  /** Throws a Failure or a UsageError to end with a message. */
  run(context: Context, values: Values<Options>, operands: string[]): Promise<void> | void;
}

/** Ties the types of a command's values and help to its options. */
export function defineCommand<const Options extends Record<string, Option>>(command: Command<Options>): Command {
  return command as Command;
}

/** A line in the list of commands. The code behind it is loaded only when it is run. */
export interface Subcommand {
  summary(say: Catalogue): string;
  load(): Promise<{ command: Command }>;
}
