import { shellWord } from "../ui/shell.ts";
import type { Entrant } from "./entrant.ts";

/** What `rps match` needs in order to play one of a tournament's matches again. */
export interface MatchCommand {
  /** The tournament's seed, and those of its options that affect a match. A flag's value is `true`. */
  readonly options: readonly (readonly [name: string, value: string | true])[];
  readonly isWindows: boolean;
}

const asOperand = (path: string) => (path.startsWith("-") ? `./${path}` : path);

/** The command that replays match `number` of these two bots. No name or value in it can be taken for an option. */
export function matchCommand(
  command: MatchCommand,
  bots: readonly Pick<Entrant, "name" | "replay">[],
  number: number,
  program = "rps",
): string {
  const names = bots.map(({ name, replay }) => (replay?.prefix ?? "") + name);
  const words = names.map(asOperand);
  const hasAdapter = bots.some(({ replay }) => replay?.isAdapted);
  const options = command.options.filter(([name]) => name !== "adapter" || hasAdapter);
  options.push(["number", String(number)]);
  for (const [name, value] of options) {
    if (value === true) words.push(`--${name}`);
    else if (value.startsWith("-")) words.push(`--${name}=${value}`);
    else words.push(`--${name}`, value);
  }
  // `rps match` never gives either bot the other's file, so `--without` needn't name them.
  const without = bots.flatMap(({ replay }) => replay?.without ?? []).filter((path) => !names.includes(path));
  if (without.length > 0) words.push("--without", ...new Set(without.map(asOperand)));
  return `${program} match ${words.map((word) => shellWord(word, command.isWindows)).join(" ")}`;
}
