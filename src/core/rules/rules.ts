// In a round each side shows one sign. A match is a series of rounds, and a tournament is many matches.
import { sealOf } from "../seal.ts";

/** One lower-case word. Types that take an `S` narrow it to the signs of one rule set. */
export type Sign = string;

/** A side of a match: the first player or the second. */
export type Seat = 0 | 1;

/** A round from the first player's side: won, lost or tied. */
export type Outcome = 1 | -1 | 0;

/** `classic` and `spock` are the standard rules. Their types spell out every word, so that a typo doesn't compile. */
export interface Standard {
  name: "classic" | "spock";
  sign: "rock" | "paper" | "scissors" | "lizard" | "spock";
  verb: "crushes" | "covers" | "cuts" | "poisons" | "smashes" | "decapitates" | "eats" | "disproves" | "vaporizes";
}

/** It is worth 1 point unless it says otherwise. */
export type Win<S extends Sign = Sign> = [S] extends [Standard["sign"]]
  ? readonly [winner: S, verb: Standard["verb"], loser: S]
  : readonly [winner: S, verb: string, loser: S, points?: number];

export type Glossary = Readonly<Record<string, string>>;

/** The share of rounds in which to play each sign. The shares sum to 1. */
export type Mix = Readonly<Record<Sign, number>>;

/** A rule set, as plain JSON. Nothing may change it once it is in use. */
export interface Rules<S extends Sign = Sign> {
  readonly name: [S] extends [Standard["sign"]] ? Standard["name"] : string;
  /** In menu order. */
  readonly signs: readonly [S, ...S[]];
  /** Each pair of different signs is either here or in `ties`. */
  readonly wins: readonly Win<S>[];
  readonly ties?: readonly (readonly [S, S])[];
  /** By language, what signs and verbs are called, where the built-in words won't do. */
  readonly words?: Readonly<Record<string, Glossary>>;
  readonly emoji?: Glossary;
  /** The optimal mix, where it has been worked out. Read it through `optimalMix`. */
  readonly mix?: Mix;
}

/** Remembers what `derive` gives for each rule set, for as long as that is in use. */
export function perRules<Value>(derive: (rules: Rules) => Value): <S extends Sign>(rules: Rules<S>) => Value {
  const known = new WeakMap<object, Value>();
  return (rules) => {
    if (!known.has(rules)) known.set(rules, derive(rules as Rules));
    return known.get(rules) as Value;
  };
}

/** Every pairing of a rule set, by the signs' places on the menu. */
export class Payoffs {
  /** `rows[a][b]` is what `a` gains against `b`: the win's points, negative for a loss, or 0 for a tie. */
  readonly rows: readonly Int8Array[];
  /** The most that one round is worth. */
  readonly highest: number;
  readonly #name: string;
  readonly #places: ReadonlyMap<Sign, number>;
  readonly #wins = new Map<number, Win>();

  constructor({ name, signs, wins }: Rules) {
    this.#name = name;
    this.#places = new Map(signs.map((sign, place) => [sign, place]));
    for (const win of wins) {
      const [winner, loser] = [this.placeOf(win[0]), this.placeOf(win[2])];
      this.#wins.set(winner * signs.length + loser, win).set(loser * signs.length + winner, win);
    }
    this.rows = signs.map((first) =>
      Int8Array.from(signs, (second) => {
        const win = this.decidingWin(first, second);
        return win ? (win[0] === first ? 1 : -1) * (win[3] ?? 1) : 0;
      }),
    );
    this.highest = Math.max(1, ...this.rows.map((row) => Math.max(...row)));
  }

  /** Throws a RangeError for a sign outside the rules, as does all that takes a sign here. */
  placeOf(sign: Sign): number {
    const place = this.#places.get(sign);
    if (place === undefined) throw new RangeError(`"${sign}" is not a sign of the ${this.#name} rules`);
    return place;
  }

  gain(first: Sign, second: Sign): number {
    return this.rows[this.placeOf(first)]?.[this.placeOf(second)] ?? 0;
  }

  decidingWin(first: Sign, second: Sign): Win | undefined {
    return this.#wins.get(this.placeOf(first) * this.#places.size + this.placeOf(second));
  }
}

export const payoffsOf = perRules((rules) => new Payoffs(rules));

/** Whether some wins are worth more than a point. */
export const isWeighted = (rules: Rules): boolean => payoffsOf(rules).highest > 1;

export function isSign<S extends Sign>(rules: Rules<S>, text: unknown): text is S {
  return (rules.signs as readonly unknown[]).includes(text);
}

/** The rule that decides a round, or undefined for a tie. */
export function decidingWin<S extends Sign>(rules: Rules<S>, first: NoInfer<S>, second: NoInfer<S>) {
  return payoffsOf(rules).decidingWin(first, second) as Win<S> | undefined;
}

/** The points that `first` wins, or less than 0 those that it gives away. */
export function gain<S extends Sign>(rules: Rules<S>, first: NoInfer<S>, second: NoInfer<S>): number {
  return payoffsOf(rules).gain(first, second);
}

/** 1 when `first` wins, -1 when it loses, 0 for a tie. */
export function judge<S extends Sign>(rules: Rules<S>, first: NoInfer<S>, second: NoInfer<S>): Outcome {
  return Math.sign(gain(rules, first, second)) as Outcome;
}

/** The signs that beat `sign`, in menu order. There may be none. */
export function counters<S extends Sign>(rules: Rules<S>, sign: NoInfer<S>): S[] {
  return rules.signs.filter((other) => gain(rules, other, sign) > 0);
}

/** The signs that gain most against `sign`, in menu order. Where nothing beats it, those that tie. */
export function bestReplies<S extends Sign>(rules: Rules<S>, sign: NoInfer<S>): S[] {
  const gains = rules.signs.map((other) => gain(rules, other, sign));
  const most = Math.max(...gains);
  return rules.signs.filter((_other, place) => gains[place] === most);
}

/** A sign's number on a menu that counts from `first`. */
export function menuNumber<S extends Sign>(rules: Rules<S>, sign: NoInfer<S>, first = 1): number {
  return payoffsOf(rules).placeOf(sign) + first;
}

/** The sign with that number on a menu that counts from `first`, if there is one. */
export function signOfNumber<S extends Sign>(rules: Rules<S>, number: number, first = 1): S | undefined {
  return rules.signs[number - first];
}

/** The same for two rule sets exactly when they have one name and score every round alike. Words don't count. */
export const rulesId = perRules((rules) => {
  const signs = rules.signs.toSorted();
  const gains = signs.map((first) => signs.map((second) => gain(rules, first, second)));
  return sealOf(JSON.stringify([rules.name, signs, gains])).slice(0, 16);
});
