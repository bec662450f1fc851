import { helpText } from "../core/language/help.ts";
import type { Language } from "../core/language/languages.ts";
import { describedList, wrap } from "../terminal/display.ts";
import type { Command } from "./command.ts";
import type { Option } from "./options.ts";

function synopsis(name: string, option: Option): string {
  if (option === "flag") return `--${name}`;
  return `--${name} ${option === "list" ? "BOT..." : option.placeholder}`;
}

/** The help of one command. That of bare `rps` also lists the others. */
export function helpFor(
  language: Language,
  { name, operands }: Command,
  options: Record<string, Option>,
  columns: number,
): string[] {
  const help = helpText[language];
  const { play, ...others } = help.commands;
  const described = help.commands[name];
  const descriptions: Record<string, string> = { ...described.options, ...help.common };
  const rows = Object.entries(options).map(
    ([name, option]) => [synopsis(name, option), descriptions[name] ?? ""] as const,
  );
  const summaries = Object.entries(others).map(([other, { summary }]) => [`rps ${other}`, summary] as const);
  return [
    [help.usage, described === play ? "rps" : `rps ${name}`, ...operands, "[options]"].join(" "),
    "",
    ...wrap(described.summary, columns),
    "",
    help.options,
    ...describedList(rows, columns),
    ...(described === play ? ["", help.others, ...describedList(summaries, columns)] : []),
  ];
}
