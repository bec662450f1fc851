// A saved round. docs/saved-games.md is the reference.

import { type Round, roundsPlayed } from "../match.ts";
import { standardRules } from "../rules/built-in.ts";
import { gain, type Rules, rulesId, type Sign } from "../rules/rules.ts";
import { createSecret } from "../seal.ts";

/** The newest format. Rounds under the standard rules need nothing that it adds, and are still written in format 1. */
export const formatVersion = 2;

export interface Format1 {
  readonly v: 1;
  readonly time: string;
  /** The same for every round of a game, since games played at once interleave their lines. */
  readonly game: string;
  readonly round: number;
  /** The rule set's name. */
  readonly rules: string;
  readonly opponent: string;
  /** Both null for a foul. */
  readonly you: Sign | null;
  readonly computer: Sign | null;
}

export interface Format2 extends Omit<Format1, "v"> {
  readonly v: 2;
  readonly rulesId: string;
  /** The player's gain, so that the round counts even if the line with its rules is damaged. */
  readonly points: number;
  /** The whole rule set, once a game. */
  readonly definition?: unknown;
}

export type SavedRound = Format1 | Format2;

/** Makes the function that saves each round of one game. `keep` gives false if it failed to keep the record. */
export function createRecorder(
  rules: Rules,
  opponent: string,
  keep: (record: SavedRound) => boolean,
): (round: Round) => void {
  const game = createSecret().slice(0, 12);
  const isStandard = Object.values(standardRules).some((other) => other === rules || rulesId(other) === rulesId(rules));
  let definition: Rules | undefined = rules;
  return ({ signs, score }) => {
    const [you, computer] = signs ?? [null, null];
    const time = new Date().toISOString();
    const common = { time, game, round: roundsPlayed(score), rules: rules.name, opponent, you, computer };
    const points = signs ? gain(rules, ...signs) : 0;
    if (keep(isStandard ? { v: 1, ...common } : { v: 2, ...common, rulesId: rulesId(rules), points, definition })) {
      definition = undefined;
    }
  };
}
