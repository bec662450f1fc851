#!/usr/bin/env node
import { commandText } from "../core/language/command-line.ts";
import { type Language, languageOf, languages } from "../core/language/languages.ts";
import { excerpt, printable } from "../core/language/text.ts";
import { Output } from "../node/output.ts";
import { displayOf } from "../terminal/display.ts";
import { parseArguments, tokenise } from "./arguments.ts";
import { type Command, type Context, Failure, UsageError, withSuggestion } from "./command.ts";
import { command as play } from "./commands/play.ts";
import type { Valued } from "./options.ts";
import { watchForStop } from "./process.ts";

/** Filled in from package.json by the build. */
declare const VERSION: string;

/** The code behind each is loaded only when it is run. */
const subcommands = new Map<string, () => Promise<{ command: Command }>>([
  ["stats", () => import("./commands/stats.ts")],
  ["rules", () => import("./commands/rules.ts")],
  ["bots", () => import("./commands/bots.ts")],
  ["host", () => import("./commands/host.ts")],
  ["serve", () => import("./commands/serve.ts")],
  ["join", () => import("./commands/join.ts")],
  ["seal", () => import("./commands/seal.ts")],
  ["open", () => import("./commands/open.ts")],
  ["arena", () => import("./commands/arena.ts")],
  ["match", () => import("./commands/match.ts")],
  ["compare", () => import("./commands/compare.ts")],
  ["bot", () => import("./commands/bot.ts")],
]);

const lang: Valued<Language> = {
  placeholder: languages.join("|"),
  takes: (language) => commandText[language].or(languages),
  read: languageOf,
};
const commonOptions = { lang, help: "flag", version: "flag" } as const;

// The language and the command's name are found first, so that every complaint about the rest is in that language.
const { env } = process;
const given = process.argv.slice(2);
const args = given[0] === "help" ? [...given.slice(1), "--help"] : given;
const tokens = tokenise(args, commonOptions);
const asked = tokens.findLast((token) => token.kind === "option" && token.name === "lang");
// Windows sets none of these variables, but tells Node its locale.
const systemLocale = () => (process.platform === "win32" ? new Intl.NumberFormat().resolvedOptions().locale : "");
const language =
  languageOf((asked?.kind === "option" && asked.value) || "") ??
  languageOf(env.LC_ALL || env.LC_MESSAGES || env.LANG || systemLocale()) ??
  "en";
const say = commandText[language];
const named = tokens.find((token) => token.kind !== "option" || !Object.hasOwn(commonOptions, token.name));
const name = named?.kind === "positional" ? named.value : undefined;
const title = name && subcommands.has(name) ? `rps ${name}` : "rps";

const output = new Output(process.stdout);
const context: Context = {
  language,
  say,
  output,
  display: displayOf(process.stdout, env),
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
  const { message, exitStatus } = error instanceof Failure ? error : new Failure(say.cli.failed(printable(cause)));
  context.warn(exitStatus === 2 ? `${message}\n${say.cli.seeHelp(title)}` : message);
  process.exitCode = exitStatus;
}

async function loadCommand(): Promise<Command> {
  if (name === undefined) return play;
  const subcommand = subcommands.get(name);
  if (subcommand) return (await subcommand()).command;
  throw new UsageError(withSuggestion(say, say.cli.unknownCommand(excerpt(name)), name, [...subcommands.keys()]));
}

async function run(command: Command): Promise<void> {
  const options = { ...command.options, ...commonOptions };
  const { values, operands } = parseArguments(language, named && name ? args.toSpliced(named.index, 1) : args, options);
  if (values.help) {
    const { helpFor } = await import("./help.ts");
    return output.print(...helpFor(language, command, options, Math.min(context.display.columns, 100)));
  }
  if (values.version) return output.print(VERSION);

  const missing = command.operands[operands.length];
  if (missing && !missing.startsWith("[")) throw new UsageError(say.cli.missingArgument(missing));
  const extra = command.operands.at(-1)?.endsWith("...]") ? undefined : operands[command.operands.length];
  if (extra !== undefined) throw new UsageError(say.cli.unexpected(excerpt(extra)));
  await command.run(context, values, operands);
}

loadCommand().then(run).catch(fail);
