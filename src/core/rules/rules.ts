// In a round each side shows one sign. A match is a series of rounds, and a tournament is many matches.

export type Sign = "rock" | "paper" | "scissors" | "lizard" | "spock";

/** How one sign beats another. */
export type Verb =
  "crushes" | "covers" | "cuts" | "poisons" | "smashes" | "decapitates" | "eats" | "disproves" | "vaporizes";

/** A side of a match: the first player or the second. */
export type Seat = 0 | 1;

/** A round from the first player's side: won, lost or tied. */
export type Outcome = 1 | -1 | 0;

export type Win = readonly [winner: Sign, verb: Verb, loser: Sign];

export type RulesName = "classic" | "spock";

export interface Rules {
  readonly name: RulesName;
  /** In menu order. */
  readonly signs: readonly [Sign, ...Sign[]];
  /** One entry for each pair of different signs. */
  readonly wins: readonly Win[];
}

export const classic: Rules = {
  name: "classic",
  signs: ["rock", "paper", "scissors"],
  wins: [
    ["rock", "crushes", "scissors"],
    ["paper", "covers", "rock"],
    ["scissors", "cuts", "paper"],
  ],
};

/** Rock-paper-scissors-lizard-Spock, invented by Sam Kass and Karen Bryla. */
export const spock: Rules = {
  name: "spock",
  signs: [...classic.signs, "lizard", "spock"],
  wins: [
    ...classic.wins,
    ["rock", "crushes", "lizard"],
    ["paper", "disproves", "spock"],
    ["scissors", "decapitates", "lizard"],
    ["lizard", "eats", "paper"],
    ["lizard", "poisons", "spock"],
    ["spock", "smashes", "scissors"],
    ["spock", "vaporizes", "rock"],
  ],
};

export const ruleSets: Readonly<Record<RulesName, Rules>> = { classic, spock };

export function isSign(rules: Rules, text: unknown): text is Sign {
  return (rules.signs as readonly unknown[]).includes(text);
}

/** The rule that decides a round, or undefined for a tie. Throws a RangeError for a sign outside the rules. */
export function decidingWin(rules: Rules, first: Sign, second: Sign): Win | undefined {
  for (const win of rules.wins) {
    if ((win[0] === first && win[2] === second) || (win[0] === second && win[2] === first)) return win;
  }
  if (first === second && isSign(rules, first)) return undefined;
  throw new RangeError(`"${isSign(rules, first) ? second : first}" is not a sign of the ${rules.name} rules`);
}

/** 1 when `first` wins, -1 when it loses, 0 for a tie. Throws a RangeError for a sign outside the rules. */
export function judge(rules: Rules, first: Sign, second: Sign): Outcome {
  const win = decidingWin(rules, first, second);
  if (!win) return 0;
  return win[0] === first ? 1 : -1;
}

/** The signs that beat `sign`, in menu order. */
export function counters(rules: Rules, sign: Sign): Sign[] {
  return rules.signs.filter((other) => judge(rules, other, sign) === 1);
}

/** A sign's number on a menu that counts from `first`. Throws a RangeError for a sign outside the rules. */
export function menuNumber(rules: Rules, sign: Sign, first = 1): number {
  const index = rules.signs.indexOf(sign);
  if (index < 0) throw new RangeError(`"${sign}" is not a sign of the ${rules.name} rules`);
  return index + first;
}

/** The sign with that number on a menu that counts from `first`, if there is one. */
export function signOfNumber(rules: Rules, number: number, first = 1): Sign | undefined {
  return rules.signs[number - first];
}
