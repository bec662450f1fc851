import type { Catalogue } from "../language/languages.ts";
import { describedList, wrap } from "../terminal/display.ts";
import type { Command } from "./command.ts";
import type { Option } from "./options.ts";
import { subcommands } from "./subcommands.ts";

function synopsis(name: string, option: Option): string {
  if (option === "flag") return `--${name}`;
  return `--${name} ${option === "list" ? "BOT..." : option.placeholder}`;
}

/** The help of one command. That of bare `rps` also lists the others. */
export function helpFor(
  say: Catalogue,
  title: string,
  command: Command,
  options: Record<string, Option>,
  columns: number,
): string[] {
  const described = command.describe(say);
  const descriptions: Record<string, string> = { ...described.options, ...say.cli.common };
  const rows = Object.entries(options).map(
    ([name, option]) => [synopsis(name, option), descriptions[name] ?? ""] as const,
  );
  const others = [...subcommands].map(([name, { summary }]) => [`rps ${name}`, summary(say)] as const);
  return [
    [say.cli.usage, title, ...command.operands, "[options]"].join(" "),
    "",
    ...wrap(described.summary, columns),
    "",
    say.cli.options,
    ...describedList(rows, columns),
    ...(title === "rps" ? ["", say.cli.commands, ...describedList(others, columns)] : []),
  ];
}
