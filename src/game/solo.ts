import { HabitCounts } from "../bots/habits/counts.ts";
import type { Reading, Situation } from "../bots/habits/habit.ts";
import {
  emptyScoreboard,
  type Format,
  type MatchResult,
  type Player,
  playMatch,
  type Round,
  type Scoreboard,
} from "../engine/match.ts";
import type { Rules, Sign } from "../engine/rules/rules.ts";
import { createKey, sealOf } from "../engine/seal.ts";

/** What a character on the ladder shows before a round: a look, a mood, or the sign that it claims it will play. */
export type Cue = "cheeks" | "ears" | "fangs" | "playful" | "cross" | "dizzy" | "rock" | "paper" | "scissors";

/** The computer's side of a solo game. */
export interface Opponent extends Player {
  /** Why it has just chosen `move`. */
  explain?(move: Sign): Reading | undefined;
  /** What it shows the person before they play, having just chosen `move`. */
  cue?(move: Sign): Cue | undefined;
  /** Learns from an earlier game. */
  recall?(game: PastGame): void;
}

export type PastGame = readonly (readonly [person: Sign, computer: Sign])[];

/** A round, with what else the person is shown of it. */
export interface ShownRound {
  readonly round: Round;
  /** Under `prove`, the key to the computer's seal. Null on a foul, since its move stays hidden. */
  readonly key?: string | null;
  /** What the opponent expected, if it explains itself. There is none on a foul. */
  readonly reading?: Reading;
  /** What the opponent showed before the round. */
  readonly cue?: Cue;
}

export interface SoloGame {
  readonly rules: Rules;
  readonly format: Format;
  readonly opponent: Opponent;
  /** Whether each of the computer's moves is sealed before the person is asked, and opened afterwards. */
  readonly prove?: boolean;
  /** Earlier games, oldest first, for an opponent that recalls them. */
  readonly past?: readonly PastGame[];
  /** Asks the person for a move. The computer's is fixed by now. */
  ask(board: Scoreboard, seal: string | undefined, cue: Cue | undefined): ReturnType<Player["choose"]>;
  /** Called before `show`, so that every round that was seen is kept. */
  save?(round: Round): void;
  show(shown: ShownRound): void;
}

export interface SoloResult extends MatchResult {
  /** What the person did in this game, in which to look for their tell. */
  readonly tally: HabitCounts;
}

/** A game of this many rounds is long enough to look for a tell. */
export const roundsForTell = 20;
/** A game of this many rounds is long enough to see whether the last tell has gone. */
export const roundsForRecheck = 10;
/** A try at the ladder can hold any number of ties, so only this many of its last rounds are shown afterwards. */
export const roundsToLookBack = 30;

/** One game between a person and the computer, wherever it is shown. */
export async function playSolo(game: SoloGame): Promise<SoloResult> {
  const { rules, format, opponent, prove } = game;
  for (const earlier of game.past ?? []) opponent.recall?.(earlier);
  const counts = new HabitCounts(rules);
  let situation: Situation = {};
  let board = emptyScoreboard;
  let key: string | undefined;
  let reading: Reading | undefined;
  let cue: Cue | undefined;

  const person = { choose: () => game.ask(board, key && sealOf(key), cue) };
  const computer: Player = {
    async choose() {
      const move = await opponent.choose();
      if (typeof move === "object") return move;
      if (prove) key = createKey(move);
      reading = opponent.explain?.(move);
      cue = opponent.cue?.(move);
      return move;
    },
    observe: (own, other) => opponent.observe?.(own, other),
  };

  function onRound(round: Round): void {
    board = round;
    if (round.signs) situation = counts.add(situation, ...round.signs);
    game.save?.(round);
    if (round.signs) game.show({ round, key, reading, cue });
    else game.show({ round, key: prove ? null : undefined });
  }

  const result = await playMatch({ rules, format, players: [person, computer], onRound });
  return { ...result, tally: counts };
}
