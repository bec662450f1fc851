// Enters the named bots, and those in the named folders.
import { existsSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import { type Entrant, Unplayable, type UnplayableBot, UnplayableBotsError } from "../../core/arena/entrant.ts";
import type { Setting } from "../bots/prepared.ts";
import { entriesOf, isFolder, isPassedOver, orUnplayable, resolveBot } from "../bots/resolve.ts";
import { Runner } from "../bots/runner.ts";

interface EnteredBots {
  readonly entrants: Entrant[];
  readonly leftOut: UnplayableBot[];
}

const isEntrant = (entry: Entrant | UnplayableBot): entry is Entrant => "label" in entry;

async function tryToEnter(name: string, setting: Setting): Promise<Entrant | UnplayableBot> {
  const entrant = await orUnplayable(resolveBot(name, setting));
  return entrant instanceof Unplayable ? { name, cause: entrant.reason, file: entrant.file } : entrant;
}

/** Throws an UnplayableBotsError for a bot that can't play. */
export async function enterBot(name: string, setting: Setting): Promise<Entrant> {
  const entry = await tryToEnter(name, setting);
  if (isEntrant(entry)) return entry;
  throw new UnplayableBotsError([entry]);
}

/** A bot that was only found in a folder must make one move before it is entered. */
async function enterOnTrial(name: string, setting: Setting, runner: Runner, rounds: number) {
  const entry = await tryToEnter(name, setting);
  if (!("program" in entry)) return entry;
  const bot = runner.start(entry.program, { rules: setting.rules, rounds, seed: 0 });
  const giveUp = () => void bot.close();
  setting.stop.addEventListener("abort", giveUp);
  await bot.choose();
  setting.stop.removeEventListener("abort", giveUp);
  const { forfeit } = await bot.close();
  return forfeit ? { name, cause: forfeit } : entry;
}

/** Windows' shells leave patterns such as *.py to the program. One that matches nothing stays as it is. */
async function expandPattern(name: string): Promise<string[]> {
  if (!/[*?]/.test(name) || name.startsWith("cmd:") || existsSync(name)) return [name];
  const { glob } = await import("tinyglobby");
  const pattern = name.replaceAll(sep, "/").replace(/[()[\]{}!+@|]/g, "\\$&");
  const found = await glob(pattern, {
    onlyFiles: false,
    expandDirectories: false,
    absolute: isAbsolute(name),
    caseSensitiveMatch: sep === "/",
  });
  return found.length > 0 ? found.sort() : [name];
}

/** Maps the items with at most `jobs` under way at once. On a failure, it waits for those under way before it throws. */
async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  jobs: number,
  map: (item: Item) => Promise<Result>,
) {
  const results: Result[] = [];
  const pending = items.entries();
  async function work(): Promise<void> {
    for (const [index, item] of pending) results[index] = await map(item);
  }
  const endings = await Promise.allSettled(Array.from({ length: jobs }, work));
  const failed = endings.find((ending) => ending.status === "rejected");
  if (failed) throw failed.reason;
  return results;
}

async function enterFolder(folder: string, setting: Setting, jobs: number, rounds: number) {
  const runner = new Runner(() => setting.workspace.folder, setting.limits, jobs);
  try {
    return await mapConcurrently(entriesOf(folder, setting), jobs, async (entry): Promise<Entrant | UnplayableBot> => {
      setting.stop.throwIfAborted();
      const name = `${folder.replace(/[\\/]+$/, "")}/${entry}`;
      if (!existsSync(name)) return { name, cause: ["unreadable"] };
      return isPassedOver(entry) ? { name, cause: ["passedOver"] } : enterOnTrial(name, setting, runner, rounds);
    });
  } finally {
    await runner.close();
  }
}

/**
 * A bot in a folder that can't play is left out. Throws an UnplayableBotsError if one that was named itself can't play,
 * or if a folder has none that can and fewer than two remain.
 */
export async function enterBots(
  names: readonly string[],
  setting: Setting,
  jobs: number,
  rounds: number,
): Promise<EnteredBots> {
  const entries: (Entrant | UnplayableBot)[] = [];
  const namedButUnplayable: UnplayableBot[] = [];
  const emptyFolders: UnplayableBot[] = [];
  const expanded = await Promise.all(names.map(expandPattern));
  for (const name of expanded.flat()) {
    if (isFolder(name)) {
      const found = await enterFolder(name, setting, jobs, rounds);
      entries.push(...found);
      if (!found.some(isEntrant)) emptyFolders.push({ name, cause: ["emptyFolder"] });
    } else {
      const entry = await tryToEnter(name, setting);
      if (isEntrant(entry)) entries.push(entry);
      else namedButUnplayable.push(entry);
    }
  }
  setting.stop.throwIfAborted();
  const entrants = entries.filter(isEntrant);
  const leftOut = [...entries.filter((entry) => "cause" in entry), ...emptyFolders];
  if (namedButUnplayable.length > 0) throw new UnplayableBotsError(namedButUnplayable);
  if (emptyFolders.length > 0 && entrants.length < 2) throw new UnplayableBotsError(leftOut);
  return { entrants, leftOut };
}
