// Enters a command's bots in three steps: it prepares them all, copies the files of all, and only then tries any out.
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { printable } from "../../engine/strings.ts";
import { type Entrant, NotABot, Unplayable, type UnplayableBot, UnplayableBotsError } from "../entrant.ts";
import { defaultRounds, type Plan } from "../plan.ts";
import { type Adapter, prepareAdapter } from "./bots/adapter.ts";
import type { BotSettings } from "./bots/bot-settings.ts";
import { attempt } from "./bots/candidate.ts";
import { isInside, realPathOf, statOf } from "./bots/files.ts";
import { Programs, type Rivals } from "./bots/programs.ts";
import { RunError } from "./bots/run-error.ts";
import { findSandbox, sandboxFor } from "./bots/sandbox.ts";
import { expandNames, type Listed, listBots, type PreparedBot, prepareBot } from "./entries.ts";
import { Trials, type Tried } from "./trials.ts";

export interface BotsToEnter {
  readonly bots: readonly string[];
  /** Whether a folder among `bots` is a class, and not one bot. A folder in the field always is. */
  readonly hasClasses?: boolean;
  readonly against?: readonly string[];
  readonly rounds?: number;
  readonly jobs?: number;
  /** Files that the command will replace. None may be in a bot's folder. */
  readonly replaced?: readonly string[];
}

interface EnteredBots extends Pick<Plan, "entrants" | "ranked"> {
  readonly leftOut: UnplayableBot[];
}

const isEntrant = (result: Entrant | UnplayableBot): result is Entrant => "label" in result;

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

/**
 * A bot in a class that can't play is left out. Throws an UnplayableBotsError if one that was named itself can't play, or
 * if a class has none that can and fewer than two remain beside it. Throws a RunError for a class that has no sandbox.
 */
export async function enterBots(toEnter: BotsToEnter, settings: BotSettings): Promise<EnteredBots> {
  const { bots, hasClasses, against = [], rounds = defaultRounds, jobs = availableParallelism() } = toEnter;
  const ranked = hasClasses ? await expandNames(bots) : { names: bots, classes: [] };
  const field = await expandNames(against);
  const [firstClass] = [...ranked.classes, ...field.classes];
  if (firstClass && !settings.trust && !findSandbox() && !(await settings.askToTrust?.(firstClass)))
    throw new RunError((say) => say.noSandbox(printable(firstClass)));

  const adapter = await adapterFor(settings);
  const except = [...settings.outputs, ...(adapter?.paths ?? [])];
  const listedRanked = await listBots(ranked, except, settings);
  const listed = [...listedRanked, ...(await listBots(field, except, settings))];
  const adapterOf = ({ className }: Listed) => (className || !firstClass ? adapter : undefined);
  const entries = await mapConcurrently(listed, jobs, (one) => prepareBot(one, settings, adapterOf(one)));
  const rivals = rivalsOf(entries, [...ranked.classes, ...field.classes]);
  const isBotsFile = (file: string) => rivals.folders.some((folder) => isInside(folder, realPathOf(file)));
  const atRisk = toEnter.replaced?.find(isBotsFile);
  if (atRisk) throw new RunError((say) => say.overwritesBotFile(printable(atRisk)));
  const trials = new Trials(settings, rounds, jobs);
  if (entries.some(({ builtIn }) => !builtIn)) {
    await trials.snapshotFiles(entries, new Programs(settings, sandboxFor(settings), rivals));
  }
  const tried = await mapConcurrently(entries, jobs, (entry) => trials.enter(entry)).finally(() => trials.close());
  settings.stop.throwIfAborted();

  const judged = tried.map((one) => applyImportRules(one, tried));
  const namedButUnplayable = judged.flatMap(({ entry, result }) =>
    entry.className || isEntrant(result) ? [] : result,
  );
  if (namedButUnplayable.length > 0) throw new UnplayableBotsError(namedButUnplayable);
  const first = splitEntrants(judged.slice(0, listedRanked.length), ranked.classes);
  const second = splitEntrants(judged.slice(listedRanked.length), field.classes);
  return {
    entrants: [...first.entrants, ...second.entrants],
    ranked: first.entrants.length,
    leftOut: [...first.leftOut, ...second.leftOut.map((bot) => ({ ...bot, isUnranked: true }))],
  };
}

/** Throws an UnplayableBotsError for a bot that can't play. */
export async function enterBot(name: string, settings: BotSettings): Promise<Entrant> {
  const { entrants } = await enterBots({ bots: [name] }, settings);
  return entrants[0] as Entrant;
}

async function adapterFor(settings: BotSettings): Promise<Adapter | undefined> {
  const { adapter: line } = settings;
  const adapter = line === undefined ? undefined : await attempt(() => prepareAdapter(line, settings));
  if (adapter instanceof Unplayable) throw new UnplayableBotsError([{ name: "--adapter", cause: adapter.reason }]);
  return adapter;
}

function rivalsOf(entries: readonly PreparedBot[], classes: readonly string[]): Rivals {
  const mayPlay = ({ candidates }: PreparedBot) => candidates.some(({ bot }) => !(bot instanceof NotABot));
  const paths = entries.filter(mayPlay).flatMap(({ path }) => path ?? []);
  const folders = entries.flatMap(({ candidates }) =>
    candidates.map(({ origin }) => origin.classFolder ?? origin.root),
  );
  return { paths: paths.map(realPathOf), folders: [...new Set([...folders, ...classes].map(realPathOf))] };
}

/** In a class, a bot that imports another entrant is left out, and a file that a bot imports is called its helper. */
function applyImportRules(one: Tried, all: readonly Tried[]): Tried {
  const { name, className } = one.entry;
  if (className === undefined) return one;
  const others = all.filter(({ entry }) => entry.className === className && entry.path !== one.entry.path);
  const imports = ({ imported }: Tried, { entry: { path } }: Tried) =>
    path !== undefined && imported.some((file) => isInside(path, file) || isInside(path, realPathOf(file)));
  const isHelper = (file: Tried) => !file.isBot && all.some((other) => other.isBot && imports(other, file));
  // A loose file that fails its trial may be a helper that only looks like a bot, but a subfolder is someone's work.
  // If both fail, the importer's error and log may be the other's, which aren't for it to see.
  const isRival = (other: Tried) =>
    isEntrant(other.result) ||
    (other.isBot && statOf(other.entry.path ?? "")?.isDirectory()) ||
    (!isEntrant(one.result) && !isHelper(other));
  const rival = others.find((other) => imports(one, other) && isRival(other));
  if (rival) return { ...one, result: { name, cause: ["importsEntrant", printable(basename(rival.entry.name))] } };
  const importers = one.isBot ? [] : others.filter((other) => other.isBot && imports(other, one));
  const names = importers.map(({ entry }) => printable(basename(entry.name)));
  return names.length > 0 ? { ...one, result: { name, cause: ["helper", names] } } : one;
}

function splitEntrants(tried: readonly Tried[], classes: readonly string[]) {
  const results = tried.map(({ entry, result }) => ({ ...result, member: entry.className && entry.member }));
  const entrants = results.filter((result) => "label" in result);
  const isEmpty = (name: string) => !tried.some(({ entry, result }) => entry.className === name && isEntrant(result));
  const emptyClasses = classes
    .filter(isEmpty)
    .map((name): UnplayableBot => ({ name, cause: ["emptyFolder"], isUnranked: true }));
  const leftOut = [...results.filter((result) => "cause" in result), ...emptyClasses];
  if (emptyClasses.length > 0 && entrants.length < 2) throw new UnplayableBotsError(leftOut);
  return { entrants, leftOut };
}
