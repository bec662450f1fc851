import { describe, expect, test } from "vitest";
import { slow } from "../../../test/support/slow.ts";
import { createRandom } from "../../engine/random.ts";
import { classic, spock } from "../../engine/rules/built-in.ts";
import { counters, judge } from "../../engine/rules/rules.ts";
import { bots } from "../catalogue.ts";
import { champion } from "./champion.ts";

/** The champion's outcome in each round of one match. */
function outcomes(rules, createOpponent, seed, rounds = 1000) {
  const ours = champion({ rules, rounds, random: createRandom(`champion ${seed}`) });
  const theirs = createOpponent({ rules, rounds, random: createRandom(`opponent ${seed}`) });
  return Array.from({ length: rounds }, () => {
    const [own, other] = [ours.choose(), theirs.choose()];
    ours.observe(own, other);
    theirs.observe(other, own);
    return judge(rules, own, other);
  });
}

/** The sign that a bot gives however often it is asked, or undefined when it is playing at random. */
function certainSign(bot) {
  const signs = new Set(Array.from({ length: 16 }, () => bot.choose()));
  return signs.size === 1 ? [...signs][0] : undefined;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

function meanReturn(rules, createOpponent, matches) {
  return sum(Array.from({ length: matches }, (_, seed) => sum(outcomes(rules, createOpponent, seed)))) / matches;
}

describe("it beats the built-in", () => {
  test.each([
    ["cycler", 980, 970],
    ["copier", 980, 970],
    ["beat-last", 980, 970],
    ["win-stay", 980, 970],
    ["frequency", 970, 880],
    ["markov", 930, 850],
    ["reader", 150, 150],
  ])("%s by %i, and by %i under spock", slow, (name, underClassic, underSpock) => {
    expect(meanReturn(classic, bots[name], 3)).toBeGreaterThan(underClassic);
    expect(meanReturn(spock, bots[name], 3)).toBeGreaterThan(underSpock);
  });
});

test("it beats an ensemble that follows its best history match", () => {
  const ensemble = ({ rules, random }) => {
    const past = [];
    const scores = Array(18).fill(0);
    let plays = scores.map(() => random.pick(rules.signs));
    const follower = (stream) => {
      const text = past.map(stream).join("");
      let found = -1;
      for (let length = 1; length <= 12 && length < text.length; length++) {
        const at = text.lastIndexOf(text.slice(-length), text.length - length - 1);
        if (at >= 0) found = at + length;
      }
      return past.at(found);
    };
    return {
      choose: () => plays[scores.indexOf(Math.max(...scores))],
      observe(own, other) {
        for (const [i, play] of plays.entries()) scores[i] = 0.93 * scores[i] + judge(rules, play, other);
        past.push([rules.signs.indexOf(own), rules.signs.indexOf(other)]);
        plays = [([a]) => a, ([, b]) => b, ([a, b]) => 3 * a + b]
          .flatMap(follower)
          .flatMap((index) => [0, 1, 2].map((steps) => rules.signs[(index + steps) % 3]));
      },
    };
  };
  expect(meanReturn(classic, ensemble, 3)).toBeGreaterThan(750);
});

test("it still learns after a long spell of random play", () => {
  const spell = 10_000;
  const turnsToMarkov = (setup) => {
    const markov = bots.markov(setup);
    let round = 0;
    return {
      choose: () => (round++ < spell ? setup.random.pick(setup.rules.signs) : markov.choose()),
      observe: (own, other) => round > spell && markov.observe(own, other),
    };
  };
  expect(sum(outcomes(classic, turnsToMarkov, 1, spell + 1000).slice(spell))).toBeGreaterThan(700);
});

test("chance in its opening doesn't drown small wins where one win is worth a hundred of them", () => {
  const wins = classic.wins.map((win) => [...win, win[0] === "rock" ? 100 : 1]);
  const rules = { ...classic, name: "steep", wins };
  const rock = () => ({ choose: () => "rock", observe() {} });
  expect(sum(outcomes(rules, rock, 1, 100))).toBeGreaterThan(94);
});

test("it learns from a record alone, without being asked to choose", () => {
  const bot = champion({ rules: classic, rounds: 0, random: createRandom("1") });
  const random = createRandom("record");
  for (let round = 0; round < 40; round++) bot.observe(random.pick(classic.signs), "scissors");
  expect(certainSign(bot)).toBe("rock");
});

describe.each([classic, spock])("under $name", (rules) => {
  const create = (seed) => champion({ rules, rounds: 1000, random: createRandom(seed) });
  const beat = (sign) => counters(rules, sign)[0];

  test("moves that beat it in every round of 100 win at most 3 when replayed on other seeds", slow, () => {
    for (let take = 0; take < 8; take++) {
      const recorded = create(`take ${take}`);
      const moves = Array.from({ length: 100 }, () => {
        const own = recorded.choose();
        recorded.observe(own, beat(own));
        return beat(own);
      });
      const replays = Array.from({ length: 100 }, (_, seed) =>
        expectedReturn(create(`replay ${seed}`), moves.length, (_advice, round) => moves[round]),
      );
      expect(sum(replays) / replays.length).toBeGreaterThanOrEqual(-3);
    }
  });

  /** The champion's expected return: rounds that it plays at random count as 0, which leaves out their noise. */
  function expectedReturn(ours, rounds, exploit) {
    let total = 0;
    for (let round = 0; round < rounds; round++) {
      const advice = certainSign(ours);
      const other = exploit(advice, round);
      if (advice) total += judge(rules, advice, other);
      ours.observe(ours.choose(), other);
    }
    return total;
  }

  describe("an opponent who sees its advice", () => {
    const baitWithRock = (advice) => (advice ? beat(advice) : "rock");
    const random = createRandom("exploiter");

    test.each([
      ["counters it", (advice) => beat(advice ?? random.pick(rules.signs))],
      ["baits it with rock", baitWithRock],
      ["baits it with a cycle", (advice, round) => (advice ? beat(advice) : rules.signs[round % rules.signs.length])],
      ["lets it win now and then", (advice, round) => (advice && round % 200 > 20 ? beat(advice) : "rock")],
    ])("and %s wins at most 30", (_how, exploit) => {
      for (const seed of ["1", "2"]) expect(expectedReturn(create(seed), 1000, exploit)).toBeGreaterThanOrEqual(-30);
    });

    test("does empty its balance with a bait, so the limit is what stops it", () => {
      expect(expectedReturn(create("1"), 1000, baitWithRock)).toBeLessThan(-25);
    });
  });
});
