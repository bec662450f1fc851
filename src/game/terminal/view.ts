import type { Menu } from "../../engine/language/answer.ts";
import type { Format, MatchResult } from "../../engine/match.ts";
import type { PromptView } from "../../ui/terminal/prompt.ts";
import type { Cue, ShownRound } from "../solo.ts";
import type { GameText } from "../text/game.ts";
import type { CharacterScreens } from "./character.ts";
import type { OwlScreens } from "./owl.ts";

/** What is settled before the first prompt. */
export interface GameSetup {
  readonly say: GameText;
  readonly menu: Required<Menu>;
  readonly marking?: boolean;
  /** Whether moves come as single keypresses. */
  readonly keys: boolean;
  /** By default, the names of the signs. */
  readonly title?: string;
  /** Sentences to show before the first round. */
  readonly introduction?: readonly string[];
  /** In a try at the ladder, draws the character. */
  readonly character?: CharacterScreens;
  /** In a game against the owl, draws the owl. */
  readonly owl?: OwlScreens;
  /** The N of `--best-of N`. */
  readonly bestOf?: number;
}

/** Everything that a game shows, in the order that it happens. `start` is skipped if the player leaves before it. */
export interface SoloView extends PromptView {
  start(format: Format): void;
  /** `round` is the one about to be played, from 1. */
  ask(question: "rounds" | "move" | "again", round: number): void;
  seal(seal: string): void;
  /** What the character shows before the round that is about to be asked for. */
  cue(cue: Cue): void;
  /** The digits pressed so far of a number that may have more. */
  pending?(digits: string): void;
  round(shown: ShownRound): void;
  /** Only the JSON view shows `tell`. */
  finish(result: MatchResult, tell: object | null): void;
}
