import { printable } from "../engine/strings.ts";

/**
 * A word for a command that someone will paste, quoted if need be. PowerShell and cmd have only double quotes in common,
 * and some characters can't be made safe inside those, so on Windows they become "?".
 */
export function shellWord(word: string, isWindows: boolean): string {
  if (/^[\p{L}\p{N}_./:=-]+$/u.test(word)) return word;
  const text = printable(word);
  return isWindows ? `"${text.replace(/[$`%!"]/g, "?")}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
