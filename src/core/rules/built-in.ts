import type { Rules, Standard } from "./rules.ts";

export const classic: Rules<Standard["sign"]> = {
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
export const spock: Rules<Standard["sign"]> = {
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
export const well: Rules<"rock" | "paper" | "scissors" | "well"> = {
  name: "well",
  signs: ["rock", "paper", "scissors", "well"],
  wins: [
    ["rock", "crushes", "scissors"],
    ["paper", "covers", "rock"],
    ["scissors", "cuts", "paper"],
    ["well", "swallows", "rock"],
    ["well", "swallows", "scissors"],
    ["paper", "covers", "well"],
  ],
  mix: { rock: 0, paper: 1 / 3, scissors: 1 / 3, well: 1 / 3 },
};

export const standardRules: Readonly<Record<Standard["name"], Rules<Standard["sign"]>>> = { classic, spock };

export const builtInRules: readonly Rules[] = [classic, spock, well];
