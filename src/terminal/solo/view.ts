import type { Menu } from "../../core/language/answer.ts";
import type { GameText } from "../../core/language/game.ts";
import type { Format, MatchResult } from "../../core/match.ts";
import type { PastGame, ShownRound } from "../../core/solo/game.ts";

/** What is settled before the first prompt. */
export interface GameSetup {
  readonly say: GameText;
  readonly menu: Required<Menu>;
  readonly marking: boolean;
  /** Whether moves come as single keypresses. */
  readonly keys: boolean;
  /** The opponent's name, unless it is the default. */
  readonly opponent?: string;
  /** Earlier games, for an opponent that recalls them. */
  readonly past?: readonly PastGame[];
  /** The N of `--best-of N`. */
  readonly bestOf?: number;
}

export type Question = "rounds" | "move" | "again";

export interface PromptView {
  /** `round` is the one about to be played, from 1. */
  ask(question: Question, round: number): void;
  /** What came back from the last question; undefined when input ended. */
  answered(text: string | undefined): void;
  refuse(input: string, message: string): void;
  help(): void;
}

/** Everything that a game shows, in the order that it happens. `start` is skipped if the player leaves before it. */
export interface GameView extends PromptView {
  start(format: Format): void;
  seal(seal: string): void;
  /** The digits pressed so far of a number that may have more. */
  pending?(digits: string): void;
  round(shown: ShownRound): void;
  /** `tell` is for JSON. */
  finish(result: MatchResult, tell: object | null): void;
}
