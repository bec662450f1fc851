import { availableParallelism } from "node:os";
import { botNames } from "../../bots/catalogue.ts";
import type { Entrant } from "../entrant.ts";
import type { MatchRecord } from "../match-record.ts";
import { batchesOf, batchSize, createSeed, defaultRounds, type Pair, type Plan, type SlowBot } from "../plan.ts";
import { type TournamentResults, TournamentTotals } from "../totals.ts";
import { Withdrawals } from "../withdrawals.ts";
import type { BotSettings } from "./bots/bot-settings.ts";
import { sandboxFor } from "./bots/sandbox.ts";
import { type BotsToEnter, enterBots } from "./enter-bots.ts";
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
}

/** Throws an UnplayableBotsError or a RunError. If `stop` aborts, gives the matches that had finished. */
export async function playTournament(
  settings: TournamentSettings & CommandSettings,
  botSettings: BotSettings,
): Promise<TournamentResults> {
  const { rounds = defaultRounds, matches = 20, jobs = availableParallelism(), keep, onProgress } = settings;
  const { against, handedIn } = settings;
  const { rules, limits, stop, trust = false } = botSettings;
  const kept = keep === undefined ? undefined : await KeptMatches.open(keep, trust);
  const bots = settings.bots?.length ? settings.bots : botNames;
  const toEnter = { bots, hasClasses: true, against, handedIn, rounds, jobs };
  const { entrants, ranked, leftOut } = await enterBots(toEnter, botSettings);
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
  function count(pair: Pair, record: MatchRecord): void {
    if (withdrawals.involves(pair)) return;
    totals.add(pair, record);
    for (const index of withdrawals.add(pair, record)) {
      totals.withdraw(index);
      planned = totals.matchesPlanned;
    }
  }

  const keptIds = new Set<string>();
  const isKept = (pair: Pair, number: number) => keptIds.has(`${pair} ${number}`);
  await kept?.resume(plan, (pair, record) => {
    if (!isKept(pair, record.number)) count(pair, record);
    keptIds.add(`${pair} ${record.number}`);
  });
  onProgress?.(totals.matches, planned);
  const batches = batchesOf(plan, batchSize(plan, jobs), isKept);
  const slowBots = new Map<number, number>();
  const pool = {
    jobs,
    stop,
    isEachMatchDue: kept !== undefined,
    isDropped: (pair: Pair) => withdrawals.involves(pair),
    onSlow({ index, secondsPerMove }: SlowBot) {
      slowBots.set(index, secondsPerMove);
      settings.onSlow?.(plan.entrants[index] as Entrant, secondsPerMove);
    },
  };
  await playBatches(plan, batches, pool, (pair, record) => {
    kept?.add(plan, pair, record);
    count(pair, record);
    onProgress?.(totals.matches, planned);
  });
  return { plan, totals, leftOut: [...leftOut, ...withdrawals.bots.values()], slowBots };
}
