import { printable } from "../language/text.ts";

/** What the command line of `rps match` needs in order to play a tournament's match again. */
export interface MatchCommand {
  /** The tournament's seed, and those of its options that bear on a match, by name. */
  readonly options: Readonly<Record<string, string>>;
  /** Its two shells share only double quotes, within which some characters can't be made safe. Those become "?". */
  readonly isWindows: boolean;
}

export function matchCommand({ options, isWindows }: MatchCommand, bots: readonly string[], number: number): string {
  function quoted(word: string): string {
    if (/^[\p{L}\p{N}_./:=-]+$/u.test(word)) return word;
    return isWindows ? `"${word.replace(/[$`%!"]/g, "?")}"` : `'${word.replaceAll("'", "'\\''")}'`;
  }
  const words = [
    ...bots.map((bot) => (bot.startsWith("-") ? `./${bot}` : bot)),
    ...Object.entries({ ...options, number: String(number) }).flatMap(([name, value]) =>
      value.startsWith("-") ? `--${name}=${value}` : [`--${name}`, value],
    ),
  ];
  return printable(`rps match ${words.map(quoted).join(" ")}`);
}
