import { statSync } from "node:fs";
import { printable } from "../../engine/strings.ts";
import { CommandError, UsageError } from "../../ui/commands/command.ts";
import { recalledRounds } from "../node/history.ts";
import { takeLock } from "../node/lock.ts";
import { appendRounds, readEntries } from "../node/saved-games.ts";
import { type Entry, isFreePlay, type PastRound } from "../saved/entries.ts";
import { describeImport, distinctRounds, holdsRounds, maxImportMegabytes, roundKey } from "../saved/import.ts";
import { byTime, Latest } from "../saved/latest.ts";
import type { StatsText } from "../text/stats.ts";

/** Adds to `file` the rounds in `source` that it lacks, and returns a sentence that says how many. */
export async function importRounds(say: StatsText, source: string, file: string, stop: AbortSignal): Promise<string> {
  const found = statSync(source, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new UsageError(say.stats.noFile(printable(source)));
  if (found.size > maxImportMegabytes * 1e6) throw new CommandError(say.stats.tooLarge(maxImportMegabytes));
  const entries: Entry[] = [];
  for await (const entry of readEntries(source)) {
    stop.throwIfAborted();
    entries.push(entry === "utf16" ? "damaged" : entry);
  }
  if (!holdsRounds(entries)) throw new CommandError(say.stats.notRounds);

  // Without the lock, two imports at once would each find the same rounds missing, and add them twice.
  const lock = `${file}.lock`;
  const release = await takeLock(lock, stop);
  if (!release) throw new CommandError(say.stats.locked(printable(lock)));
  const added = await addMissing(file, distinctRounds(entries)).finally(release);
  return describeImport(say, entries, added);
}

/** Appends, oldest first, those of the rounds that the file lacks, and gives how many there were. */
async function addMissing(file: string, rounds: Map<string, PastRound>): Promise<number> {
  const latest = new Latest(recalledRounds);
  for await (const entry of readEntries(file)) {
    if (typeof entry === "string") continue;
    rounds.delete(roundKey(entry.saved).join());
    if (isFreePlay(entry)) latest.add(entry);
  }
  const missing = [...rounds.values()].sort((a, b) => byTime(a.saved, b.saved));
  for (const round of missing.filter(isFreePlay)) latest.add(round);
  const recalled = new Set(latest.items());
  const records = missing.map((round) => ({ ...round.saved, old: recalled.has(round) ? undefined : true }));
  if (records.length > 0) appendRounds(file, records);
  return records.length;
}
