import { describe, expect, test } from "vitest";
import { beating, loops, shareCleared, signs } from "../../../test/support/tries.ts";
import { nextRung, rungs, tryFormat } from "./ladder.ts";

/** What someone who has read each trick expects the character to play. Undefined where they have to guess. */
const tricks = {
  cycler: ({ rounds }) => rounds.at(-1) && beating(rounds.at(-1).theirs),
  copier: ({ rounds }) => rounds.at(-1)?.mine,
  "beat-last": ({ rounds }) => rounds.at(-1) && beating(rounds.at(-1).mine),
  lucky: ({ cue }) => ({ cheeks: "rock", ears: "paper", fangs: "scissors" })[cue],
  nutmeg: ({ rounds }) => rounds.at(-5)?.theirs,
  memo(screen) {
    const dizzy = ({ rounds }) => rounds.at(-1) && beating(beating(rounds.at(-1).mine));
    // Against anyone else there is no mood, so they have to guess.
    return { playful: tricks.copier, cross: tricks["beat-last"], dizzy }[screen.cue]?.(screen);
  },
  sly({ rounds, cue }) {
    const last = rounds.at(-1)?.mine ?? cue;
    return last === cue ? cue : signs.find((sign) => sign !== cue && sign !== last);
  },
};

const withTrickOf =
  ({ opponent }) =>
  (screen) => {
    const expected = tricks[opponent](screen);
    return expected && beating(expected);
  };

test("random play clears at most 1 try in 15", () => {
  // Whatever the opponent does, a random player wins half of the rounds that aren't ties.
  const chance = (wins, lives) => {
    if (wins === 0 || lives === 0) return Number(wins === 0);
    return (chance(wins - 1, lives) + chance(wins, lives - 1)) / 2;
  };
  expect(chance(tryFormat.wins, tryFormat.lives)).toBeLessThanOrEqual(1 / 15);
});

test.each(rungs)(
  "someone who has the trick of $opponent, and sees only the screen, nearly always clears it",
  (rung) => {
    // Nutmeg's first five signs have to be guessed.
    expect(shareCleared(rung, withTrickOf(rung), 1000)).toBeGreaterThanOrEqual(rung.opponent === "nutmeg" ? 0.94 : 1);
  },
);

describe.each(rungs.slice(3))("against $opponent, fewer than 1 try in 10 is cleared", (rung) => {
  test("by any blind loop of up to three signs", () => {
    const shares = loops.map((loop) => shareCleared(rung, (_screen, round) => loop[round % loop.length], 200));
    expect(Math.max(...shares)).toBeLessThan(1 / 10);
  });

  test.each(rungs.slice(0, rung.number - 1))("by the trick of $opponent", (lower) => {
    expect(shareCleared(rung, withTrickOf(lower))).toBeLessThan(1 / 10);
  });
});

test("signs that once beat Memo don't do it again", () => {
  const script = [..."rpsrprspsrprps"].map((letter) => signs.find((sign) => sign.startsWith(letter)));
  expect(shareCleared(rungs[5], (_screen, round) => script[round])).toBeLessThan(1 / 10);
});

test("a failed try at a rung doesn't undo beating its former bot", () => {
  const lower = { cycler: "cleared", copier: "cleared", "beat-last": "cleared" };
  expect(nextRung({ ...lower, "win-stay": "cleared", lucky: "failed", frequency: "failed" }).opponent).toBe("nutmeg");
});
