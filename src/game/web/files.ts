// Saved rounds as a file, to download or to load.

import { createEntryReader } from "../saved/entries.ts";
import { describeImport, distinctRounds, holdsRounds, maxImportMegabytes } from "../saved/import.ts";
import type { GamePageText } from "../text/page.ts";
import { addRounds, allRounds } from "./store.ts";

export async function downloadRounds(): Promise<void> {
  const lines = (await allRounds()).map((round) => `${JSON.stringify(round)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/octet-stream" }));
  const today = new Date().toISOString().slice(0, 10);
  Object.assign(document.createElement("a"), { href, download: `outguess-${today}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Adds a saved-games file's rounds, and says what came of it. */
export async function loadRounds(say: GamePageText, file: File): Promise<string> {
  if (file.size > maxImportMegabytes * 1e6) return say.stats.tooLarge(maxImportMegabytes);
  const lines = (await file.text()).split(/[\r\n]+/).filter((line) => line.trim());
  const entries = lines.map(createEntryReader());
  if (!holdsRounds(entries)) return say.stats.notRounds;
  const added = await addRounds([...distinctRounds(entries).values()]);
  return describeImport(say, entries, added);
}
