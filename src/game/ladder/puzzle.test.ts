import { describe, expect, test } from "vitest";
import { slow } from "../../../test/support/slow.ts";
import { beating, loops, shareCleared } from "../../../test/support/tries.ts";
import { ladderText } from "../text/ladder.ts";
import { rungs } from "./ladder.ts";
import { puzzleOn } from "./puzzle.ts";
import { resultOn } from "./puzzle-tries.ts";
import { describeTrick, puzzleHint, puzzleToShare } from "./puzzle-wording.ts";
import { cuesOf } from "./trick.ts";
import { tricks } from "./tricks.ts";

const puzzleAfter = (days) => puzzleOn(new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10));
/** Every trick once, each with the puzzle of the day before. */
const days = tricks.map((_trick, index) => ({ ...puzzleAfter(index), yesterday: puzzleAfter(index - 1) }));

/** The sign that an answer stands for, after the round `last`. Undefined if that needs a round that isn't shown. */
function signFor({ from }, answer, last) {
  if (!from) return answer;
  const sign = from === "yours" ? last?.mine : last?.theirs;
  return sign && { stay: sign, up: beating(sign), down: beating(beating(sign)) }[answer];
}

/** A rhythm's next step, from the rounds on the screen: they are counted at first, and then matched against it. */
function nextStep(trick, rounds) {
  if (rounds.length < 5) return rounds.length;
  const fits = (step) =>
    rounds.every(({ theirs }, index) => {
      const expected = signFor(trick, trick.answers[(step + index) % 5], rounds[index - 1]);
      return !expected || expected === theirs;
    });
  return [0, 1, 2, 3, 4].find(fits);
}

/** Plays to beat a trick. Another character's cues are taken for the trick's own, in their order. */
const knowing =
  (trick) =>
  ({ rounds, cue }) => {
    const cues = Object.values(cuesOf).find((some) => some?.includes(cue));
    const index = cuesOf[trick.by] ? cues?.indexOf(cue) : nextStep(trick, rounds);
    const expected = signFor(trick, trick.answers[index], rounds.at(-1));
    return expected && beating(expected);
  };

test("no trick comes twice within six weeks, and no character two days running", () => {
  const puzzles = Array.from({ length: 400 }, (_, index) => puzzleAfter(index - 100));
  // A rhythm that only starts at another step is the same trick.
  function essence({ trick: { by, from, answers } }) {
    const turns = answers.map((_answer, step) => [...answers.slice(step), ...answers.slice(0, step)].join());
    return [by, from, cuesOf[by] ? turns[0] : turns.sort()[0]].join();
  }
  const essences = puzzles.map(essence);
  expect(essences.filter((one, index) => essences.slice(index + 1, index + 43).includes(one))).toEqual([]);
  expect(puzzles.filter(({ opponent }, index) => opponent === puzzles[index + 1]?.opponent)).toEqual([]);
});

describe.each(days)("the puzzle of $day", (puzzle) => {
  test("is always cleared by someone who knows its trick, and sees only the screen", () => {
    expect(shareCleared(puzzle, knowing(puzzle.trick), 100)).toBe(1);
  });

  test("is cleared at most 1 try in 4 by any blind loop of up to three signs, or by yesterday's trick", slow, () => {
    const blind = loops.map((loop) => (_screen, round) => loop[round % loop.length]);
    const shares = [...blind, knowing(puzzle.yesterday.trick)].map((player) => shareCleared(puzzle, player, 100));
    expect(Math.max(...shares)).toBeLessThanOrEqual(1 / 4);
  });

  test("isn't its character's trick on the ladder", () => {
    const rung = rungs.find(({ opponent }) => opponent === puzzle.opponent);
    expect(shareCleared(rung, knowing(puzzle.trick), 100)).toBeLessThan(1 / 2);
  });
});

test.each(["en", "fr"])("each failed try earns a new hint, until the whole trick is told (%s)", (language) => {
  const say = ladderText[language];
  for (const puzzle of days) {
    const failed = (count) => ({ ...Array(count).fill({ day: puzzle.day, time: "", isCleared: false }) });
    const count = puzzle.trick.answers.length + 2;
    const hints = Array.from({ length: count }, (_, failures) => puzzleHint(say, puzzle, failed(failures)));
    expect([new Set(hints).size, hints.at(-1)]).toEqual([count, describeTrick(say, puzzle.trick)]);
  }
  expect(new Set(tricks.map((trick) => describeTrick(say, trick))).size).toBe(tricks.length);
});

test("a day's tries count in the order of their times, up to the one that solved it", () => {
  const at = (time, isCleared, day = "2027-01-05") => ({ day, time, isCleared });
  const tries = { a: at("3", true), b: at("4", false), c: at("1", false), d: at("2", false, "2027-01-06") };
  expect(resultOn(tries, "2027-01-05")).toEqual({ failures: 1, isSolved: true });
  expect(resultOn(tries, "2027-01-06")).toEqual({ failures: 1, isSolved: false });
});

test.each(["2027-02-30", "2027-1-5", "2027", "5", "2027-01-05T10:00", ""])("%j is no day", (text) => {
  expect(puzzleOn(text)).toBeUndefined();
});

test.each(["1969-12-31", "2028-02-29", "9999-12-31"])("%s has a puzzle", (day) => {
  expect(tricks).toContain(puzzleOn(day).trick);
});

test.each([
  ["en", "2027-03-01", "of 1 March 2027"],
  ["fr", "2027-03-01", "du 1er mars 2027"],
  ["fr", "2027-03-11", "du 11 mars 2027"],
])("in %s, %s is shared as the puzzle %s", (language, day, words) => {
  expect(puzzleToShare(ladderText[language], puzzleOn(day), {})[0]).toContain(words);
});
