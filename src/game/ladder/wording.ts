// What the terminal and the page both say of the ladder.

import type { Round } from "../../engine/match.ts";
import { resultOf } from "../../ui/result.ts";
import type { LadderText } from "../text/ladder.ts";
import { nextRung, type Progress, type Rung, rungs, rungsCleared } from "./ladder.ts";

/** The texts, with the opponent's name in place of "the computer". */
export const withOpponentName = <Texts extends LadderText>(say: Texts, name: string): Texts => ({
  ...say,
  game: { ...say.game, ...say.named(name) },
});

export const rungTitle = (say: LadderText, { number }: Rung): string => say.ladder.rung(number, rungs.length);

/** The stronger hint, once a try at the rung has failed. */
export function hintFor(say: LadderText, { opponent }: Rung, progress: Progress): string {
  const { hint, strongHint } = say.characters[opponent];
  return progress[opponent] === "failed" ? strongHint : hint;
}

export function describeProgress(say: LadderText, progress: Progress): string {
  const next = nextRung(progress);
  if (!next) return say.ladder.top;
  const { fullName } = say.characters[next.opponent];
  const cleared = rungsCleared(progress);
  return cleared > 0 ? say.ladder.standing(cleared, rungs.length, fullName) : say.ladder.notStarted(fullName);
}

/** For someone who has played before. */
export const greeting = (say: LadderText, progress: Progress): string =>
  `${say.ladder.welcome} ${describeProgress(say, progress)}`;

/** A finished try's headline, what it teaches, and the rung to offer next. `progress` includes the try. */
export function endOfTry(say: LadderText, rung: Rung, isCleared: boolean, progress: Progress) {
  const { ladder, characters } = say;
  const { name, trick, strongHint } = characters[rung.opponent];
  if (!isCleared) return { headline: ladder.failed(name), lesson: ladder.hint(strongHint), next: rung };
  const above = rungs.slice(rung.number).find(({ opponent }) => progress[opponent] !== "cleared");
  return { headline: ladder.cleared(name), lesson: ladder.trick(trick), next: above ?? nextRung(progress) };
}

const squares = { win: "🟩", lose: "🟥", tie: "⬜", foul: "⬜" };
/** A try can hold any number of ties, so only its end is shared. */
const maxSquares = 30;

/** A finished try as two lines for a chat. They don't give away the trick. */
export function shareText(say: LadderText, rung: Rung, isCleared: boolean, rounds: readonly Round[]): string[] {
  const sentence = isCleared ? say.ladder.sharedWin : say.ladder.sharedLoss;
  const marks = rounds.slice(-maxSquares).map(({ outcome }) => squares[resultOf(outcome)]);
  return [sentence(say.characters[rung.opponent].fullName, rungTitle(say, rung)), marks.join("")];
}
