import { type ParseArgsConfig, parseArgs } from "node:util";
import { lookUp } from "../../engine/collections.ts";
import type { Language } from "../../engine/language/languages.ts";
import { excerpt } from "../../engine/strings.ts";
import { isNpmStart } from "../command-name.ts";
import { type CommandText, commandText } from "../text/command-line.ts";
import { UsageError, withSuggestion } from "./command.ts";
import type { Option, OptionValues } from "./options.ts";

/** Splits arguments without judging them, since Node's own complaints are in English only. */
export function tokenise(args: string[], options: Readonly<Record<string, Option>>) {
  const types: ParseArgsConfig["options"] = {};
  for (const [name, option] of Object.entries(options))
    types[name] = { type: option === "flag" ? "boolean" : "string" };
  types.help = { type: "boolean", short: "h" };
  return parseArgs({ args, options: types, strict: false, tokens: true }).tokens;
}

/** Checks every option, or throws a UsageError that names the option and what it takes. */
export function parseArguments<Options extends Record<string, Option>>(
  language: Language,
  args: string[],
  options: Options,
): { values: OptionValues<Options>; operands: string[] } {
  const say = commandText[language];
  const values: Record<string, unknown> = {};
  const operands: string[] = [];
  /** Where the next bare argument goes: to the list option just before it, or else to the operands. */
  let receiver = operands;
  for (const token of tokenise(args, options)) {
    if (token.kind === "positional") {
      receiver.push(token.value);
      continue;
    }
    receiver = operands;
    if (token.kind === "option-terminator") continue;

    const { name, rawName, value, inlineValue } = token;
    const option = lookUp(options, name);
    if (!option) {
      const names = Object.keys(options).map((known) => `--${known}`);
      throw new UsageError(withSuggestion(say, say.cli.unknownOption(excerpt(rawName)), rawName, names));
    }
    if (option === "flag") {
      if (value !== undefined) throw new UsageError(say.cli.noValue(rawName));
      values[name] = true;
      continue;
    }
    const takes = typeof option === "string" ? say.cli.someNames : option.takes(language);
    if (value === undefined || (!inlineValue && value.startsWith("--"))) {
      throw new UsageError(say.cli.missingValue(rawName, takes));
    }
    if (typeof option === "string") {
      receiver = [...((values[name] ?? []) as string[]), value];
      values[name] = receiver;
    } else {
      values[name] = option.read(value, values[name]);
      if (values[name] === undefined) throw new UsageError(say.cli.wrongValue(rawName, takes, excerpt(value)));
    }
  }
  return { values: values as OptionValues<Options>, operands };
}

/** Without a `--`, npm keeps options for itself, and only leaves them in the environment. Throws a UsageError if it kept one of these. */
export function refuseKeptByNpm(say: CommandText, names: readonly string[]): void {
  if (!isNpmStart) return;
  const setting = (name: string) => process.env[`npm_config_${name.replaceAll("-", "_")}`];
  // npm reads --no-save as "save" turned off, which it writes as an empty value.
  const wasKept = (name: string) => setting(name) || (name.startsWith("no-") && setting(name.slice(3)) === "");
  const kept = names.find(wasKept);
  if (kept) throw new UsageError(say.cli.keptByNpm(`--${kept}`));
}

/** Throws a UsageError when more than one of the named options was given. */
export function refuseTogether<Given extends object>(
  say: CommandText,
  values: Given,
  names: (keyof Given & string)[],
): void {
  const given = names.filter((name) => values[name] !== undefined);
  if (given.length > 1) throw new UsageError(say.cli.conflict(given.map((name) => `--${name}`)));
}
