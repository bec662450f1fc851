import { statSync } from "node:fs";
import { printable } from "../../engine/strings.ts";
import { CommandError, UsageError } from "../../ui/commands/command.ts";
import { withLock } from "../node/lock.ts";
import { appendRounds, readEntries } from "../node/saved-games.ts";
import type { Entry } from "../saved/entries.ts";
import { describeImport, distinctRounds, holdsRounds, maxImportMegabytes, roundKey } from "../saved/import.ts";
import type { StatsText } from "../text/stats.ts";

/** Adds to `file` the rounds in `source` that it lacks, and returns a sentence that says how many. */
export async function importRounds(say: StatsText, source: string, file: string, stop: AbortSignal): Promise<string> {
  const found = statSync(source, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new UsageError(say.stats.noFile(printable(source)));
  if (found.size > maxImportMegabytes * 1e6) throw new CommandError(say.stats.tooLarge(maxImportMegabytes));
  const entries: Entry[] = [];
  for await (const entry of readEntries(source)) entries.push(entry === "utf16" ? "damaged" : entry);
  if (!holdsRounds(entries)) throw new CommandError(say.stats.notRounds);

  const fresh = distinctRounds(entries);
  // Without the lock, two imports at once would each find the same rounds missing, and add them twice.
  await withLock(file, stop, async () => {
    for await (const entry of readEntries(file)) {
      if (typeof entry !== "string") fresh.delete(roundKey(entry.saved).join());
    }
    const records = [...fresh.values()].map(({ saved }) => ({ ...saved, imported: true }));
    if (records.length > 0) appendRounds(file, records);
  });
  return describeImport(say, entries, fresh.size);
}
