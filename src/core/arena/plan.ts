import type { Rules } from "../rules/rules.ts";
import type { Entrant, TimeLimits } from "./entrant.ts";

/** Two places in the list of entrants. */
export type Pair = readonly [a: number, b: number];

/** A whole tournament, as plain data that can be sent to a worker. */
export interface Plan {
  readonly entrants: readonly Entrant[];
  /** How many of the entrants, from the first, are ranked. Any others are the field that they play against. */
  readonly ranked: number;
  readonly rules: Rules;
  readonly rounds: number;
  /** For each pair. */
  readonly matches: number;
  readonly seed: string;
  readonly limits: TimeLimits;
}

export function pairsOf({ entrants, ranked }: Pick<Plan, "entrants" | "ranked">): Pair[] {
  const places = [...entrants.keys()];
  const isRoundRobin = ranked === entrants.length;
  return places
    .slice(0, ranked)
    .flatMap((a) => places.slice(isRoundRobin ? a + 1 : ranked).map((b) => [a, b] as const));
}

/** Some of one pair's matches, numbered from `first`. */
export interface Batch {
  readonly pair: Pair;
  readonly first: number;
  readonly count: number;
}

/** Built-in bots' matches are shared out about this many rounds at a time, or messages would cost more than play. */
const roundsInBatch = 50_000;

/** The matches in passes over the pairs, so that an interrupted tournament has some of every pair. */
export function* batchesOf(plan: Plan, workers: number): Generator<Batch> {
  const pairs = pairsOf(plan);
  const evenShare = Math.floor((plan.matches * pairs.length) / (8 * workers));
  const stride = Math.max(1, Math.min(Math.floor(roundsInBatch / plan.rounds), evenShare));
  const size = plan.entrants.every((entrant) => "builtIn" in entrant) ? stride : 1;
  for (let first = 0; first < plan.matches; first += size) {
    for (const pair of pairs) yield { pair, first, count: Math.min(size, plan.matches - first) };
  }
}
