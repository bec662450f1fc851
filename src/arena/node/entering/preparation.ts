// What all the entries of one command have in common: which files they all get, and which none of them gets.
import { printable } from "../../../engine/strings.ts";
import type { BotSettings } from "../bot-settings.ts";
import { isFolder, isInside, realPathOf } from "../files/files.ts";
import { sharedFiles } from "../files/own-files.ts";
import { type Adapter, prepareAdapter } from "../languages/adapter.ts";
import type { Command } from "../languages/executable.ts";
import { orStop, RunError } from "../run-error.ts";
import { type Entry, expandPatterns } from "./entries.ts";

export interface Preparation {
  readonly settings: BotSettings;
  /** The real paths of the entrants and the command's outputs. No bot gets these with its folder. */
  readonly except: ReadonlySet<string>;
  /** The files of `--with`, each by its path from a bot's working folder. */
  readonly shared: ReadonlyMap<string, string>;
  /** The folders of named bots, each listed once. */
  readonly listings: Map<string, string[] | undefined>;
  /** The real paths that no sandbox may show. */
  readonly hidden: readonly string[];
  readonly adapter?: Adapter;
}

const realPaths = (paths: readonly (string | undefined)[]) => [
  ...new Set(paths.flatMap((path) => (path ? realPathOf(path) : []))),
];

/** Throws a RunError if the command would replace a bot's file, or show every bot a student's work. */
export async function preparationFor(
  entries: readonly Entry[],
  adapter: Command | undefined,
  settings: BotSettings,
): Promise<Preparation> {
  const { outputs, replaced = [], with: given = [], without = [] } = settings;
  const folders = realPaths(entries.flatMap(({ className, folder }) => [className, folder]));
  const atRisk = replaced.find((file) => folders.some((folder) => isInside(folder, realPathOf(file))));
  if (atRisk) throw new RunError((say) => say.overwritesBotFile(printable(atRisk)));

  // Students' work, which `--with` mustn't show. A `member:` in `rps match` doesn't count, since it may be the teacher's.
  const work = entries.filter(
    ({ isRanked, isHandedIn, className, member }) => isRanked && isHandedIn && (className || !member),
  );
  const secrets = realPaths([...outputs, ...work.map(({ className, path }) => className ?? path)]);
  const holdsSecret = (path: string) => isFolder(path) && secrets.some((secret) => isInside(realPathOf(path), secret));
  const tooWide = [...given, ...(adapter?.paths ?? [])].find(holdsSecret);
  if (tooWide) throw new RunError((say) => say.sharesTooMuch(printable(tooWide)));

  const withheld = realPaths([...outputs, ...(await expandPatterns(without))]);
  return {
    settings,
    except: new Set([...withheld, ...realPaths(entries.flatMap(({ className, path }) => [className, path]))]),
    shared: await orStop("--with", () => sharedFiles(given)),
    listings: new Map(),
    // Our own folder is never hidden, even if a `cmd:` names a file in it, because the programs that load bots are there.
    hidden: [...folders, ...withheld].filter((path) => path !== import.meta.dirname),
    adapter: adapter && (await orStop("--adapter", () => prepareAdapter(adapter, settings))),
  };
}
