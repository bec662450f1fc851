import { appendFileSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import type { Round } from "../core/match.ts";
import type { Rules } from "../core/rules/rules.ts";
import type { Entry } from "../core/solo/entries.ts";
import { createRecorder } from "../core/solo/record.ts";

export const dataFolder = (): string => process.env.RPS_HOME || envPaths("rps-console", { suffix: "" }).data;

export const savedGamesFile = (): string => join(dataFolder(), "rounds.jsonl");

/**
 * Makes the function that saves each round of one game. When it returns, the round is with the operating system.
 * It never throws: `onFailure` hears of the first failure, and later rounds are still tried.
 */
export function createSaver(
  rules: Rules,
  opponent: string,
  onFailure: (file: string, cause: string) => void,
): (round: Round) => void {
  const file = savedGamesFile();
  let hasFolder = false;
  let failed = false;
  return createRecorder(rules, opponent, (record) => {
    try {
      if (!hasFolder) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      hasFolder = true;
      // One append is atomic among games, on Windows too. The first newline closes any torn line, which would swallow this one.
      appendFileSync(file, `\n${JSON.stringify(record)}\n`, { mode: 0o600 });
      return true;
    } catch (error) {
      if (!failed) onFailure(file, String((error as NodeJS.ErrnoException).code));
      hasFolder = false;
      failed = true;
      return false;
    }
  });
}

/** Streams the file, oldest line first, or only its last bytes. A missing file has no entries. "utf16" is a round
 * that an editor has saved so. */
export async function* readEntries(
  file: string,
  lastBytes = Number.POSITIVE_INFINITY,
): AsyncGenerator<Entry | "utf16"> {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (!size) return;
  // A game that only saves has no use for these, and starts sooner without them.
  const [{ fileLines }, { createEntryReader }] = [
    await import("./file-lines.ts"),
    await import("../core/solo/entries.ts"),
  ];
  const entryOf = createEntryReader();
  for await (const line of fileLines(file, Math.max(0, size - lastBytes))) {
    // UTF-16 puts a NUL beside every character, line endings included.
    if (line.includes('\0v\0"\0:\0')) yield "utf16";
    else if (!/^(\ufffd\ufffd)?\0?$/.test(line)) yield entryOf(line);
  }
}
