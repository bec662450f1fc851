import { availableParallelism } from "node:os";
import { botNames } from "../../../bots/catalogue.ts";
import { builtInEntrant, type Entrant, type Origin } from "../../entrant.ts";
import {
  batchesOf,
  batchSize,
  createSeed,
  defaultMatches,
  defaultRounds,
  type Plan,
  type Schedule,
} from "../../plan.ts";
import { type TournamentResults, TournamentTotals } from "../../totals.ts";
import { Withdrawals } from "../../withdrawals.ts";
import type { BotSettings } from "../bot-settings.ts";
import { listBotsAndClasses } from "../entering/entries.ts";
import { lineUp } from "../entering/line-up.ts";
import { sandboxFor } from "../sandbox/sandbox.ts";
import { KeptMatches } from "./kept-matches.ts";
import { type Play, playMatches } from "./play-matches.ts";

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

interface CommandSettings extends Pick<Plan, "replays">, Pick<Play, "onSlow"> {
  /** That of the ranked bots which aren't in a class. By default they are the user's own. */
  readonly origin?: Origin;
}

/** Throws an UnplayableBotsError or a RunError. If `stop` aborts, gives the matches that had finished. */
export async function playTournament(
  settings: TournamentSettings & CommandSettings,
  botSettings: BotSettings,
): Promise<TournamentResults> {
  const { rounds = defaultRounds, matches = defaultMatches, jobs = availableParallelism() } = settings;
  const { bots = [], against = [], origin = { kind: "named" }, keep } = settings;
  const { rules, limits, stop, trust = false } = botSettings;
  const kept = keep === undefined ? undefined : await KeptMatches.open(keep, trust);
  const listed = await listBotsAndClasses(bots.length > 0 ? bots : botNames, origin, botSettings);
  const field = await listBotsAndClasses(against, { kind: "named" }, botSettings);
  const { entrants, ranked, leftOut, othersLeftOut } = await lineUp(listed, field, { rounds, jobs }, botSettings);
  // A bot named alone has nobody else to play, so it meets the built-ins.
  const defaultField = entrants.length === 1 ? botNames.map((name) => builtInEntrant(name)) : [];
  const plan: Plan = {
    entrants: [...entrants, ...defaultField],
    ranked,
    rules,
    rounds,
    matches,
    seed: settings.seed ?? kept?.seed ?? createSeed(),
    limits,
    sandboxed: sandboxFor(botSettings) !== undefined,
    // A bot that is ranked alone is told its habits, which are counted in the replays.
    replays: settings.replays || kept !== undefined || ranked === 1,
  };

  const totals = new TournamentTotals(plan);
  const withdrawals = new Withdrawals(plan);
  let planned = totals.matchesPlanned;
  const batches = batchesOf(plan, batchSize(plan, jobs));
  const schedule: Schedule = {
    stages: [() => batches],
    isWanted: (pair) => !withdrawals.involves(pair),
    onMatch(pair, record) {
      if (withdrawals.involves(pair)) return;
      totals.add(pair, record);
      for (const index of withdrawals.add(pair, record)) {
        totals.withdraw(index);
        planned = totals.matchesPlanned;
      }
    },
  };
  const slowBots = new Map<number, number>();
  function onSlow(bot: Entrant, secondsPerMove: number): void {
    slowBots.set(plan.entrants.indexOf(bot), secondsPerMove);
    settings.onSlow?.(bot, secondsPerMove);
  }
  const onProgress = () => settings.onProgress?.(totals.matches, planned);
  await playMatches(plan, schedule, { jobs, kept, stop, onProgress, onSlow });

  const withdrawn = (isRanked: boolean) =>
    [...withdrawals.bots].flatMap(([index, bot]) => (index < ranked === isRanked ? bot : []));
  return {
    plan,
    totals,
    leftOut: [...leftOut, ...withdrawn(true)],
    othersLeftOut: [...othersLeftOut, ...withdrawn(false)],
    slowBots,
  };
}
