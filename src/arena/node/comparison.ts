import { availableParallelism } from "node:os";
import { botNames } from "../../bots/catalogue.ts";
import { getOrCreate } from "../../engine/collections.ts";
import { payoffsOf } from "../../engine/rules/rules.ts";
import { type Comparison, FieldTest, type FinalComparison } from "../compare.ts";
import { type MatchRecord, returnOf } from "../match-record.ts";
import { batchesOf, createSeed, defaultRounds, type Pair, type Plan } from "../plan.ts";
import { type TournamentResults, TournamentTotals } from "../totals.ts";
import type { BotSettings } from "./bots/bot-settings.ts";
import { enterBots } from "./enter-bots.ts";
import { playBatches } from "./pool.ts";
import type { TournamentSettings } from "./tournament.ts";

interface ComparisonSettings extends Pick<TournamentSettings, "against" | "rounds" | "matches" | "seed" | "jobs"> {
  readonly bots: readonly [string, string];
  readonly margin?: number;
}

/** Plays two bots against a field, a pass at a time, until there is a verdict, `matches` run out, or it is stopped. */
export async function playComparison(
  { rounds = defaultRounds, matches = 1000, jobs = availableParallelism(), ...settings }: ComparisonSettings,
  botSettings: BotSettings,
  onPass: (comparison: Comparison, matches: number) => void,
): Promise<TournamentResults & { comparison: FinalComparison }> {
  const { bots, against = botNames } = settings;
  const { entrants, leftOut } = await enterBots({ bots, against, rounds, jobs }, botSettings);
  const opponents = entrants.length - bots.length;
  const { rules, limits } = botSettings;
  const plan: Plan = {
    entrants,
    ranked: 2,
    rules,
    rounds,
    matches,
    seed: settings.seed ?? createSeed(),
    limits,
    sharesSeeds: true,
  };
  const highestReturn = rounds * payoffsOf(rules).highest;
  const { margin = highestReturn / 100 } = settings;
  const test = new FieldTest({ margin, highestReturn, opponents });
  const totals = new TournamentTotals(plan);
  const decided = new AbortController();

  // Passes are judged whole and in order, so that neither the workers nor a match's length sways the verdict.
  const passes = new Map<number, [Pair, MatchRecord][]>();
  function judgeNextPass(): void {
    const pass = passes.get(test.passes + 1);
    if (pass?.length !== 2 * opponents) return;
    passes.delete(test.passes + 1);
    for (const [pair, record] of pass) totals.add(pair, record);
    const differences = Array<number>(opponents).fill(0);
    const forfeiters = new Set<number>();
    for (const [[challenger, index], record] of pass) {
      const opponent = index - bots.length;
      const sign = challenger === 0 ? 1 : -1;
      differences[opponent] = (differences[opponent] ?? 0) + sign * returnOf(record, rules, 0, rounds);
      if (record.sides[1].forfeit) forfeiters.add(opponent);
    }
    test.add(differences, forfeiters);
    onPass(test.current.comparison, totals.matches);
    if (test.current.comparison.verdict === "undecided") judgeNextPass();
    else decided.abort();
  }

  const stop = AbortSignal.any([botSettings.stop, decided.signal]);
  await playBatches(plan, batchesOf(plan, 1), { jobs, stop }, (pair, record) => {
    getOrCreate(passes, record.number, () => []).push([pair, record]);
    judgeNextPass();
  });
  const moreMatches = 2 * opponents * (test.current.passesNeeded - test.passes);
  const passedOver = test.passedOver.map((opponent) => entrants[bots.length + opponent]?.name ?? "");
  return { plan, totals, leftOut, comparison: { ...test.current.comparison, margin, moreMatches, passedOver } };
}
