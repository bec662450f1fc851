// Turns rounds into the records that are saved, in the terminal's file and the page's database. docs/reference/game.md has the format.

import { createSecret } from "../../engine/crypto.ts";
import { type Round, roundsPlayed } from "../../engine/match.ts";
import { builtInRules } from "../../engine/rules/built-in.ts";
import { gain, type Rules, rulesId } from "../../engine/rules/rules.ts";
import type { Challenge } from "../ladder/challenge.ts";
import { tryState } from "../ladder/ladder.ts";
import type { SavedRound } from "./entries.ts";

export const createGameId = (): string => createSecret().slice(0, 12);

export interface RecordedGame {
  /** A new one unless given. */
  readonly gameId?: string;
  /** What the game is a try at. */
  readonly challenge?: Challenge;
}

/** Makes the function that saves each round of one game. `keep` stores a record, and gives false if that failed. */
export function createRecorder(
  rules: Rules,
  opponent: string,
  keep: (record: SavedRound) => boolean,
  { gameId = createGameId(), challenge }: RecordedGame = {},
): (round: Round) => void {
  // Every release knows the built-in sets by their ids. Any other is written out in the first round that is saved.
  let areRulesKnown = builtInRules.includes(rules);
  const day = challenge && "day" in challenge ? challenge.day : undefined;
  return ({ signs, score }) => {
    const wasKept = keep({
      v: 2,
      time: new Date().toISOString(),
      game: gameId,
      round: roundsPlayed(score),
      rules: rules.name,
      // Under its character's name, a puzzle would clear that character's rung in version 0.4.0.
      opponent: day ? "puzzle" : opponent,
      you: signs?.[0] ?? null,
      computer: signs?.[1] ?? null,
      rulesId: rulesId(rules),
      points: signs ? gain(rules, ...signs) : 0,
      definition: areRulesKnown ? undefined : rules,
      ladder: challenge && tryState(score),
      day,
    });
    if (wasKept) areRulesKnown = true;
  };
}
