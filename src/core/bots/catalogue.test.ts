import { describe, expect, test } from "vitest";
import { playMatch } from "../match.ts";
import { createRandom } from "../random.ts";
import { classic, counters, judge, ruleSets } from "../rules/rules.ts";
import { bots } from "./catalogue.ts";

/** The bot's signs against a fixed, mostly regular opponent. */
function signsPlayed(create, rules, seed, replayed = false) {
  const bot = create({ rules, rounds: 0, random: createRandom(seed) });
  const other = createRandom("opponent");
  return Array.from({ length: 200 }, (_, round) => {
    const sign = bot.choose();
    bot.observe(replayed ? other.pick(rules.signs) : sign, round % 4 ? "rock" : other.pick(rules.signs));
    return sign;
  });
}

describe.each(Object.entries(bots))("%s", (_name, create) => {
  describe.each(Object.values(ruleSets))("under $name", (rules) => {
    test("plays legal signs, even when the record differs from its choices", () => {
      expect(rules.signs).toEqual(
        expect.arrayContaining([...signsPlayed(create, rules, "a"), ...signsPlayed(create, rules, "a", true)]),
      );
    });

    test("plays the same from the same seed, whatever was played in between", () => {
      const first = signsPlayed(create, rules, "a");
      signsPlayed(create, rules, "b", true);
      expect(signsPlayed(create, rules, "a")).toEqual(first);
    });

    test("doesn't always open the same way", () => {
      const openings = Array.from({ length: 40 }, (_, seed) =>
        create({ rules, rounds: 0, random: createRandom(`${seed}`) }).choose(),
      );
      expect(new Set(openings).size).toBeGreaterThan(1);
    });
  });
});

describe("a person can learn to beat", () => {
  const beat = (sign) => counters(classic, sign)[0];
  const commonest = (signs) =>
    signs.findLast((sign) => signs.every((other) => count(signs, sign) >= count(signs, other)));
  const count = (signs, sign) => signs.filter((other) => other === sign).length;

  test.each([
    ["cycler", (_mine, theirs) => beat(theirs.at(-1))],
    ["copier", (mine) => mine.at(-1)],
    ["beat-last", (mine) => beat(mine.at(-1))],
    [
      "win-stay",
      (mine, theirs) => (judge(classic, theirs.at(-1), mine.at(-1)) === 1 ? theirs.at(-1) : beat(mine.at(-1))),
    ],
    ["frequency", (mine) => beat(commonest(mine))],
    ["markov", (mine) => beat(commonest(mine.filter((_sign, at) => mine[at - 1] === mine.at(-1))) ?? "rock")],
  ])("%s, by its description", async (name, predict) => {
    const [mine, theirs] = [[], []];
    const person = {
      choose: () => (mine.length ? beat(predict(mine, theirs)) : "rock"),
      observe: (own, other) => [mine.push(own), theirs.push(other)],
    };
    const bot = bots[name]({ rules: classic, rounds: 100, random: createRandom("1") });
    const { score } = await playMatch({
      rules: classic,
      format: { kind: "rounds", rounds: 100 },
      players: [person, bot],
    });
    expect(score.wins).toBeGreaterThanOrEqual(96);
  });
});
