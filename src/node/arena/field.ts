// Enters the named bots, and those in the named folders.
import { existsSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import { type Entrant, type Refusal, Refused, Unplayable } from "../../core/arena/entrant.ts";
import type { Setting } from "../bots/prepared.ts";
import { entriesOf, isFolder, isPassedOver, orUnplayable, resolveBot } from "../bots/resolve.ts";
import { Runner } from "../bots/runner.ts";

export interface Field {
  readonly entrants: Entrant[];
  readonly leftOut: Refusal[];
}

const isEntrant = (entry: Entrant | Refusal): entry is Entrant => "label" in entry;

async function enterOrRefuse(name: string, setting: Setting): Promise<Entrant | Refusal> {
  const entrant = await orUnplayable(resolveBot(name, setting));
  return entrant instanceof Unplayable ? { name, cause: entrant.reason, file: entrant.file } : entrant;
}

/** Throws Refused, with the cause, for a bot that can't play. */
export async function enter(name: string, setting: Setting): Promise<Entrant> {
  const entry = await enterOrRefuse(name, setting);
  if (isEntrant(entry)) return entry;
  throw new Refused([entry]);
}

/** A bot that was only found in a folder must make one move before it is entered. */
async function enterOnTrial(name: string, setting: Setting, runner: Runner, rounds: number) {
  const entry = await enterOrRefuse(name, setting);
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
async function expand(name: string): Promise<string[]> {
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

/** In order, with at most `jobs` under way. */
async function mapInLanes<Item, Result>(items: readonly Item[], jobs: number, map: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  const pending = items.entries();
  async function lane(): Promise<void> {
    for (const [index, item] of pending) results[index] = await map(item);
  }
  const failed = (await Promise.allSettled(Array.from({ length: jobs }, lane))).find((end) => "reason" in end);
  if (failed) throw failed.reason;
  return results;
}

async function openFolder(folder: string, setting: Setting, jobs: number, rounds: number) {
  const runner = new Runner(() => setting.workspace.folder, setting.limits, jobs);
  try {
    return await mapInLanes(entriesOf(folder, setting), jobs, async (entry): Promise<Entrant | Refusal> => {
      setting.stop.throwIfAborted();
      const name = `${folder.replace(/[\\/]+$/, "")}/${entry}`;
      if (!existsSync(name)) return { name, cause: ["unreadable"] };
      return isPassedOver(entry) ? { name, cause: ["passedOver"] } : enterOnTrial(name, setting, runner, rounds);
    });
  } finally {
    await runner.close();
  }
}

/** Throws Refused, with every cause, if a bot that was named can't play, or if folders with none leave too few. */
export async function enterAll(
  names: readonly string[],
  setting: Setting,
  jobs: number,
  rounds: number,
): Promise<Field> {
  const entries: (Entrant | Refusal)[] = [];
  const refusals: Refusal[] = [];
  const fruitless: Refusal[] = [];
  for (const name of (await Promise.all(names.map(expand))).flat()) {
    if (isFolder(name)) {
      const found = await openFolder(name, setting, jobs, rounds);
      entries.push(...found);
      if (!found.some(isEntrant)) fruitless.push({ name, cause: ["emptyFolder"] });
    } else {
      const entry = await enterOrRefuse(name, setting);
      if (isEntrant(entry)) entries.push(entry);
      else refusals.push(entry);
    }
  }
  setting.stop.throwIfAborted();
  const entrants = entries.filter(isEntrant);
  const leftOut = [...entries.filter((entry) => "cause" in entry), ...fruitless];
  if (refusals.length > 0) throw new Refused(refusals);
  if (fruitless.length > 0 && entrants.length < 2) throw new Refused(leftOut);
  return { entrants, leftOut };
}
