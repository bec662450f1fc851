import type { Reading } from "../../habits/habit.ts";
import type { Menu } from "../../language/answer.ts";
import type { Catalogue } from "../../language/languages.ts";
import type { Format } from "../../match/format.ts";
import type { MatchResult, Round } from "../../match/match.ts";
import type { Score } from "../../match/score.ts";

/** What is settled before the first prompt. */
export interface GameSetup {
  readonly say: Catalogue;
  readonly menu: Required<Menu>;
  readonly marking: boolean;
  /** Whether moves come as single keypresses. */
  readonly keys: boolean;
  /** The opponent's name, unless it is the default. */
  readonly opponent?: string;
  /** The N of `--best-of N`. */
  readonly bestOf?: number;
}

export type Question = "rounds" | "move" | "again";

export interface ShownRound {
  readonly round: Round;
  /** Under `--prove`. Null on a foul, since the move stays hidden. */
  readonly key?: string | null;
  /** From the reader, except on a foul. */
  readonly reading?: Reading;
}

export interface PromptView {
  ask(question: Question, score: Score): void;
  /** What came back from the last question; undefined when input ended. */
  answered(text: string | undefined): void;
  refuse(input: string, message: string): void;
  help(): void;
}

/** Everything that a game shows, in the order that it happens. `start` is skipped if the player leaves before it. */
export interface GameView extends PromptView {
  start(format: Format): void;
  seal(seal: string): void;
  round(shown: ShownRound): void;
  finish(result: MatchResult): void;
}

export function resultOf({ outcome }: Pick<Round, "outcome">): "win" | "lose" | "tie" | "foul" {
  if (outcome === "foul") return outcome;
  if (outcome === 0) return "tie";
  return outcome === 1 ? "win" : "lose";
}
