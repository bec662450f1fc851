// What a solo game tells the player, which the terminal and the page only lay out.
import type { GameText } from "../language/game.ts";
import { wordsOf } from "../language/words.ts";
import { type Format, isComplete, type MatchResult, type Round, roundsPlayed, type Scoreboard } from "../match.ts";
import { decidingWin, isWeighted, type Rules } from "../rules/rules.ts";
import type { PastGame, ShownRound } from "./game.ts";

/** Who won a round, and why. */
export function verdictOf({ game, language }: GameText, rules: Rules, { outcome, signs }: Round): string {
  if (!signs) return game.foul;
  const win = decidingWin(rules, ...signs);
  return win ? game[outcome === 1 ? "win" : "lose"](wordsOf(rules, language).why(win)) : game.tie;
}

export function scoreOf({ game }: GameText, rules: Rules, board: Scoreboard): string {
  return isWeighted(rules) ? game.weightedScore(board) : game.score(board.score);
}

/** How far a set match has to go. Empty for an open one, and at the end. */
export function stillToGo({ game }: GameText, rules: Rules, format: Format, board: Scoreboard): string {
  if (format.kind === "open" || isComplete(format, board)) return "";
  return format.kind === "rounds"
    ? game.roundsLeft(format.rounds - roundsPlayed(board.score))
    : game.needed(format.wins - board.points[0], format.wins - board.points[1], isWeighted(rules));
}

export function finalVerdict({ game }: GameText, { winner }: MatchResult): string {
  return winner === null ? game.unfinished : { 0: game.youWon, 1: game.computerWon, tie: game.drawn }[winner];
}

/** What an opponent that starts from earlier games says of it. Empty if there are none. */
export function remembering({ game }: GameText, past: readonly PastGame[] = []): string {
  const rounds = past.reduce((sum, { length }) => sum + length, 0);
  return rounds > 0 ? game.remembers(rounds) : "";
}

/** Why the reader played as it did. Empty for an opponent that doesn't say. */
export function readingOf(say: GameText, rules: Rules, { reading }: ShownRound): string {
  return reading ? say.reading(reading, wordsOf(rules, say.language)) : "";
}
