// Enters a command's bots. It lists them, copies and prepares the files of all, and only then tries any out.
import { availableParallelism } from "node:os";
import { isBotName } from "../../bots/catalogue.ts";
import { wordMessage } from "../../engine/language/languages.ts";
import { printable } from "../../engine/strings.ts";
import { type Entrant, type UnplayableBot, UnplayableBotsError } from "../entrant.ts";
import { defaultRounds, type Plan } from "../plan.ts";
import { prepareAdapter, readAdapter } from "./bots/adapter.ts";
import type { BotSettings } from "./bots/bot-settings.ts";
import type { Command } from "./bots/executable.ts";
import { isFolder, isInside, realPathOf } from "./bots/files.ts";
import { sharedFiles } from "./bots/own-files.ts";
import { attempt, orStop, RunError } from "./bots/run-error.ts";
import { Runner } from "./bots/runner.ts";
import { findSandbox } from "./bots/sandbox.ts";
import { findCandidates, type Preparation } from "./candidates.ts";
import { isClass } from "./class.ts";
import { type Entry, entriesOfClass, entryOf, expandPatterns } from "./entries.ts";
import { replayOf } from "./replay-names.ts";
import { tryCandidates } from "./trials.ts";

export interface BotsToEnter {
  readonly bots: readonly string[];
  /** Whether a folder among `bots` is a class, and not one bot. A folder in the field always is. */
  readonly hasClasses?: boolean;
  readonly against?: readonly string[];
  /** Besides the members of a class, which bots have only what was handed in. */
  readonly handedIn?: "ranked" | "all";
  readonly rounds?: number;
  readonly jobs?: number;
  /** Whether a file in a known style is entered without a trial move. */
  readonly skipsTrial?: boolean;
  /** Files that the command will replace. None may be in a bot's folder. */
  readonly replaced?: readonly string[];
}

interface EnteredBots extends Pick<Plan, "entrants" | "ranked"> {
  readonly leftOut: UnplayableBot[];
}

/** The ranked bots, or the field. */
interface Side {
  readonly classes: readonly string[];
  readonly entries: readonly Entry[];
}

type Outcome = Entrant | UnplayableBot;

const isEntrant = (outcome: Outcome): outcome is Entrant => !("cause" in outcome);
const realPaths = (paths: readonly (string | undefined)[]) =>
  new Set(paths.flatMap((path) => (path ? realPathOf(path) : [])));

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
 * if a class has none that can and fewer than two remain beside it. Throws a RunError if there is no sandbox for a class.
 */
export async function enterBots(toEnter: BotsToEnter, settings: BotSettings): Promise<EnteredBots> {
  const { bots, hasClasses = false, against = [], handedIn } = toEnter;
  const { adapter: line, outputs, with: given = [] } = settings;
  const adapter = line === undefined ? undefined : await orStop("--adapter", () => readAdapter(line));
  const notMembers = realPaths([...outputs, ...given, ...(adapter?.paths ?? [])]);

  async function list(names: readonly string[], hasClasses: boolean, isHandedIn: boolean): Promise<Side> {
    const expanded = hasClasses ? await expandPatterns(names) : names;
    const classes = expanded.filter((name) => hasClasses && !isBotName(name) && isClass(name));
    const entries: Entry[] = [];
    for (const name of expanded) {
      if (classes.includes(name)) entries.push(...(await entriesOfClass(name, notMembers, settings)));
      else entries.push({ isHandedIn, ...(await entryOf(name, settings)) });
    }
    return { classes, entries };
  }
  const ranked = await list(bots, hasClasses, handedIn !== undefined);
  const field = await list(against, true, handedIn === "all");
  const entries = [...ranked.entries, ...field.entries];
  await checkSandbox(entries, settings);

  const preparation = await preparationFor(ranked, field, adapter, toEnter.replaced ?? [], settings);
  const outcomes = await tryEntries(entries, preparation, toEnter);
  const named = outcomes.filter((_outcome, index) => !entries[index]?.className);
  const unplayable = named.filter((outcome) => "cause" in outcome);
  if (unplayable.length > 0) throw new UnplayableBotsError(unplayable);
  const first = splitEntrants(ranked, outcomes.slice(0, ranked.entries.length));
  const second = splitEntrants(field, outcomes.slice(ranked.entries.length));
  return {
    entrants: [...first.entrants, ...second.entrants],
    ranked: first.entrants.length,
    leftOut: [...first.leftOut, ...second.leftOut.map((bot) => ({ ...bot, isUnranked: true }))],
  };
}

/** Throws an UnplayableBotsError for a bot that can't play. */
export async function enterBot(name: string, settings: BotSettings, { skipsTrial = false } = {}): Promise<Entrant> {
  const { entrants } = await enterBots({ bots: [name], skipsTrial }, settings);
  return entrants[0] as Entrant;
}

/** Work that was handed in runs outside the sandbox only if the user says so. */
async function checkSandbox(entries: readonly Entry[], { trust, askToTrust }: BotSettings): Promise<void> {
  const stranger = entries.find(({ isHandedIn, folder }) => isHandedIn && folder);
  const sandbox = stranger && !trust && findSandbox();
  if (!sandbox || "bwrap" in sandbox) return;
  const name = printable(stranger.className ?? stranger.name);
  const isTrusted = await askToTrust?.(name, sandbox);
  if (!isTrusted) throw new RunError((say) => say.noSandbox(name, wordMessage(say.sandboxProblems, sandbox)));
}

async function preparationFor(
  ranked: Side,
  field: Side,
  adapter: Command | undefined,
  replaced: readonly string[],
  settings: BotSettings,
): Promise<Preparation> {
  const entries = [...ranked.entries, ...field.entries];
  const classes = [...ranked.classes, ...field.classes];
  const folders = [...realPaths([...classes, ...entries.map(({ folder }) => folder)])];
  const atRisk = replaced.find((file) => folders.some((folder) => isInside(folder, realPathOf(file))));
  if (atRisk) throw new RunError((say) => say.overwritesBotFile(printable(atRisk)));

  // Every bot can read what --with and --adapter name, so that mustn't take in a student's work or the marks.
  const work = ranked.entries.filter(({ isHandedIn }) => isHandedIn).map(({ path }) => path);
  const secrets = [...realPaths([...settings.outputs, ...ranked.classes, ...work])];
  const tooWide = [...(settings.with ?? []), ...(adapter?.paths ?? [])].find(
    (path) => isFolder(path) && secrets.some((secret) => isInside(realPathOf(path), secret)),
  );
  if (tooWide) throw new RunError((say) => say.sharesTooMuch(printable(tooWide)));

  const outputs = [...settings.outputs, ...(await expandPatterns(settings.without ?? []))];
  // A command may name our own folder, which holds the hosts.
  const hidden = [...folders, ...realPaths(outputs)].filter((path) => path !== import.meta.dirname);
  return {
    settings,
    except: realPaths([...outputs, ...classes, ...entries.map(({ path }) => path)]),
    shared: await orStop("--with", () => sharedFiles(settings.with ?? [])),
    listings: new Map(),
    hidden,
    adapter: adapter && (await orStop("--adapter", () => prepareAdapter(adapter, settings))),
  };
}

async function tryEntries(
  entries: readonly Entry[],
  preparation: Preparation,
  { rounds = defaultRounds, jobs = availableParallelism(), skipsTrial }: BotsToEnter,
): Promise<Outcome[]> {
  const { settings } = preparation;
  // The adapter plays the members of a class or, if there are none, every file.
  const hasMembers = entries.some(({ member }) => member);
  const prepared = await mapConcurrently(entries, jobs, async (entry) => {
    if (entry.builtIn) return { entry, candidates: [] };
    const own = entry.member || !hasMembers ? preparation : { ...preparation, adapter: undefined };
    const candidates = await attempt(() => findCandidates(entry, own));
    return { entry, candidates, replay: entry.refusal ? undefined : replayOf(entry, own) };
  });

  const runner = new Runner(settings.limits, jobs);
  const outcomes = await mapConcurrently(prepared, jobs, async ({ entry, candidates, replay }): Promise<Outcome> => {
    const { name, label, member, student, builtIn } = entry;
    if (builtIn) return { name, label, builtIn };
    const outcome = await tryCandidates(candidates, { settings, runner, rounds, skipsTrial });
    return { name, label, member, student, replay, ...outcome };
  }).finally(() => runner.close());
  settings.stop.throwIfAborted();
  return outcomes;
}

/** `outcomes` has one for each of the side's entries. */
function splitEntrants({ classes, entries }: Side, outcomes: readonly Outcome[]) {
  const entrants = outcomes.filter(isEntrant);
  const playing = entries.filter((_entry, index) => isEntrant(outcomes[index] as Outcome));
  const emptyClasses = classes
    .filter((name) => !playing.some(({ className }) => className === name))
    .map((name): UnplayableBot => ({ name, cause: ["emptyFolder"], isUnranked: true }));
  const leftOut = [...outcomes.filter((outcome) => "cause" in outcome), ...emptyClasses];
  if (emptyClasses.length > 0 && entrants.length < 2) throw new UnplayableBotsError(leftOut);
  return { entrants, leftOut };
}
