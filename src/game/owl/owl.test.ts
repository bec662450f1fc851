import { describe, expect, test } from "vitest";
import { slow } from "../../../test/support/slow.ts";
import { readRecordings } from "../../../tools/human-play.ts";
import { countGame } from "../../bots/habits/counts.ts";
import { findTell } from "../../bots/habits/tell.ts";
import { Reader } from "../../bots/reader/reader.ts";
import { wordsOf } from "../../engine/language/words.ts";
import { createRandom } from "../../engine/random.ts";
import { builtInRules, classic } from "../../engine/rules/built-in.ts";
import { counters, judge } from "../../engine/rules/rules.ts";
import { afterGame } from "../debrief.ts";
import { linesToShare } from "../tell-example.ts";
import { statsText } from "../text/stats.ts";
import { beliefAfter, Owl } from "./owl.ts";
import { owlRemark } from "./remarks.ts";

const say = statsText.en;

/** A game against an owl that remembers `past`, and the screen that would be shown if it ended after each round. */
function play(rules, past, length, person, seed) {
  const owl = new Owl({ rules, rounds: 0, random: createRandom(seed) });
  for (const game of past) owl.recall(game);
  const moves = [];
  const hits = [];
  const screens = Array.from({ length }, () => {
    const own = owl.choose();
    const played = person(moves);
    hits.push(owl.explain(own).expected === played);
    owl.observe(own, played);
    moves.push([played, own]);
    const card = afterGame(say, owl.belief, "reader");
    return { remark: owlRemark(say, owl, 20), card, shared: linesToShare(say, card).join("\n") };
  });
  return { rules, past, moves, hits, screens };
}

const shares = {
  always: (share) => share === 1,
  "nearly always": (share) => share > 0.85 && share < 1,
  usually: (share) => share > 0.5,
  often: (share) => share > 0.15 && share <= 0.5,
  seldom: (share) => share > 0 && share < 0.34,
  "hardly ever": (share) => share > 0 && share < 0.15,
  never: (share) => share === 0,
};
const countedHabit = new RegExp(
  `\\b(${Object.keys(shares).join("|")}) [^."]*(?:\\. You did it |\\. You only did it | \\()(\\d+) times? out of (\\d+)`,
  "g",
);

/** The length of the run of true values that ends the list. */
const runOf = (flags) => flags.length - 1 - flags.lastIndexOf(false);

function expectTrueRemark({ rules, moves, hits, screens }, round) {
  const { remark } = screens[round - 1];
  const [played] = moves[round - 1];
  const guessedRun = runOf(hits.slice(0, round));
  const wonRun = runOf(moves.slice(0, round).map((signs) => judge(rules, ...signs) === 1));
  const claimed = Number(/(\d+) in a row/.exec(remark)?.[1]);
  expect(remark).not.toMatch(/only guessing|people in general|undefined|NaN/);
  if (claimed) expect(claimed).toBe(remark.includes("to you") ? wonRun : guessedRun);
  if (remark.includes("I was expecting")) expect(guessedRun).toBe(0);
  if (remark.includes("I expected")) expect(remark).toContain(`I expected ${wordsOf(rules, "en").inSentence(played)}`);
  // Guessing on and on with nothing to say would look like peeking.
  if (guessedRun > 1) expect(remark).not.toBe("");
}

function expectOneStory({ rules, hits, screens }, round) {
  const { remark, card, shared } = screens[round - 1];
  const { tell, guesses, sentences } = card;
  const told = sentences.join(" ");
  for (const [, adverb, times, of] of `${remark} ${told} ${shared}`.matchAll(countedHabit))
    expect(shares[adverb](times / of), `${remark} ${told}`).toBe(true);

  if (remark.includes(" out of ")) expect(remark).toContain(say.habit(tell, wordsOf(rules, "en")));
  if (remark.includes(" out of ")) expect(remark.includes("hunch")).toBe(!tell.established);
  if (remark.includes("no tell")) expect(tell).toBeNull();
  expect(/no habit|can't yet say/i.test(told)).toBe(!tell);
  if (!tell) expect(told).not.toMatch(/still shows|same habit/);
  if (tell && tell.of > round) expect([told, shared].join()).toMatch(/earlier games.*several games/s);

  expect(guesses).toMatchObject({ right: hits.slice(0, round).filter(Boolean).length, of: round });
  if (told.includes("hard to read")) expect(guesses.right).toBeLessThanOrEqual(guesses.byChance);
  if (told.includes("I read you")) expect(guesses.right).toBeGreaterThan(guesses.byChance);
  expect(shared).toContain(`It guessed ${guesses.right} of my ${round} signs`);
  expect(shared.includes("found my tell")).toBe(tell?.established === true);
  expect(shared).not.toMatch(/\byou\b/i);
}

function expectNoContradiction(game) {
  const { rules, past, moves, screens } = game;
  for (let round = 1; round <= moves.length; round++) {
    expectTrueRemark(game, round);
    if (round >= 20) expectOneStory(game, round);
  }
  const { card } = screens.at(-1);
  expect(afterGame(say, beliefAfter(rules, "reader", moves, past), "reader")).toEqual(card);
  if (findTell(countGame(rules, moves))) expect(card.tell).not.toBeNull();
}

/** Two games in a row. */
function expectNoneInTwoGames(rules, first, second, seed) {
  const earlier = play(rules, [], 24, first, seed);
  expectNoContradiction(earlier);
  expectNoContradiction(play(rules, [earlier.moves], 30, second, seed));
}

describe.each(builtInRules)("under $name", (rules) => {
  const random = createRandom(rules.name);
  const anySign = () => random.pick(rules.signs);
  const mostly = (share, habit) => (moves) =>
    moves.length > 0 && random.fraction() < share ? habit(moves.at(-1)) : anySign();
  const people = [
    anySign,
    () => "scissors",
    mostly(0.35, () => "paper"),
    mostly(0.4, ([own]) => own),
    mostly(0.5, ([, theirs]) => counters(rules, theirs)[0]),
    mostly(1, ([own]) => random.pick(rules.signs.filter((sign) => sign !== own))),
  ];

  test("nothing on a screen contradicts anything else, whether people keep their habits or change them", slow, () => {
    for (const [index, first] of people.entries())
      for (const second of people) expectNoneInTwoGames(rules, first, second, `${index}`);
  });

  test("the owl plays just as the reader does", () => {
    const reader = new Reader({ rules, rounds: 0, random: createRandom("1") });
    for (const [played, own] of play(rules, [], 40, people[3], "1").moves) {
      expect(own).toBe(reader.choose());
      reader.observe(own, played);
    }
  });
});

test.skipIf(!process.env.HUMAN_PLAY)("nor does it for recorded people (set HUMAN_PLAY to their folder)", () => {
  for (const { game, rounds } of readRecordings(process.env.HUMAN_PLAY)) {
    const from = (start) => (moves) => rounds[start + moves.length][0];
    expectNoneInTwoGames(classic, from(0), from(24), `${game}`);
  }
});

test("it is silent, names a habit, is surprised, and gives its verdict after twenty rounds", () => {
  const { screens } = play(classic, [], 20, (moves) => (moves.length === 15 ? "paper" : "rock"), "1");
  expect([0, 14, 15, 19].map((round) => screens[round].remark)).toEqual([
    "",
    "I expected rock. You always play rock (15 times out of 15).",
    "Paper? I was expecting rock!",
    "I have your tell! You nearly always play rock (19 times out of 20).",
  ]);
});

test("it doesn't give its reason in every round of a run, nor a reason that leaves two signs open", () => {
  const remarksTo = (choose) => play(classic, [], 60, choose, "1").screens.map(({ remark }) => remark);
  const isReason = (remark) => remark.startsWith("I expected");
  expect(
    remarksTo(() => "rock")
      .slice(21, 27)
      .filter(isReason),
  ).toHaveLength(2);
  const random = createRandom("2");
  const remarks = remarksTo(() => random.pick(["rock", "paper"]));
  expect(remarks.at(-1)).toContain("never play scissors");
  expect(remarks.filter(isReason).join()).not.toContain("never play scissors");
});

test("a habit that takes two games to show is on the card, as it is in the statistics", () => {
  const game = [..."rrpsrprsrrsprrpsrspr"].map((letter, round) => [
    classic.signs.find((sign) => sign.startsWith(letter)),
    classic.signs[round % 3],
  ]);
  const card = afterGame(say, beliefAfter(classic, "reader", game, [game]), "reader");
  expect(card).toMatchObject({ spansGames: true, tell: findTell(countGame(classic, game).addGame(game)) });
});

test("two habits aren't the same just because this game gave no chance to keep either", () => {
  const counts = countGame(classic, Array(20).fill(["rock", "paper"]));
  const stayAfter = (outcome) => ({ after: { outcome }, next: "stay", times: 9, of: 10, established: true, gained: 0 });
  const saidOf = (last) =>
    afterGame(say, { counts, tell: stayAfter(1), spansGames: true, last: { tell: last } }, "reader").sentences.at(-1);
  expect([saidOf(stayAfter(1)), saidOf(stayAfter(0))]).toEqual([say.tell.sameAsLast, say.tell.lastUnclear]);
});
