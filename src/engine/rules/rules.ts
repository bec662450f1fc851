// The game's vocabulary, and who beats whom. In a round each side shows one sign. A match is a series of rounds.
import { sha256Hex } from "../crypto.ts";

/** One lower-case word, such as "rock". */
export type Sign = string;

/** Which side of a match a player is on: the first or the second. */
export type Seat = 0 | 1;

export const seats = [0, 1] as const;

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** A round from the first player's side: won, lost or tied. */
export type Outcome = 1 | -1 | 0;

/** One rule, such as "rock crushes scissors". It is worth 1 point unless it gives `points`. */
export type Win = readonly [winner: Sign, verb: string, loser: Sign, points?: number];

/** What to show for some of a rule set's signs or verbs. */
export type WordMap = Readonly<Record<string, string>>;

/** The share of rounds in which to play each sign. The shares sum to 1. */
export type Mix = Readonly<Record<Sign, number>>;

/** A rule set, as plain JSON. Results are cached for each one, so never change one that is in use. */
export interface Rules {
  readonly name: string;
  /** In menu order. */
  readonly signs: readonly [Sign, ...Sign[]];
  /** Each pair of different signs is either here or in `ties`. */
  readonly wins: readonly Win[];
  readonly ties?: readonly (readonly [Sign, Sign])[];
  /** By language: names for the signs and verbs that have no built-in ones. */
  readonly words?: Readonly<Record<string, WordMap>>;
  readonly emoji?: WordMap;
  /** The optimal mix, if it has been worked out. Read it through `optimalMix`. */
  readonly mix?: Mix;
}

/** For programs without types. Throws a TypeError that says what was expected, unless `rules` looks like a rule set. */
export function expectRules(rules: Rules): Rules {
  if (Array.isArray(rules?.signs)) return rules;
  const examples = 'judge(classic, "rock", "paper") or readAnswer(text, { rules: classic })';
  throw new TypeError(
    `Expected a rule set, but got ${JSON.stringify(rules)}. Import one, and pass it as in ${examples}`,
  );
}

/** Wraps a function of a rule set so that it runs once for each. */
export function cachedPerRules<Value>(derive: (rules: Rules) => Value): (rules: Rules) => Value {
  const cache = new WeakMap<Rules, Value>();
  return (rules) => {
    if (!cache.has(rules)) cache.set(rules, derive(expectRules(rules)));
    return cache.get(rules) as Value;
  };
}

/** What each sign gains against each other, as a table. Its functions throw a RangeError for an unknown sign. */
export const payoffsOf = cachedPerRules(({ name, signs, wins }) => {
  const indexes = new Map(signs.map((sign, index) => [sign, index]));

  function indexOf(sign: Sign): number {
    const index = indexes.get(sign);
    if (index !== undefined) return index;
    const expected = signs.map((known) => `"${known}"`).join(", ");
    throw new RangeError(`${JSON.stringify(sign)} is not a sign of the ${name} rules. Expected one of ${expected}`);
  }

  const rows = signs.map(() => new Int8Array(signs.length));
  for (const [winner, , loser, points = 1] of wins) {
    rows[indexOf(winner)]?.set([points], indexOf(loser));
    rows[indexOf(loser)]?.set([-points], indexOf(winner));
  }
  return {
    /** `rows[a][b]` is what the sign at index `a` on the menu gains against the one at `b`. */
    rows,
    /** The most that one round is worth. */
    highest: Math.max(1, ...wins.map(([, , , points = 1]) => points)),
    indexOf,
    gain: (first: Sign, second: Sign): number => rows[indexOf(first)]?.[indexOf(second)] ?? 0,
  };
});

/** Whether some wins are worth more than a point. */
export const isWeighted = (rules: Rules): boolean => payoffsOf(rules).highest > 1;

export const isSign = (rules: Rules, text: unknown): text is Sign => rules.signs.includes(text as Sign);

/** The points that `first` wins, which are negative when it loses. */
export const gain = (rules: Rules, first: Sign, second: Sign): number => payoffsOf(rules).gain(first, second);

/** 1 when `first` wins, -1 when it loses, 0 for a tie. */
export const judge = (rules: Rules, first: Sign, second: Sign) => Math.sign(gain(rules, first, second)) as Outcome;

/** The rule that decides a round, or undefined for a tie. */
export function decidingWin(rules: Rules, first: Sign, second: Sign): Win | undefined {
  const [winner, loser] = gain(rules, first, second) > 0 ? [first, second] : [second, first];
  return rules.wins.find((win) => win[0] === winner && win[2] === loser);
}

/** The signs that beat `sign`, in menu order. There may be none. */
export function counters(rules: Rules, sign: Sign): Sign[] {
  return expectRules(rules).signs.filter((other) => gain(rules, other, sign) > 0);
}

/** The signs that gain most against `sign`, in menu order. Where nothing beats it, those that tie. */
export function bestReplies(rules: Rules, sign: Sign): Sign[] {
  const gains = expectRules(rules).signs.map((other) => gain(rules, other, sign));
  const highest = Math.max(...gains);
  return rules.signs.filter((_other, index) => gains[index] === highest);
}

/** A sign's number on a menu that counts from `first`. */
export const menuNumber = (rules: Rules, sign: Sign, first = 1): number => payoffsOf(rules).indexOf(sign) + first;

/** The sign with that number on a menu that counts from `first`, if there is one. */
export const signOfNumber = (rules: Rules, number: number, first = 1): Sign | undefined =>
  expectRules(rules).signs[number - first];

/** The same for two rule sets exactly when they have one name and score every round alike. Saved games store it. */
export const rulesId = cachedPerRules((rules) => {
  const signs = [...rules.signs].sort();
  const gains = signs.map((first) => signs.map((second) => gain(rules, first, second)));
  return sha256Hex(JSON.stringify([rules.name, signs, gains])).slice(0, 16);
});
