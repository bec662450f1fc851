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
import { type Results, Tallies } from "../../core/arena/tally.ts";
import { botNames } from "../../core/bots/catalogue.ts";
import { obtain } from "../../core/lookup.ts";
import type { Setting } from "../bots/prepared.ts";
import { enterAll } from "./field.ts";
import { playBatches } from "./pool.ts";

export interface Terms {
  /** Names as the command takes them. */
  readonly bots?: readonly string[];
  readonly against?: readonly string[];
  readonly rounds?: number;
  readonly matches?: number;
  readonly seed?: string;
  readonly jobs?: number;
  /** The file of finished matches. */
  readonly keep?: string;
  readonly replays?: boolean;
  /** Hears the count of finished matches, first before any is played. */
  onProgress?(matches: number, total: number): void;
}

/** Throws Refused if a bot that was named can't play. After `stop`, gives the matches that had finished. */
export async function holdTournament(terms: Terms, setting: Setting): Promise<Results> {
  const { rounds = defaultRounds, matches = 20, jobs = availableParallelism(), keep, onProgress } = terms;
  const kept = keep === undefined ? undefined : await (await import("./kept-matches.ts")).KeptMatches.open(keep);
  const ranked = await enterAll(terms.bots?.length ? terms.bots : botNames, setting, jobs, rounds);
  // A bot named alone has nobody else to play, so it meets the built-ins.
  const against = terms.against?.length ? terms.against : ranked.entrants.length === 1 ? botNames : [];
  const field = await enterAll(against, setting, jobs, rounds);
  const plan: Plan = {
    entrants: [...ranked.entrants, ...field.entrants],
    ranked: ranked.entrants.length,
    rules: setting.rules,
    rounds,
    matches,
    seed: terms.seed ?? kept?.seed ?? createSeed(),
    limits: setting.limits,
    replays: terms.replays || kept !== undefined,
  };

  const tallies = new Tallies(plan);
  const done = new Map<string, Set<number>>();
  const doneOf = (pair: Pair) => obtain(done, pair.join(), () => new Set());
  await kept?.resume(plan, (pair, record) => {
    if (!doneOf(pair).has(record.number)) tallies.add(pair, record);
    doneOf(pair).add(record.number);
  });
  const total = matches * pairsOf(plan).length;
  onProgress?.(tallies.matches, total);
  // A match that waits for the rest of its batch could be lost.
  const batches = kept
    ? batchesOf(plan, 1, (pair, number) => doneOf(pair).has(number))
    : batchesOf(plan, batchSize(plan, jobs));
  await playBatches(plan, batches, { ...setting, jobs }, (pair, record) => {
    kept?.add(plan, pair, record);
    tallies.add(pair, record);
    onProgress?.(tallies.matches, total);
  });
  return { plan, tallies, leftOut: [...ranked.leftOut, ...field.leftOut] };
}
