import type { Reading, Situation } from "../habits/habit.ts";
import { Tally } from "../habits/tally.ts";
import {
  emptyScoreboard,
  type Format,
  type MatchResult,
  type Player,
  playMatch,
  type Round,
  type Scoreboard,
} from "../match.ts";
import type { Rules, Sign } from "../rules/rules.ts";
import { createKey, sealOf } from "../seal.ts";

/** The computer's side of a solo game. */
export interface Opponent extends Player {
  /** Why it has just chosen `move`. */
  explain?(move: Sign): Reading;
  /** Learns from an earlier game, given as the player's sign and then the computer's for each round. */
  recall?(game: PastGame): void;
}

export type PastGame = readonly (readonly [Sign, Sign])[];

export interface ShownRound {
  readonly round: Round;
  /** When moves are proved. Null on a foul, since the move stays hidden. */
  readonly key?: string | null;
  /** From an opponent that explains itself, except on a foul. */
  readonly reading?: Reading;
}

export interface SoloGame {
  readonly rules: Rules;
  readonly format: Format;
  readonly opponent: Opponent;
  /** Whether each of the computer's moves is sealed before the person is asked, and opened afterwards. */
  readonly prove: boolean;
  /** Earlier games, oldest first, for an opponent that recalls them. */
  readonly past?: readonly PastGame[];
  /** Asks the person for a move. The computer's is fixed by now. */
  ask(board: Scoreboard, seal: string | undefined): ReturnType<Player<Sign | "foul">["choose"]>;
  /** Called before `show`, so that every round that was seen is kept. */
  save?(round: Round): void;
  show(shown: ShownRound): void;
}

export interface SoloResult extends MatchResult {
  /** What the person did in this game, in which to look for their tell. */
  readonly tally: Tally;
}

/** A game of this many rounds is long enough to look for a tell. */
export const debriefFrom = 20;

/** One game between a person and the computer, wherever it is shown. */
export async function playSolo(game: SoloGame): Promise<SoloResult> {
  const { rules, format, opponent, prove } = game;
  for (const earlier of game.past ?? []) opponent.recall?.(earlier);
  const tally = new Tally(rules);
  let situation: Situation = {};
  let board = emptyScoreboard;
  let key: string | undefined;
  let reading: Reading | undefined;

  const person = { choose: () => game.ask(board, key && sealOf(key)) };
  const computer: Player = {
    async choose() {
      const move = await opponent.choose();
      if (typeof move === "object") return move;
      if (prove) key = createKey(move);
      reading = opponent.explain?.(move);
      return move;
    },
    observe: (own, other) => opponent.observe?.(own, other),
  };

  function onRound(round: Round): void {
    board = round;
    if (round.signs) situation = tally.add(situation, ...round.signs);
    game.save?.(round);
    game.show(round.signs ? { round, key, reading } : { round, key: prove ? null : undefined });
  }

  return { ...(await playMatch({ rules, format, players: [person, computer], onRound })), tally };
}

/** The word for a round, given its outcome or the player's gain. */
export function resultOf(outcome: number | "foul"): "win" | "lose" | "tie" | "foul" {
  if (outcome === "foul") return outcome;
  if (outcome === 0) return "tie";
  return outcome > 0 ? "win" : "lose";
}
