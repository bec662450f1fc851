import { shellWord } from "../ui/shell.ts";

/** What `rps match` needs in order to play one of a tournament's matches again. */
export interface MatchCommand {
  /** The tournament's seed, and those of its options that affect a match, by name. A flag is `true`. */
  readonly options: Readonly<Record<string, string | true>>;
  readonly isWindows: boolean;
}

/** The command that replays match `number` of these two bots. No name or value in it can be taken for an option. */
export function matchCommand({ options, isWindows }: MatchCommand, bots: readonly string[], number: number): string {
  const words = bots.map((bot) => (bot.startsWith("-") ? `./${bot}` : bot));
  for (const [name, value] of Object.entries<string | true>({ ...options, number: String(number) })) {
    if (value === true) words.push(`--${name}`);
    else if (value.startsWith("-")) words.push(`--${name}=${value}`);
    else words.push(`--${name}`, value);
  }
  return `rps match ${words.map((word) => shellWord(word, isWindows)).join(" ")}`;
}
