// What the terminal and the page both say of the ladder.

import type { Round, Score } from "../../engine/match.ts";
import { resultOf } from "../../ui/result.ts";
import { roundsToLookBack, type ShownRound } from "../solo.ts";
import type { LadderText } from "../text/ladder.ts";
import { isCleared, nextRung, type Progress, type Rung, rungAfter, rungs, tryFormat, tryState } from "./ladder.ts";

/** The texts, with the opponent's name in place of "the computer". */
export const withOpponentName = <Texts extends LadderText>(say: Texts, name: string): Texts => ({
  ...say,
  game: { ...say.game, ...say.named(name) },
});

export const rungTitle = (say: LadderText, { number }: Rung): string => say.ladder.rung(number, rungs.length);

/** The rung's hint, or its stronger hint once a try has failed. */
export function hintFor(say: LadderText, { opponent }: Rung, progress: Progress): string {
  const { hint, strongHint } = say.characters[opponent];
  return progress[opponent] === "failed" ? strongHint : hint;
}

export type Expression = "calm" | "pleased" | "upset";

/** How an opponent looks after a round, or before the first. */
export function expressionAfter(round: Round | undefined): Expression {
  if (round?.outcome === 1) return "upset";
  return round?.outcome === -1 ? "pleased" : "calm";
}

/** What a character says after a round, or before the first. It gets more worried as the player nears the goal. */
export function remarkAfter(say: LadderText, { opponent }: Rung, round: Round | undefined): string {
  const { greeting, taunt, worries } = say.characters[opponent];
  if (!round) return greeting;
  if (round.outcome === -1) return taunt;
  if (round.outcome !== 1) return say.ladder.tieRemark;
  return worries[Math.floor((worries.length * (round.score.wins - 1)) / tryFormat.wins)] ?? "";
}

export function describeProgress(say: LadderText, progress: Progress): string {
  const next = nextRung(progress);
  if (!next) return say.ladder.top;
  const { fullName } = say.characters[next.opponent];
  const cleared = rungs.filter((rung) => isCleared(progress, rung)).length;
  return cleared > 0 ? say.ladder.standing(cleared, rungs.length, fullName) : say.ladder.notStarted(fullName);
}

/** For someone who has played before. */
export const greeting = (say: LadderText, progress: Progress): string =>
  `${say.ladder.welcome} ${describeProgress(say, progress)}`;

const squares = { win: "🟩", lose: "🟥", tie: "⬜", foul: "⬜" };

/** All that is said after a finished try. `next` is undefined at the top of the ladder. `progress` includes the try. */
export function endOfTry(say: LadderText, rung: Rung, score: Score, rounds: readonly ShownRound[], progress: Progress) {
  const { ladder } = say;
  const { name, fullName, trick, strongHint } = say.characters[rung.opponent];
  const hasWon = tryState(score) === "cleared";
  const next = rungAfter(rung, score, progress);
  const lastRounds = rounds.slice(-roundsToLookBack);
  const lookBack = Array.from({ length: Math.ceil(lastRounds.length / 5) }, (_, row) =>
    lastRounds.slice(5 * row, 5 * row + 5),
  );
  const boast = (hasWon ? ladder.sharedWin : ladder.sharedLoss)(fullName, rungTitle(say, rung));
  const marks = lastRounds.map(({ round }) => squares[resultOf(round.outcome)]).join("");
  return {
    hasWon,
    headline: hasWon ? ladder.cleared(name) : ladder.failed(name),
    lesson: hasWon ? ladder.trick(trick) : ladder.hint(strongHint),
    /** The last rounds in fives, which fit a narrow screen and line up the steps of Nutmeg's dance. */
    lookBack,
    /** Two lines for a chat. They don't give the trick away. */
    toShare: [next ? boast : ladder.sharedTop, marks],
    next,
  };
}
