import { appendFileSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { dataFolder } from "../../ui/node/data-folder.ts";
import { errorCode } from "../../ui/node/errors.ts";
import { fileLines } from "../../ui/node/line-splitter.ts";
import type { Entry, SavedRound } from "../saved/entries.ts";

export const savedGamesFile = (): string => join(dataFolder(), "rounds.jsonl");

/** When this returns, the records survive the process being killed. */
export function appendRounds(file: string, records: readonly SavedRound[]): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // A single append can't interleave with another game's, even on Windows.
  // The first newline ends any torn line, which would otherwise swallow this one.
  appendFileSync(file, `\n${records.map((record) => JSON.stringify(record)).join("\n")}\n`, { mode: 0o600 });
}

/** Makes a recorder's `keep`. It never throws: `onFailure` hears of the first failure, and later rounds are still tried. */
export function createFileSaver(onFailure: (file: string, cause: string) => void): (record: SavedRound) => boolean {
  const file = savedGamesFile();
  let hasFailed = false;
  return (record) => {
    try {
      appendRounds(file, [record]);
      return true;
    } catch (error) {
      if (!hasFailed) onFailure(file, errorCode(error));
      hasFailed = true;
      return false;
    }
  };
}

/**
 * Streams the file's entries, or those that `part` picks out, as for `fileLines`. A missing file has none. "utf16" stands
 * for a round that an editor has saved as UTF-16.
 */
export async function* readEntries(
  file: string,
  part?: Parameters<typeof fileLines>[1],
): AsyncGenerator<Entry | "utf16"> {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  // Loaded only here, so that a game that just saves starts sooner.
  const { createEntryReader } = await import("../saved/entries.ts");
  const entryOf = createEntryReader();
  for await (const line of fileLines(file, part)) {
    // UTF-16 puts a NUL beside every character, line endings included.
    const isBlankUtf16 = /^(\ufffd\ufffd)?\0?$/.test(line);
    if (line.includes('\0v\0"\0:\0')) yield "utf16";
    else if (!isBlankUtf16) yield entryOf(line);
  }
}
