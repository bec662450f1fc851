// Enters a command's bots. It lists them, copies and prepares the files of all, and only then tries any out.
import { availableParallelism } from "node:os";
import { isBotName } from "../../../bots/catalogue.ts";
import { wordMessage } from "../../../engine/language/languages.ts";
import { printable } from "../../../engine/strings.ts";
import { type Entrant, type UnplayableBot, UnplayableBotsError } from "../../entrant.ts";
import { defaultRounds, type Plan } from "../../plan.ts";
import type { BotSettings } from "../bot-settings.ts";
import { isFolder, realPathOf } from "../files/files.ts";
import { readAdapter } from "../languages/adapter.ts";
import { attempt, orStop, RunError } from "../run-error.ts";
import { Runner } from "../running/runner.ts";
import { findSandbox } from "../sandbox/sandbox.ts";
import { findCandidates, isCourseFile } from "./candidates.ts";
import { isClass } from "./class.ts";
import { type Entry, entriesOfClass, entryOf, expandPatterns } from "./entries.ts";
import { type Preparation, preparationFor } from "./preparation.ts";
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
}

interface EnteredBots extends Pick<Plan, "entrants" | "ranked"> {
  readonly leftOut: UnplayableBot[];
}

interface Outcome {
  readonly entry: Entry;
  readonly bot: Entrant | UnplayableBot;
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

/**
 * A bot in a class that can't play is left out. Throws an UnplayableBotsError if one that was named itself can't play, or
 * if a class has none that can and fewer than two remain beside it. Throws a RunError if there is no sandbox for a class.
 */
export async function enterBots(toEnter: BotsToEnter, settings: BotSettings): Promise<EnteredBots> {
  const { bots, hasClasses = false, against = [], handedIn } = toEnter;
  const { adapter: line, outputs, with: given = [] } = settings;
  const adapter = line === undefined ? undefined : await orStop("--adapter", () => readAdapter(line));
  const notMembers = new Set([...outputs, ...given, ...(adapter?.paths ?? [])].map(realPathOf));
  const entries: Entry[] = [];
  const classes: { name: string; isRanked: boolean }[] = [];

  async function add(name: string, isRanked: boolean): Promise<void> {
    if ((hasClasses || !isRanked) && !isBotName(name) && isClass(name)) {
      classes.push({ name, isRanked });
      for (const member of await entriesOfClass(name, notMembers, settings)) entries.push({ ...member, isRanked });
    } else {
      const isHandedIn = handedIn === "all" || (handedIn === "ranked" && isRanked);
      entries.push({ isRanked, isHandedIn, ...(await entryOf(name, settings)) });
    }
  }
  for (const name of hasClasses ? await expandPatterns(bots) : bots) await add(name, true);
  for (const name of await expandPatterns(against)) await add(name, false);
  await checkSandbox(entries, settings);

  const preparation = await preparationFor(entries, adapter, settings);
  const isCopyOfGiven = ({ className, path = "" }: Entry) =>
    className && !isFolder(path) && isCourseFile(path, preparation);
  const toTry = entries.filter((entry) => !isCopyOfGiven(entry));
  const outcomes = await tryEntries(toTry, preparation, toEnter);
  const playing = outcomes.flatMap(({ entry, bot }) => ("cause" in bot ? [] : { entry, bot }));
  const failed = outcomes.flatMap(({ entry, bot }) => ("cause" in bot ? { entry, bot } : []));
  const named = failed.filter(({ entry }) => !entry.className);
  if (named.length > 0) throw new UnplayableBotsError(named.map(({ bot }) => bot));

  const playingAs = (isRanked: boolean) => playing.filter(({ entry }) => entry.isRanked === isRanked).length;
  const emptyClasses = classes.filter(({ name }) => !playing.some(({ entry }) => entry.className === name));
  const leftOut = [
    ...failed.map(({ entry, bot }) => ({ ...bot, isUnranked: !entry.isRanked })),
    ...emptyClasses.map(({ name }): UnplayableBot => ({ name, cause: ["emptyFolder"], isUnranked: true })),
  ];
  if (emptyClasses.some(({ isRanked }) => playingAs(isRanked) < 2)) throw new UnplayableBotsError(leftOut);
  return { entrants: playing.map(({ bot }) => bot), ranked: playingAs(true), leftOut };
}

/** Throws an UnplayableBotsError for a bot that can't play. */
export async function enterBot(name: string, settings: BotSettings, { skipsTrial = false } = {}): Promise<Entrant> {
  const { entrants } = await enterBots({ bots: [name], skipsTrial }, settings);
  return entrants[0] as Entrant;
}

/** Work that was handed in runs outside the sandbox only if the user says so. Other bots do, with a warning if it broke. */
async function checkSandbox(entries: readonly Entry[], settings: BotSettings): Promise<void> {
  const { trust, askToTrust, onSandboxFailure } = settings;
  const sandbox = !trust && entries.some(({ folder }) => folder) && findSandbox();
  if (!sandbox || "bwrap" in sandbox) return;
  const stranger = entries.find(({ isHandedIn, folder }) => isHandedIn && folder);
  const [problem, error] = sandbox;
  if (!stranger && error && problem !== "otherProcessor") onSandboxFailure?.(error);
  if (!stranger) return;
  const name = printable(stranger.className ?? stranger.name);
  const isTrusted = await askToTrust?.(name, sandbox);
  if (!isTrusted) throw new RunError((say) => say.noSandbox(name, wordMessage(say.sandboxProblems, sandbox)));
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
    if (builtIn) return { entry, bot: { name, label, builtIn } };
    const outcome = await tryCandidates(candidates, { settings, runner, rounds, skipsTrial });
    return { entry, bot: { name, label, member, student, replay, ...outcome } };
  }).finally(() => runner.close());
  settings.stop.throwIfAborted();
  return outcomes;
}
