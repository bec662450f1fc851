// What a solo game tells the player, which the terminal and the page only lay out.

import { wordsOf } from "../engine/language/words.ts";
import {
  type Format,
  isComplete,
  type MatchResult,
  type Round,
  roundsPlayed,
  type Scoreboard,
} from "../engine/match.ts";
import { decidingWin, isWeighted, type Rules } from "../engine/rules/rules.ts";
import type { ShownRound } from "./solo.ts";
import type { GameText } from "./text/game.ts";

/** Who won a round, and why. */
export function verdictOf({ game, language }: GameText, rules: Rules, { outcome, signs }: Round): string {
  if (!signs) return game.foul;
  const win = decidingWin(rules, ...signs);
  if (!win) return game.tie;
  const why = wordsOf(rules, language).why(win);
  return outcome === 1 ? game.win(why) : game.lose(why);
}

export function scoreOf({ game }: GameText, rules: Rules, board: Scoreboard): string {
  return isWeighted(rules) ? game.weightedScore(board, game.computer) : game.score(board.score, game.computer);
}

/** What it takes to win. Empty for an open game. `bestOf` is given if the format was chosen as a best-of. */
export function goalOf(say: GameText, rules: Rules, format: Format, bestOf?: number): string {
  const { game } = say;
  if (format.kind === "open") return "";
  if (format.kind === "rounds") return game.rounds(format.rounds);
  if (format.lives) return game.withLives(format.wins, format.lives);
  const goal = say.round.goal(format.wins, isWeighted(rules));
  return bestOf ? game.bestOf(bestOf, goal) : game.firstTo(goal);
}

/** How far a set match has to go. Empty for an open one, and at the end. */
export function stillToGo({ game }: GameText, rules: Rules, format: Format, board: Scoreboard): string {
  if (format.kind === "open" || isComplete(format, board)) return "";
  if (format.kind === "rounds") return game.roundsLeft(format.rounds - roundsPlayed(board.score));
  const [yours, theirs] = board.points;
  if (format.lives) return game.livesLeft(yours, format.wins, format.lives - theirs);
  return game.needed(format.wins - yours, format.wins - theirs, isWeighted(rules));
}

export function finalVerdict({ game }: GameText, { winner, score }: MatchResult): string {
  if (roundsPlayed(score) === 0) return game.notPlayed;
  return winner === null ? game.unfinished : { 0: game.youWon, 1: game.computerWon, tie: game.drawn }[winner];
}

/** What the reader expected, and why, for a program that wants that of every round. Empty for an opponent that doesn't say. */
export function readingOf(say: GameText, rules: Rules, { reading }: ShownRound): string {
  return reading ? say.reading(reading, wordsOf(rules, say.language)) : "";
}
