// What the terminal and the page both say of the ladder.

import type { Round, Score } from "../../engine/match.ts";
import { resultOf } from "../../ui/result.ts";
import { roundsToLookBack, type ShownRound } from "../solo.ts";
import type { LadderText } from "../text/ladder.ts";
import { type Challenge, challengeAfter, type LadderStanding } from "./challenge.ts";
import { isCleared, nextRung, type Progress, type Rung, rungs, tryFormat, tryState } from "./ladder.ts";
import { describeTrick, puzzleHint, puzzleTitle, puzzleToShare } from "./puzzle-wording.ts";

/** The texts, with the opponent's name in place of "the computer". */
export const withOpponentName = <Texts extends LadderText>(say: Texts, name: string): Texts => ({
  ...say,
  game: { ...say.game, ...say.named(name) },
});

export const titleOf = (say: LadderText, challenge: Challenge): string =>
  "day" in challenge ? puzzleTitle(say, challenge) : say.ladder.rung(challenge.number, rungs.length);

/** The hint, which is stronger once a try has failed. */
export function hintFor(say: LadderText, challenge: Challenge, { ladder, puzzles }: LadderStanding): string {
  if ("day" in challenge) return puzzleHint(say, challenge, puzzles);
  const { hint, strongHint } = say.characters[challenge.opponent];
  return ladder[challenge.opponent] === "failed" ? strongHint : hint;
}

/** The words of the button or question that starts a try. */
export const offerOf = (say: LadderText, challenge: Challenge): string =>
  "day" in challenge ? say.puzzle.play : say.ladder.takeOn(say.characters[challenge.opponent].name);

/** Who is next, once a try has been won. */
export function introductionOf(say: LadderText, next: Challenge): string {
  const { fullName } = say.characters[next.opponent];
  return "day" in next ? say.puzzle.newTrick(fullName) : say.ladder.next(fullName);
}

export type Expression = "calm" | "pleased" | "upset";

/** How an opponent looks after a round, or before the first. */
export function expressionAfter(round: Round | undefined): Expression {
  if (round?.outcome === 1) return "upset";
  return round?.outcome === -1 ? "pleased" : "calm";
}

/** What a character says after a round, or before the first. It gets more worried as the player nears the goal. */
export function remarkAfter(say: LadderText, { opponent }: Challenge, round: Round | undefined): string {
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

/** Two lines for a chat. They don't give the trick away. */
function rungToShare(say: LadderText, rung: Rung, hasWon: boolean, isTop: boolean, rounds: readonly ShownRound[]) {
  const { ladder } = say;
  const { fullName } = say.characters[rung.opponent];
  const boast = (hasWon ? ladder.sharedWin : ladder.sharedLoss)(fullName, titleOf(say, rung));
  const marks = rounds.map(({ round }) => squares[resultOf(round.outcome)]).join("");
  return [isTop ? ladder.sharedTop : boast, marks];
}

/** All that is said after a finished try. `next` is undefined when nothing is left to do. `standing` includes the try. */
export function endOfTry(
  say: LadderText,
  challenge: Challenge,
  score: Score,
  rounds: readonly ShownRound[],
  standing: LadderStanding,
) {
  const { ladder } = say;
  const character = say.characters[challenge.opponent];
  const isPuzzle = "day" in challenge;
  const hasWon = tryState(score) === "cleared";
  const isTop = hasWon && !isPuzzle && !nextRung(standing.ladder);
  const lastRounds = rounds.slice(-roundsToLookBack);
  const lookBack = Array.from({ length: Math.ceil(lastRounds.length / 5) }, (_, row) =>
    lastRounds.slice(5 * row, 5 * row + 5),
  );
  const trick = isPuzzle ? describeTrick(say, challenge.trick) : character.trick;
  const hint = isPuzzle ? puzzleHint(say, challenge, standing.puzzles) : character.strongHint;
  return {
    hasWon,
    /** Whether a rung was cleared, and so is the whole ladder. */
    isTop,
    headline: hasWon ? ladder.cleared(character.name) : ladder.failed(character.name),
    lesson: hasWon ? ladder.trick(trick) : ladder.hint(hint),
    /** The last rounds in fives, which fit a narrow screen and line up the steps of Nutmeg's dance. */
    lookBack,
    toShare: isPuzzle
      ? puzzleToShare(say, challenge, standing.puzzles)
      : rungToShare(say, challenge, hasWon, isTop, lastRounds),
    next: challengeAfter(challenge, score, standing),
  };
}
