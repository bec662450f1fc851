import { createSecret } from "../engine/crypto.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { type Entrant, type Limits, membershipOf } from "./entrant.ts";
import type { MatchRecord } from "./match-record.ts";

/** Two indexes into the plan's entrants. */
export type Pair = readonly [a: number, b: number];

/** A whole tournament, as plain data that can be sent to a worker. */
export interface Plan {
  readonly entrants: readonly Entrant[];
  /** How many of the entrants, from the first, are ranked. Any others are the field that they play against. */
  readonly ranked: number;
  readonly rules: Rules;
  readonly rounds: number;
  /** How many matches each pair plays. */
  readonly matches: number;
  readonly seed: string;
  readonly limits: Limits;
  /** Whether users' bots run in the sandbox. */
  readonly sandboxed?: boolean;
  /** Whether each match's signs are recorded. */
  readonly replays?: boolean;
  /** Whether the ranked bots all get the same seeds, so that luck which they share drops out of their differences. */
  readonly sharesSeeds?: boolean;
}

export const defaultRounds = 1000;
export const defaultMatches = 20;

/** It has 80 bits, so that no bot can find it by search, and from it work out its opponent's seed. */
export const createSeed = (): string => createSecret().slice(0, 20);

/** Every pair that plays: each ranked bot against the field or, with no field, against each other. */
export function pairsOf({ entrants, ranked }: Pick<Plan, "entrants" | "ranked">): Pair[] {
  const indexes = [...entrants.keys()];
  const isRoundRobin = ranked === entrants.length;
  const opponentsOf = (a: number) => indexes.slice(isRoundRobin ? a + 1 : ranked);
  return indexes.slice(0, ranked).flatMap((a) => opponentsOf(a).map((b) => [a, b] as const));
}

export const hasPrograms = ({ entrants }: Plan): boolean => entrants.some((entrant) => "program" in entrant);

export const entrantsOf = ({ entrants }: Plan, pair: Pair) =>
  pair.map((index) => entrants[index]) as [Entrant, Entrant];

/** A student goes by their name alone. Their name within the class gains an id when a namesake hands in. */
function seedNameOf(entrant: Entrant): string {
  const { student, member = entrant.label } = membershipOf(entrant) ?? {};
  return student?.name ?? member;
}

/**
 * Names a pair in a way that doesn't depend on who else is entered, or in what order. Seeds and kept matches go by this.
 * It gives the two labels sorted, and whether sorting swapped them.
 */
export function identityOf(plan: Plan, pair: Pair, nameOf = seedNameOf): { labels: string[]; isReversed: boolean } {
  const isRanked = (index: number) => index < plan.ranked;

  /** A bot that is entered again gets a number, so that its pairs have seeds of their own. */
  function labelOf(entrant: Entrant, index: number): string {
    const label = nameOf(entrant);
    if (isRanked(index) && plan.sharesSeeds) return "";
    const isRepeat = (other: Entrant, at: number) =>
      other.name === entrant.name && isRanked(at) === isRanked(index) && !pair.includes(at);
    const repeats = plan.entrants.slice(0, index).filter(isRepeat).length;
    return repeats > 0 ? `${label} #${repeats}` : label;
  }

  const [a, b] = entrantsOf(plan, pair);
  const first = labelOf(a, pair[0]);
  const second = labelOf(b, pair[1]);
  const isReversed = first === second ? `${a.label} ${a.name}` > `${b.label} ${b.name}` : first > second;
  return { labels: isReversed ? [second, first] : [first, second], isReversed };
}

/** Some of one pair's matches, by their numbers, which count from 1. */
export interface Batch {
  readonly pair: Pair;
  readonly numbers: readonly number[];
  /** A match that lasts longer than this many seconds is abandoned, and gives no record. */
  readonly abandonAfter?: number;
  /** This worker has moved on from the entrants before this index, so it needn't keep their hosts. */
  readonly doneBefore?: number;
}

/** Which matches a command wants, in what order, and what it does with them. */
export interface Schedule {
  /** Each worker calls a stage once, and plays the batches that it gives. A stage ends before the next begins. */
  readonly stages: readonly (() => Iterable<Batch>)[];
  /** Asked before a batch is played, and again after any timeout in it. By default, all are wanted. */
  isWanted?(pair: Pair): boolean;
  /** Whether a kept match may stand for a new one. By default, all may. */
  isReusable?(record: MatchRecord): boolean;
  /** Hears of each match once, whether it was kept or has just been played. */
  onMatch(pair: Pair, record: MatchRecord): void;
  /** Called when a match has outlasted its batch's `abandonAfter`. */
  onAbandoned?(pair: Pair): void;
}

/** A bot that would take long over a match. */
export interface SlowBot {
  /** Its index in the plan's entrants. */
  readonly index: number;
  readonly secondsPerMove: number;
}

/** A pair's matches are shared out several at a time, or messages and starting bots would cost more than play. */
export function batchSize(plan: Plan, workers: number): number {
  const evenShare = (plan.matches * pairsOf(plan).length) / (8 * workers);
  return Math.max(1, Math.floor(Math.min(50_000 / plan.rounds, 500, evenShare)));
}

/** How many bots a worker keeps running between matches. */
export const botsAtOnce = 40;

/**
 * The pairs go in turns in which no bot plays twice, so that an interrupted tournament has about as many matches of each.
 * Starting a bot costs more than a match, so a large entry is split into groups, and two groups finish playing each
 * other while all their bots are running. The pairs of groups go in turns too.
 */
function pairsInOrder(plan: Plan): Pair[] {
  const { entrants, ranked } = plan;
  const turns = Math.max(ranked, entrants.length - ranked);
  const groupSize = hasPrograms(plan) && entrants.length > botsAtOnce ? botsAtOnce / 2 : entrants.length;
  const groups = Math.ceil(entrants.length / groupSize);
  const keyed = pairsOf(plan).map((pair) => {
    const [first = 0, second = 0] = pair.map((index) => Math.floor(index / groupSize));
    const groupTurn = (first + second) % groups;
    return { pair, groupTurn, first, turn: (pair[0] + pair[1]) % Math.min(turns, groupSize) };
  });
  keyed.sort((x, y) => x.groupTurn - y.groupTurn || x.first - y.first || x.turn - y.turn);
  return keyed.map(({ pair }) => pair);
}

/** All the matches: first one of each pair, then more at a time, up to `size`. */
export function* batchesOf(plan: Plan, size: number): Generator<Batch> {
  const pairs = pairsInOrder(plan);
  for (let before = 0; before < plan.matches; ) {
    const length = Math.min(size, 4 * before || 1, plan.matches - before);
    const numbers = Array.from({ length }, (_, index) => before + index + 1);
    before += length;
    for (const pair of pairs) yield { pair, numbers };
  }
}
