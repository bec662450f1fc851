// What all the entries of one command have in common: which files they all get, and which none of them gets.

import { readFileSync } from "node:fs";
import { getOrCreate } from "../../../engine/collections.ts";
import { printable } from "../../../engine/strings.ts";
import type { BotSettings } from "../bot-settings.ts";
import { isFolder, isInside, isSameFile, realPathOf, statOf } from "../files/files.ts";
import { sharedFiles } from "../files/own-files.ts";
import { type Adapter, prepareAdapter, readAdapter } from "../languages/adapter.ts";
import { orStop, RunError } from "../run-error.ts";
import { expandPatterns, type FileEntry, isOnDisk, type Listed } from "./entries.ts";

export interface Preparation {
  readonly settings: BotSettings;
  /** The real paths of the entrants and the command's outputs. No bot gets these with its folder. */
  readonly except: ReadonlySet<string>;
  /** The files of `--with`, each by its path from a bot's working folder. */
  readonly shared: ReadonlyMap<string, string>;
  /** Whether one of an entry's files has the same bytes as one of those. */
  isCopy(path: string, entry: FileEntry): boolean;
  /** The folders of named bots, each listed once. */
  readonly listings: Map<string, string[] | undefined>;
  /** The real paths that no sandbox may show. */
  readonly hidden: readonly string[];
  readonly adapter?: Adapter;
}

const realPaths = (paths: readonly string[]) => [...new Set(paths.map(realPathOf))];

/** Makes a preparation's `isCopy`. `given` is the paths of `--with`, and `originals` the files in them. */
function copyFinder(given: readonly string[], originals: readonly string[]): Preparation["isCopy"] {
  const bySize = new Map<number | undefined, string[]>();
  for (const file of originals) getOrCreate(bySize, statOf(file)?.size, () => []).push(file);
  return (path, entry) => {
    // A student who checks their own work may have edited the course's files where they are.
    const isEditedInPlace = (file: string) => isSameFile(file, path) && given.some((top) => isInside(top, entry.path));
    const alike = bySize.get(statOf(path)?.size) ?? [];
    return alike.some((file) => !isEditedInPlace(file) && readFileSync(file).equals(readFileSync(path)));
  };
}

/** Throws a RunError if the command would replace a bot's file, or show every bot a student's work. */
export async function preparationFor(ranked: Listed, field: Listed, settings: BotSettings): Promise<Preparation> {
  const { outputs, replaced = [], with: given = [], without = [] } = settings;
  const adapter = await readAdapter(settings);
  const entries = [...ranked.entries, ...field.entries].filter(isOnDisk);
  const classes = [...ranked.classes, ...field.classes];
  const folders = realPaths([...classes, ...entries.map(({ folder }) => folder)]);
  const atRisk = replaced.find((file) => folders.some((folder) => isInside(folder, realPathOf(file))));
  if (atRisk) throw new RunError((say) => say.overwritesBotFile(printable(atRisk)));

  const secrets = realPaths([...outputs, ...ranked.classes, ...(ranked.handedIn ?? [])]);
  const holdsSecret = (path: string) => isFolder(path) && secrets.some((secret) => isInside(realPathOf(path), secret));
  const tooWide = [...given, ...(adapter?.paths ?? [])].find(holdsSecret);
  if (tooWide) throw new RunError((say) => say.sharesTooMuch(printable(tooWide)));

  const withheld = realPaths([...outputs, ...(await expandPatterns(without))]);
  const shared = await orStop("--with", () => sharedFiles(given));
  return {
    settings,
    except: new Set([...withheld, ...realPaths([...entries.map(({ path }) => path), ...classes])]),
    shared,
    isCopy: copyFinder(given, [...shared.values()]),
    listings: new Map(),
    // Our own folder is never hidden, even if a `cmd:` names a file in it, because the programs that load bots are there.
    hidden: [...folders, ...withheld].filter((path) => path !== import.meta.dirname),
    adapter: adapter && (await orStop("--adapter", () => prepareAdapter(adapter, settings))),
  };
}
