import { type Round, roundsPlayed } from "../match.ts";
import type { RulesName, Sign } from "../rules/rules.ts";
import { createSecret } from "../seal.ts";

export const formatVersion = 1;

/** One line of the file. docs/saved-games.md is the reference. */
export interface SavedRound {
  readonly v: typeof formatVersion;
  readonly time: string;
  /** The same for every round of a game, since games played at once interleave their lines. */
  readonly game: string;
  readonly round: number;
  readonly rules: RulesName;
  readonly opponent: string;
  /** Both null for a foul. */
  readonly you: Sign | null;
  readonly computer: Sign | null;
}

/** Makes the function that turns each round of one game into its record. */
export function createRecorder(rules: RulesName, opponent: string): (round: Round) => SavedRound {
  const game = createSecret().slice(0, 12);
  return ({ signs, score }) => {
    const [you, computer] = signs ?? [null, null];
    const time = new Date().toISOString();
    return { v: formatVersion, time, game, round: roundsPlayed(score), rules, opponent, you, computer };
  };
}
