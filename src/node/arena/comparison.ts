import { availableParallelism } from "node:os";
import { type Comparison, SequentialTest } from "../../core/arena/compare.ts";
import type { Entrant } from "../../core/arena/entrant.ts";
import { batchesOf, createSeed, defaultRounds, type Pair, type Plan } from "../../core/arena/plan.ts";
import { type MatchRecord, returnOf } from "../../core/arena/record.ts";
import { type Results, Tallies } from "../../core/arena/tally.ts";
import { botNames } from "../../core/bots/catalogue.ts";
import { obtain } from "../../core/lookup.ts";
import type { Setting } from "../bots/prepared.ts";
import { enterAll } from "./field.ts";
import { playBatches } from "./pool.ts";
import type { Terms } from "./tournament.ts";

export interface ComparisonTerms extends Pick<Terms, "against" | "rounds" | "matches" | "seed" | "jobs"> {
  readonly margin: number;
}

/** Plays two bots against a field, a pass at a time, until there is a verdict, `matches` run out, or it is stopped. */
export async function holdComparison(
  challengers: readonly [Entrant, Entrant],
  { rounds = defaultRounds, matches = 1000, jobs = availableParallelism(), ...terms }: ComparisonTerms,
  setting: Setting,
  onPass: (comparison: Comparison, matches: number) => void,
): Promise<Results & { comparison: Comparison }> {
  const field = await enterAll(terms.against ?? botNames, setting, jobs, rounds);
  const entrants = [...challengers, ...field.entrants];
  const { rules, limits } = setting;
  const plan: Plan = {
    entrants,
    ranked: 2,
    rules,
    rounds,
    matches,
    seed: terms.seed ?? createSeed(),
    limits,
    sharesSeeds: true,
  };
  const [test, tallies, decided] = [new SequentialTest(terms.margin), new Tallies(plan), new AbortController()];

  // Passes are judged whole and in order, so that neither the workers nor a match's length sways the verdict.
  const passes = new Map<number, [Pair, MatchRecord][]>();
  function judgeNextPass(): void {
    const pass = passes.get(test.passes + 1);
    if (pass?.length !== 2 * field.entrants.length) return;
    passes.delete(test.passes + 1);
    for (const [pair, record] of pass) tallies.add(pair, record);
    const returns = pass.map(([[challenger], record]) => (challenger ? -1 : 1) * returnOf(record, rules, 0, rounds));
    test.add(returns.reduce((sum, value) => sum + value) / field.entrants.length);
    onPass(test.comparison, tallies.matches);
    if (test.comparison.verdict === "undecided") judgeNextPass();
    else decided.abort();
  }

  const stop = AbortSignal.any([setting.stop, decided.signal]);
  await playBatches(plan, batchesOf(plan, 1), { ...setting, jobs, stop }, (pair, record) => {
    obtain(passes, record.number, () => []).push([pair, record]);
    judgeNextPass();
  });
  return { plan, tallies, leftOut: field.leftOut, comparison: test.comparison };
}
