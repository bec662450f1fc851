// What the terminal and the page both say of a day's puzzle.

import { wordsOf } from "../../engine/language/words.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { capitalise, joinWords } from "../../engine/strings.ts";
import type { LadderText } from "../text/ladder.ts";
import { type Puzzle, todaysPuzzle } from "./puzzle.ts";
import { type PuzzleTries, resultOn } from "./puzzle-tries.ts";
import { cuesOf, type Trick } from "./trick.ts";

export const puzzleTitle = (say: LadderText, puzzle: Puzzle): string =>
  puzzle.day === todaysPuzzle().day ? say.puzzle.today : say.puzzle.title(say.puzzle.date(puzzle.day));

/** Any trick in words: what kind it is, then its first `told` answers, which by default are all of them. */
export function describeTrick(say: LadderText, trick: Trick, told = trick.answers.length): string {
  const { puzzle } = say;
  const kind = puzzle.kind[trick.from ?? "fixed"](puzzle.each[trick.by], say.characters[trick.by].name);
  const plays = trick.from
    ? trick.answers.map((shift) => puzzle.shifts[shift])
    : trick.answers.map((sign) => wordsOf(classic, say.language).inSentence(sign));
  const answers = plays.slice(0, told).map((what, index) => {
    const cue = cuesOf[trick.by]?.[index];
    return puzzle.answer(cue ? capitalise(say.cues[cue][1]) : puzzle.step(index + 1), what);
  });
  return joinWords(kind, ...answers);
}

/** What to watch. A failed try earns the kind of trick, and each after that one more of its answers. */
export function puzzleHint(say: LadderText, { day, trick }: Puzzle, tries: PuzzleTries): string {
  const { failures } = resultOn(tries, day);
  return failures === 0 ? say.puzzle.watch[trick.by] : describeTrick(say, trick, failures - 1);
}

/** Two lines for a chat. They give the day and the number of tries, and nothing of the trick. */
export function puzzleToShare(say: LadderText, puzzle: Puzzle, tries: PuzzleTries): string[] {
  const { failures, isSolved } = resultOn(tries, puzzle.day);
  const date = say.puzzle.date(puzzle.day);
  const crosses = "🟥".repeat(failures);
  if (!isSolved) return [say.puzzle.sharedUnsolved(date, failures), crosses];
  return [say.puzzle.shared(date, failures + 1), `${crosses}🟩`];
}
