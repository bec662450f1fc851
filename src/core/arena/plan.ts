import type { Rules } from "../rules/rules.ts";
import { createSecret } from "../seal.ts";
import type { Entrant, Limits } from "./entrant.ts";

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
  readonly limits: Limits;
  /** Whether each match's signs are recorded. */
  readonly replays?: boolean;
  /** Whether the ranked bots all get the same seeds, so that luck which they share drops out of their differences. */
  readonly sharesSeeds?: boolean;
}

export const defaultRounds = 1000;

/** At 80 bits, no bot can search for it so as to learn its opponent's. */
export const createSeed = (): string => createSecret().slice(0, 20);

export function pairsOf({ entrants, ranked }: Pick<Plan, "entrants" | "ranked">): Pair[] {
  const places = [...entrants.keys()];
  const isRoundRobin = ranked === entrants.length;
  return places
    .slice(0, ranked)
    .flatMap((a) => places.slice(isRoundRobin ? a + 1 : ranked).map((b) => [a, b] as const));
}

export const hasPrograms = ({ entrants }: Plan): boolean => entrants.some((entrant) => "program" in entrant);

export const entrantsOf = ({ entrants }: Plan, pair: Pair) =>
  pair.map((place) => entrants[place]) as [Entrant, Entrant];

/**
 * What a pair's seeds and kept matches go by: its bots' labels in order, and whether it was entered the other way round.
 * A bot that is entered again is numbered, so that its pairs are independent.
 */
export function identityOf(plan: Plan, pair: Pair): { labels: string[]; isReversed: boolean } {
  const [a, b] = entrantsOf(plan, pair);
  const [first = "", second = ""] = [a, b].map(({ name, label }, seat) => {
    const place = pair[seat] ?? 0;
    const isRanked = place < plan.ranked;
    if (isRanked && plan.sharesSeeds) return "";
    const isRepeat = (other: Entrant, at: number) =>
      other.name === name && at < place && at < plan.ranked === isRanked && !pair.includes(at);
    const repeats = plan.entrants.filter(isRepeat).length;
    return repeats ? `${label} #${repeats}` : label;
  });
  const isReversed = first === second ? a.name > b.name : first > second;
  return { labels: isReversed ? [second, first] : [first, second], isReversed };
}

/** Some of one pair's matches, by their numbers, which count from 1. */
export interface Batch {
  readonly pair: Pair;
  readonly numbers: readonly number[];
}

/** Built-in bots' matches are shared out several at a time, or messages would cost more than play. */
export function batchSize(plan: Plan, workers: number): number {
  if (hasPrograms(plan)) return 1;
  const evenShare = (plan.matches * pairsOf(plan).length) / (8 * workers);
  return Math.max(1, Math.floor(Math.min(50_000 / plan.rounds, 500, evenShare)));
}

/**
 * The matches that aren't `done`, in passes over the pairs. A pass goes in turns in which no bot plays twice, so that an
 * interrupted tournament has about as many matches of each bot.
 */
export function* batchesOf(plan: Plan, size: number, done = (_pair: Pair, _number: number) => false): Generator<Batch> {
  const turns = Math.max(plan.ranked, plan.entrants.length - plan.ranked);
  const turnOf = ([a, b]: Pair) => (a + b) % turns;
  const pairs = pairsOf(plan).sort((x, y) => turnOf(x) - turnOf(y));
  for (let before = 0; before < plan.matches; before += size) {
    const pass = Array.from({ length: Math.min(size, plan.matches - before) }, (_, index) => before + index + 1);
    for (const pair of pairs) {
      const numbers = pass.filter((number) => !done(pair, number));
      if (numbers.length > 0) yield { pair, numbers };
    }
  }
}
