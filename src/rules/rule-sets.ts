import type { Sign, Verb } from "./vocabulary.ts";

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
