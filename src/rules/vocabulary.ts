// In a round each side shows one sign. A match is a series of rounds, and a tournament is many matches.

export type Sign = "rock" | "paper" | "scissors" | "lizard" | "spock";

/** How one sign beats another. */
export type Verb =
  "crushes" | "covers" | "cuts" | "poisons" | "smashes" | "decapitates" | "eats" | "disproves" | "vaporizes";

/** A side of a match: the first player or the second. */
export type Seat = 0 | 1;

/** A round from the first player's side: won, lost or tied. */
export type Outcome = 1 | -1 | 0;
