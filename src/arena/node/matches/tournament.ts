import { availableParallelism } from "node:os";
import { botNames } from "../../../bots/catalogue.ts";
import { type Entrant, lackedSomething, type UnplayableBot } from "../../entrant.ts";
import type { MatchRecord } from "../../match-record.ts";
import {
  batchesOf,
  batchSize,
  createSeed,
  defaultRounds,
  type Pair,
  type Plan,
  type SlowBot,
  wholePairsOf,
} from "../../plan.ts";
import { type TournamentResults, TournamentTotals } from "../../totals.ts";
import { forfeitedAfter, Withdrawals } from "../../withdrawals.ts";
import type { BotSettings } from "../bot-settings.ts";
import { type BotsToEnter, enterBots } from "../entering/enter-bots.ts";
import { sandboxFor } from "../sandbox/sandbox.ts";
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

interface CommandSettings extends Pick<Plan, "replays">, Pick<BotsToEnter, "handedIn"> {
  /** Called, again and again, while a slow bot is playing. */
  onSlow?(bot: Entrant, secondsPerMove: number): void;
  /** Called before any match is played or kept. It may throw, to stop the tournament. */
  onEntered?(entrants: readonly Entrant[], leftOut: readonly UnplayableBot[]): void;
  /** Whether the ranked bots finish one by one, slow ones last, and a timeout costs only that pair's matches. */
  readonly isMarking?: boolean;
}

/**
 * In marking, a bot whose match outlasts the first of these, in seconds, waits until the others are done. The second is
 * long enough for a bot that hangs to run out of time, so that it needn't wait for one that is slow in every move.
 */
const abandonAfters = [2, 20, undefined];

/** Throws an UnplayableBotsError or a RunError. If `stop` aborts, gives the matches that had finished. */
export async function playTournament(
  settings: TournamentSettings & CommandSettings,
  botSettings: BotSettings,
): Promise<TournamentResults> {
  const { rounds = defaultRounds, matches = 20, jobs = availableParallelism(), keep, onProgress } = settings;
  const { against, handedIn, isMarking } = settings;
  const { rules, limits, stop, trust = false } = botSettings;
  const kept = keep === undefined ? undefined : await KeptMatches.open(keep, trust);
  const bots = settings.bots?.length ? settings.bots : botNames;
  const toEnter = { bots, hasClasses: true, against, handedIn, rounds, jobs };
  const { entrants, ranked, leftOut } = await enterBots(toEnter, botSettings);
  settings.onEntered?.(entrants, leftOut);
  // A bot named alone has nobody else to play, so it meets the built-ins.
  const defaultField = entrants.length === 1 ? botNames.map((name) => ({ name, label: name, builtIn: name })) : [];
  const plan: Plan = {
    entrants: [...entrants, ...defaultField],
    ranked,
    rules,
    rounds,
    matches,
    seed: settings.seed ?? kept?.seed ?? createSeed(),
    limits,
    sandboxed: sandboxFor(botSettings) !== undefined,
    replays: settings.replays || kept !== undefined,
  };

  const totals = new TournamentTotals(plan);
  const withdrawals = new Withdrawals(plan);
  let planned = totals.matchesPlanned;
  const doneIds = new Set<string>();
  const isDone = (pair: Pair, number: number) => doneIds.has(`${pair} ${number}`);
  function addOnce(pair: Pair, record: MatchRecord): void {
    if (!isDone(pair, record.number)) totals.add(pair, record);
    // Only kept or forfeited matches can come twice. Other runs record none, so that their memory doesn't grow.
    if (kept || isMarking) doneIds.add(`${pair} ${record.number}`);
  }
  function count(pair: Pair, record: MatchRecord): void {
    if (withdrawals.involves(pair) || isDone(pair, record.number)) return;
    addOnce(pair, record);
    if (isMarking) {
      for (const later of forfeitedAfter(record, plan)) addOnce(pair, later);
      return;
    }
    for (const index of withdrawals.add(pair, record)) {
      totals.withdraw(index);
      planned = totals.matchesPlanned;
    }
  }
  function onMatch(pair: Pair, record: MatchRecord): void {
    kept?.add(plan, pair, record);
    count(pair, record);
    onProgress?.(totals.matches, planned);
  }

  await kept?.resume(plan, (pair, record) => {
    // Such a match leaves a mark blank, and what the bot lacked may have been installed since.
    const isPlayedAgain = isMarking && record.sides.some(({ forfeit }) => lackedSomething(forfeit));
    if (!isPlayedAgain) count(pair, record);
  });
  onProgress?.(totals.matches, planned);
  const slowBots = new Map<number, number>();
  const waiting = new Set<number>();
  const pool = {
    jobs,
    stop,
    isEachMatchDue: kept !== undefined,
    isDropped: (pair: Pair, number: number) =>
      withdrawals.involves(pair) || waiting.has(pair[0]) || isDone(pair, number),
    onAbandoned: (pair: Pair) => waiting.add(pair[0]),
    onSlow({ index, secondsPerMove }: SlowBot) {
      slowBots.set(index, secondsPerMove);
      settings.onSlow?.(plan.entrants[index] as Entrant, secondsPerMove);
    },
  };
  for (const abandonAfter of isMarking ? abandonAfters : [undefined]) {
    if (stop.aborted) break;
    const batches = isMarking ? wholePairsOf(plan, isDone) : batchesOf(plan, batchSize(plan, jobs), isDone);
    await playBatches({ ...plan, abandonAfter }, batches, pool, onMatch);
    waiting.clear();
  }
  return { plan, totals, leftOut: [...leftOut, ...withdrawals.bots.values()], slowBots };
}
