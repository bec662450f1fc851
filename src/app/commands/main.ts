import { type Language, languageOf, languages } from "../../engine/language/languages.ts";
import { excerpt, printableLines } from "../../engine/strings.ts";
import { isNpmStart, rps } from "../../ui/command-name.ts";
import { parseArguments, refuseKeptByNpm, tokenise } from "../../ui/commands/arguments.ts";
import {
  type Command,
  type CommandContext,
  CommandError,
  UsageError,
  withSuggestion,
} from "../../ui/commands/command.ts";
import type { ValueOption } from "../../ui/commands/options.ts";
import { watchForStop } from "../../ui/commands/process.ts";
import { Output } from "../../ui/node/output.ts";
import { displayOf } from "../../ui/terminal/display.ts";
import { type CommandText, commandText } from "../../ui/text/command-line.ts";
import { play, subcommands } from "./list.ts";

/** Filled in from package.json by the build. */
declare const VERSION: string;

const lang: ValueOption<Language> = {
  placeholder: languages.join("|"),
  takes: (language) => commandText[language].or(languages),
  read: languageOf,
};
const commonOptions = { lang, help: "flag", version: "flag" } as const;

/** That of `--lang`, or else of the locale. Windows sets none of the locale's variables, but tells Node. */
function chooseLanguage(asked = ""): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const windowsLocale = () => (process.platform === "win32" ? new Intl.NumberFormat().resolvedOptions().locale : "");
  return languageOf(asked) ?? languageOf(LC_ALL || LC_MESSAGES || LANG || windowsLocale()) ?? "en";
}

/** Finds the language and the command's name first, so that every complaint about the rest is in that language. */
function splitArguments(given: string[]) {
  const args = given[0] === "help" ? [...given.slice(1), "--help"] : given;
  const tokens = tokenise(args, commonOptions);
  const optionTokens = tokens.filter((token) => token.kind === "option");
  const language = chooseLanguage(optionTokens.findLast((token) => token.name === "lang")?.value);
  const firstToken = tokens.find((token) => token.kind !== "option" || !Object.hasOwn(commonOptions, token.name));
  const name = firstToken?.kind === "positional" ? firstToken.value : undefined;
  return { language, name, args: firstToken && name ? args.toSpliced(firstToken.index, 1) : args };
}

async function loadCommand(say: CommandText, name: string | undefined): Promise<Command> {
  const subcommand = name === undefined ? undefined : subcommands.get(name);
  const command = subcommand ? (await subcommand()).command : play;
  // This comes first, since npm passes on the 5 of `--best-of 5`, which then looks like a command's name.
  refuseKeptByNpm(say, Object.keys({ ...command.options, lang }));
  if (subcommand || name === undefined) return command;
  const unknown = withSuggestion(say, say.cli.unknownCommand(excerpt(name)), name, [...subcommands.keys()]);
  // Some options leave no trace: npm takes --lang for its own -l -a -n -g.
  throw new UsageError(isNpmStart ? `${unknown} ${say.cli.mayBeKeptByNpm}` : unknown);
}

async function run(context: CommandContext, name: string | undefined, args: string[]): Promise<void> {
  const { language, say, output } = context;
  const command = await loadCommand(say, name);
  const expected = command.operands ?? [];
  const options = { ...command.options, ...commonOptions };
  const { values, operands } = parseArguments(language, args, options);
  if (values.help) {
    const { helpFor } = await import("./help.ts");
    return output.print(...helpFor(language, name, expected, options, Math.min(context.display.columns, 100)));
  }
  if (values.version) return output.print(VERSION);

  const missing = expected[operands.length];
  if (missing && !missing.startsWith("[")) throw new UsageError(say.cli.missingArgument(missing));
  const takesAnyNumber = expected.at(-1)?.endsWith("...]");
  const extra = operands[expected.length];
  if (extra !== undefined && !takesAnyNumber) throw new UsageError(say.cli.unexpected(excerpt(extra)));
  await command.run(context, values, operands);
}

/** Runs `rps` with these arguments, on this process's streams. A failure becomes a message and an exit status. */
export function main(given: string[]): Promise<void> {
  const { language, name, args } = splitArguments(given);
  const say = commandText[language];
  const output = new Output(process.stdout);
  const context: CommandContext = {
    language,
    say,
    output,
    display: displayOf(process.stdout, process.env),
    get stdin() {
      return process.stdin;
    },
    warn(message) {
      output.flush();
      console.error(`rps: ${message}`);
    },
    stop: watchForStop(fail),
  };

  function fail(error: unknown): void {
    if (error === context.stop.reason) return;
    const cause = error instanceof Error ? error.message : String(error);
    const title = name && subcommands.has(name) ? `${rps} ${name}` : rps;
    if (error instanceof UsageError) context.warn(`${cause}\n${say.cli.seeHelp(title)}`);
    else if (error instanceof CommandError) context.warn(cause);
    else context.warn(say.cli.failed(printableLines(cause)));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
  return run(context, name, args).catch(fail);
}
