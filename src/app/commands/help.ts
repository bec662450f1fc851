import { arenaHelp } from "../../arena/text/help.ts";
import type { Language } from "../../engine/language/languages.ts";
import { joinWords } from "../../engine/strings.ts";
import { friendsHelp } from "../../friends/text/help.ts";
import { gameHelp } from "../../game/text/help.ts";
import { rps } from "../../ui/command-name.ts";
import type { Option } from "../../ui/commands/options.ts";
import { describedList, wrap } from "../../ui/terminal/layout.ts";
import { helpText } from "../text/help.ts";

/** In the order of the groups in the main help. */
const products = [gameHelp, friendsHelp, arenaHelp];

function synopsis(name: string, option: Option): string {
  if (option === "flag") return `--${name}`;
  return `--${name} ${typeof option === "string" ? option : option.placeholder}`;
}

function mainHelp(language: Language, columns: number): string[] {
  const { usage, options, main } = helpText[language];
  const groups = products.map((product, index) => [
    main.groups[index] ?? "",
    Object.keys(product[language]).join(", "),
  ]);
  return [
    `${usage} ${rps} [options]`,
    ...wrap(main.summary, columns),
    ...describedList(main.examples, columns),
    "",
    options,
    ...describedList(main.options, columns),
    "",
    main.others,
    ...describedList(groups, columns),
  ];
}

/** `name` is undefined for bare `rps`. */
export function helpFor(
  language: Language,
  name: string | undefined,
  operands: readonly string[],
  options: Record<string, Option>,
  columns: number,
): string[] {
  const [command] = products.flatMap((product) => product[language][name ?? ""] ?? []);
  if (!command) return mainHelp(language, columns);
  const help = helpText[language];
  const descriptions: Record<string, string> = { ...help.commonOptions, ...command.options };
  const optionRows = Object.entries(options).map(([key, option]) => [synopsis(key, option), descriptions[key] ?? ""]);
  return [
    joinWords(help.usage, rps, name, ...operands, "[options]"),
    "",
    ...wrap(command.summary, columns),
    "",
    help.options,
    ...describedList(optionRows, columns),
  ];
}
