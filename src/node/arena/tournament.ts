import { availableParallelism } from "node:os";
import {
  batchesOf,
  batchSize,
  createSeed,
  defaultRounds,
  type Pair,
  type Plan,
  pairsOf,
} from "../../core/arena/plan.ts";
import { type TournamentResults, TournamentTotals } from "../../core/arena/totals.ts";
import { botNames } from "../../core/bots/catalogue.ts";
import type { Setting } from "../bots/prepared.ts";
import { enterBots } from "./enter-bots.ts";
import { KeptMatches } from "./kept-matches.ts";
import { playBatches } from "./pool.ts";

/** As the options of `rps arena`, with the same defaults. */
export interface TournamentSettings {
  /** Built-ins, files, folders and commands, named as on the command line. */
  readonly bots?: readonly string[];
  readonly against?: readonly string[];
  readonly rounds?: number;
  readonly matches?: number;
  readonly seed?: string;
  readonly jobs?: number;
  /** The file of kept matches. */
  readonly keep?: string;
  /** Called with the count of finished matches: before any is played, and after each. */
  onProgress?(matches: number, total: number): void;
}

/** Throws an UnplayableBotsError or a KeptFileError. If the setting's `stop` aborts, gives the matches that had finished. */
export async function playTournament(
  settings: TournamentSettings & Pick<Plan, "replays">,
  setting: Setting,
): Promise<TournamentResults> {
  const { rounds = defaultRounds, matches = 20, jobs = availableParallelism(), keep, onProgress } = settings;
  const kept = keep === undefined ? undefined : await KeptMatches.open(keep);
  const ranked = await enterBots(settings.bots?.length ? settings.bots : botNames, setting, jobs, rounds);
  // A bot named alone has nobody else to play, so it meets the built-ins.
  const defaultField = ranked.entrants.length === 1 ? botNames : [];
  const field = await enterBots(settings.against?.length ? settings.against : defaultField, setting, jobs, rounds);
  const plan: Plan = {
    entrants: [...ranked.entrants, ...field.entrants],
    ranked: ranked.entrants.length,
    rules: setting.rules,
    rounds,
    matches,
    seed: settings.seed ?? kept?.seed ?? createSeed(),
    limits: setting.limits,
    replays: settings.replays || kept !== undefined,
  };

  const totals = new TournamentTotals(plan);
  const keptIds = new Set<string>();
  const isKept = (pair: Pair, number: number) => keptIds.has(`${pair} ${number}`);
  await kept?.resume(plan, (pair, record) => {
    if (!isKept(pair, record.number)) totals.add(pair, record);
    keptIds.add(`${pair} ${record.number}`);
  });
  const matchCount = matches * pairsOf(plan).length;
  onProgress?.(totals.matches, matchCount);
  // Under `keep` each match is a batch of its own, since one that waits for the rest of its batch could be lost.
  const batches = kept ? batchesOf(plan, 1, isKept) : batchesOf(plan, batchSize(plan, jobs));
  await playBatches(plan, batches, { ...setting, jobs }, (pair, record) => {
    kept?.add(plan, pair, record);
    totals.add(pair, record);
    onProgress?.(totals.matches, matchCount);
  });
  return { plan, totals, leftOut: [...ranked.leftOut, ...field.leftOut] };
}
