// A challenge is what a try is at: one of the ladder's rungs, or a day's puzzle.

import type { Score } from "../../engine/match.ts";
import type { Random } from "../../engine/random.ts";
import { createCharacter } from "./characters.ts";
import { nextRung, type Progress, type Rung, rungAbove, rungs, tryState, withTry } from "./ladder.ts";
import { type Puzzle, puzzleOn, todaysPuzzle } from "./puzzle.ts";
import { type PuzzleTries, resultOn } from "./puzzle-tries.ts";
import { playTrick } from "./trick.ts";

export type Challenge = Rung | Puzzle;

/** What someone has done at every challenge. */
export interface LadderStanding {
  readonly ladder: Progress;
  readonly puzzles: PuzzleTries;
}

export const noStanding: LadderStanding = { ladder: {}, puzzles: {} };

/** A rung's number or a puzzle's day, as in `rps ladder 4` and in a shared link. */
export const idOf = (challenge: Challenge): string => ("day" in challenge ? challenge.day : String(challenge.number));

export const challengeWithId = (id: string): Challenge | undefined =>
  rungs.find((rung) => idOf(rung) === id) ?? puzzleOn(id);

/** The challenge's character, ready for one try. */
export const startChallenge = (challenge: Challenge, random: Random) =>
  "day" in challenge ? playTrick(challenge.trick, random) : createCharacter(challenge.opponent, random);

/** The standing with a try that has just finished. */
export function withFinishedTry(
  standing: LadderStanding,
  challenge: Challenge,
  gameId: string,
  score: Score,
): LadderStanding {
  const state = tryState(score);
  if (!("day" in challenge)) return { ...standing, ladder: withTry(standing.ladder, challenge.opponent, state) };
  const finished = { day: challenge.day, time: new Date().toISOString(), isCleared: state === "cleared" };
  return { ...standing, puzzles: { [gameId]: finished, ...standing.puzzles } };
}

/** What is still to be done: the lowest rung that isn't cleared, or else today's puzzle unless it is solved. */
export function nextChallenge({ ladder, puzzles }: LadderStanding): Challenge | undefined {
  const puzzle = todaysPuzzle();
  return nextRung(ladder) ?? (resultOn(puzzles, puzzle.day).isSolved ? undefined : puzzle);
}

/** What to offer after a try: the same challenge if it failed. `standing` includes the try. */
export function challengeAfter(challenge: Challenge, score: Score, standing: LadderStanding): Challenge | undefined {
  if (tryState(score) !== "cleared") return challenge;
  const rung = "day" in challenge ? undefined : rungAbove(challenge, standing.ladder);
  return rung ?? nextChallenge(standing);
}
