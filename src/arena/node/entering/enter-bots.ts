// Enters the bots that have been listed. It copies and prepares the files of all, and only then tries any out.
import { availableParallelism } from "node:os";
import { wordMessage } from "../../../engine/language/languages.ts";
import { printable } from "../../../engine/strings.ts";
import {
  canPlay,
  type Entrant,
  isHandedIn,
  isUnplayable,
  membershipOf,
  type UnplayableBot,
  UnplayableBotsError,
} from "../../entrant.ts";
import { defaultRounds } from "../../plan.ts";
import type { BotSettings } from "../bot-settings.ts";
import { checkMainOption } from "../main-option.ts";
import { attempt, RunError } from "../run-error.ts";
import { Runner } from "../running/runner.ts";
import { findSandbox } from "../sandbox/sandbox.ts";
import { type FileEntry, isOnDisk, type Listed, type ListedBot, listBots } from "./entries.ts";
import { type Preparation, preparationFor } from "./preparation.ts";
import { prepareEntry } from "./prepare-entry.ts";
import { replayOf } from "./replay-names.ts";
import { tryBot } from "./trials.ts";

export interface EntryOptions {
  readonly rounds?: number;
  readonly jobs?: number;
  /** Whether a file in a known style is entered without a trial move. */
  readonly skipsTrial?: boolean;
}

export const noBots: Listed = { entries: [], classes: [] };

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
 * Gives each entry, ready to play or with the reason that it can't. Throws a RunError if work that was handed in has no
 * sandbox, or if the command's options would put a bot's files at risk.
 */
export async function enterBots(ranked: Listed, field: Listed, options: EntryOptions, settings: BotSettings) {
  const entries = [...ranked.entries, ...field.entries];
  if (ranked.classes.length + field.classes.length > 0) checkMainOption(entries, settings);
  await checkSandbox(entries.filter(isOnDisk), settings);
  const bots = await tryEntries(entries, await preparationFor(ranked, field, settings), options);
  return { ranked: bots.slice(0, ranked.entries.length), field: bots.slice(ranked.entries.length) };
}

/** Throws an UnplayableBotsError unless all of them can play. */
export function allPlaying(bots: readonly (Entrant | UnplayableBot)[]): Entrant[] {
  const failed = bots.filter(isUnplayable);
  if (failed.length > 0) throw new UnplayableBotsError(failed);
  return bots.filter(canPlay);
}

/** Enters single bots by their names. Throws an UnplayableBotsError if any can't play. */
export async function enterNamedBots(names: readonly string[], options: EntryOptions, settings: BotSettings) {
  const { ranked } = await enterBots(await listBots(names, settings), noBots, options, settings);
  return allPlaying(ranked);
}

export async function enterBot(name: string, settings: BotSettings, options: EntryOptions = {}): Promise<Entrant> {
  const [entrant] = await enterNamedBots([name], options, settings);
  return entrant as Entrant;
}

/** Work that was handed in runs outside the sandbox only if the user says so. Other bots do, with a warning if it broke. */
async function checkSandbox(entries: readonly FileEntry[], settings: BotSettings): Promise<void> {
  const { trust, askToTrust, onSandboxFailure } = settings;
  const sandbox = !trust && entries.length > 0 && findSandbox();
  if (!sandbox || "bwrap" in sandbox) return;
  const stranger = entries.find(({ origin }) => isHandedIn(origin));
  const [problem, error] = sandbox;
  if (!stranger && error && problem !== "otherProcessor") onSandboxFailure?.(error);
  if (!stranger) return;
  const name = printable(membershipOf(stranger)?.className ?? stranger.name);
  const isTrusted = await askToTrust?.(name, sandbox);
  if (!isTrusted) throw new RunError((say) => say.noSandbox(name, wordMessage(say.sandboxProblems, sandbox)));
}

async function tryEntries(
  entries: readonly ListedBot[],
  preparation: Preparation,
  { rounds = defaultRounds, jobs = availableParallelism(), skipsTrial }: EntryOptions,
): Promise<(Entrant | UnplayableBot)[]> {
  const { settings } = preparation;
  // The adapter plays the members of a class or, if there are none, every file.
  const hasMembers = entries.some(membershipOf);
  const prepared = await mapConcurrently(entries, jobs, async (entry) => {
    if (!isOnDisk(entry)) return entry;
    const own = membershipOf(entry) || !hasMembers ? preparation : { ...preparation, adapter: undefined };
    const { name, label, origin } = entry;
    const bot = await attempt(() => prepareEntry(entry, own));
    return { identity: { name, label, origin, replay: replayOf(entry, own) }, bot };
  });

  const runner = new Runner(settings.limits, jobs);
  const trial = { settings, runner, rounds, skipsTrial, isAllOwn: !entries.some(({ origin }) => isHandedIn(origin)) };
  const bots = await mapConcurrently(prepared, jobs, async (one) =>
    "identity" in one ? tryBot(one.identity, one.bot, trial) : one,
  ).finally(() => runner.close());
  settings.stop.throwIfAborted();
  return bots;
}
