import { availableParallelism } from "node:os";
import { botNames } from "../../../bots/catalogue.ts";
import { getOrCreate, sum } from "../../../engine/collections.ts";
import { payoffsOf, seats } from "../../../engine/rules/rules.ts";
import { type Comparison, type FinalComparison, SequentialTest } from "../../compare.ts";
import { type MatchRecord, returnOf } from "../../match-record.ts";
import { batchesOf, createSeed, defaultRounds, type Pair, type Plan } from "../../plan.ts";
import { type TournamentResults, TournamentTotals } from "../../totals.ts";
import type { BotSettings } from "../bot-settings.ts";
import { listBots, listBotsAndClasses } from "../entering/entries.ts";
import { lineUp } from "../entering/line-up.ts";
import { playMatches } from "./play-matches.ts";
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
  const both = await listBots(bots, botSettings);
  const opponents = await listBotsAndClasses(against, { kind: "named" }, botSettings);
  const { entrants, leftOut, othersLeftOut } = await lineUp(both, opponents, { rounds, jobs }, botSettings);
  const field = [...entrants.keys()].slice(bots.length);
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
  let counted: readonly number[] = field;
  let test = new SequentialTest({ margin, highestReturn, opponents: field.length });
  /** For each pass, the new bot's return less the old one's, by the opponent's index. */
  const differences: number[][] = [];
  const totals = new TournamentTotals(plan);
  const decided = new AbortController();

  /** For each seat, the opponents in whose matches the bot in that seat forfeited. */
  const forfeits = [new Set<number>(), new Set<number>()] as const;

  /** Adds the latest pass. If a forfeit has changed which opponents count, the test starts again from the first. */
  function updateTest(): void {
    const before = counted.join();
    // An opponent that forfeited doesn't count, unless either bot forfeited against it, or every opponent did.
    const [own, theirs] = forfeits;
    const hasAllForfeited = theirs.size === field.length;
    counted = field.filter((index) => !theirs.has(index) || own.has(index) || hasAllForfeited);
    if (counted.join() !== before) test = new SequentialTest({ margin, highestReturn, opponents: counted.length });
    for (const pass of differences.slice(test.passes))
      test.add(sum(counted.map((index) => pass[index] ?? 0)) / counted.length);
  }

  // Passes are judged whole and in order, so that neither the workers nor a match's length sways the verdict.
  const passes = new Map<number, [Pair, MatchRecord][]>();
  function judgeNextPass(): void {
    const pass = passes.get(test.passes + 1);
    if (pass?.length !== 2 * field.length) return;
    passes.delete(test.passes + 1);
    const byOpponent: number[] = [];
    for (const [pair, record] of pass) {
      const [challenger, opponent] = pair;
      const sign = challenger === 0 ? 1 : -1;
      byOpponent[opponent] = (byOpponent[opponent] ?? 0) + sign * returnOf(record, rules, 0, rounds);
      for (const seat of seats) if (record.sides[seat].forfeit) forfeits[seat].add(opponent);
      totals.add(pair, record);
    }
    differences.push(byOpponent);
    updateTest();
    onPass(test.comparison, totals.matches);
    if (test.comparison.verdict === "undecided") judgeNextPass();
    else decided.abort();
  }

  function onMatch(pair: Pair, record: MatchRecord): void {
    getOrCreate(passes, record.number, () => []).push([pair, record]);
    judgeNextPass();
  }
  const batches = batchesOf(plan, 1);
  const stop = AbortSignal.any([botSettings.stop, decided.signal]);
  await playMatches(plan, { stages: [() => batches], onMatch }, { jobs, stop });
  const moreMatches = 2 * field.length * (test.passesNeeded - test.passes);
  const passedOver = field.filter((index) => !counted.includes(index)).map((index) => entrants[index]?.name ?? "");
  return { plan, totals, leftOut, othersLeftOut, comparison: { ...test.comparison, margin, moreMatches, passedOver } };
}
