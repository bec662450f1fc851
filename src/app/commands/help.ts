import { lookUp } from "../../engine/collections.ts";
import type { Language } from "../../engine/language/languages.ts";
import { joinWords } from "../../engine/strings.ts";
import type { CommandName } from "../../ui/commands/command.ts";
import type { Option } from "../../ui/commands/options.ts";
import { describedList, wrap } from "../../ui/terminal/layout.ts";
import { type HelpText, helpText } from "../text/help.ts";

function synopsis(name: string, option: Option): string {
  if (option === "flag") return `--${name}`;
  return `--${name} ${option === "list" ? "BOT..." : option.placeholder}`;
}

const commandGroups = ["ladder, stats, rules, bots", "host, join, serve, seal, open", "arena, match, compare, bot"];

function mainHelp({ usage, options, summaries, main }: HelpText, columns: number): string[] {
  const groups = main.groups.map((group, index) => [group, commandGroups[index] ?? ""]);
  return [
    `${usage} rps [options]`,
    ...wrap(summaries.play, columns),
    ...describedList(main.examples, columns),
    "",
    options,
    ...describedList(main.options, columns),
    "",
    main.others,
    ...describedList(groups, columns),
  ];
}

export function helpFor(
  language: Language,
  name: CommandName,
  operands: readonly string[],
  options: Record<string, Option>,
  columns: number,
): string[] {
  const help = helpText[language];
  if (name === "play") return mainHelp(help, columns);
  const ownOptions = lookUp<Record<string, string>>(help.commandOptions, name);
  const descriptions: Record<string, string> = { ...help.sharedOptions, ...ownOptions };
  const optionRows = Object.entries(options).map(([key, option]) => [synopsis(key, option), descriptions[key] ?? ""]);
  return [
    joinWords(help.usage, "rps", name, ...operands, "[options]"),
    "",
    ...wrap(help.summaries[name], columns),
    "",
    help.options,
    ...describedList(optionRows, columns),
  ];
}
