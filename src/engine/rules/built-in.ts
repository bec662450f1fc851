import type { Rules } from "./rules.ts";

export const classic: Rules = {
  name: "classic",
  signs: ["rock", "paper", "scissors"],
  wins: [
    ["rock", "crushes", "scissors"],
    ["paper", "covers", "rock"],
    ["scissors", "cuts", "paper"],
  ],
  mix: { rock: 1 / 3, paper: 1 / 3, scissors: 1 / 3 },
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
  mix: { rock: 0.2, paper: 0.2, scissors: 0.2, lizard: 0.2, spock: 0.2 },
};

/** The French game with the puits. The well does all that rock does and more, so rock isn't worth playing. */
export const well: Rules = {
  name: "well",
  signs: ["rock", "paper", "scissors", "well"],
  wins: [...classic.wins, ["well", "swallows", "rock"], ["well", "swallows", "scissors"], ["paper", "covers", "well"]],
  mix: { rock: 0, paper: 1 / 3, scissors: 1 / 3, well: 1 / 3 },
};

export const ruleSets = { classic, spock, well };

export const builtInRules: readonly Rules[] = Object.values(ruleSets);

/** The built-in rule set with this name, if there is one. */
export const builtInRulesNamed = (name: unknown): Rules | undefined =>
  builtInRules.find((rules) => rules.name === name);
