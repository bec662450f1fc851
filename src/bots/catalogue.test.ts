import { describe, expect, test } from "vitest";
import { slow } from "../../test/support/slow.ts";
import { generateRules, ruleKinds } from "../../tools/generate-rules.ts";
import { playMatch } from "../engine/match.ts";
import { createRandom } from "../engine/random.ts";
import { builtInRules, classic, well } from "../engine/rules/built-in.ts";
import { optimalMix } from "../engine/rules/mix.ts";
import { bestReplies, counters, gain, judge, payoffsOf } from "../engine/rules/rules.ts";
import { bots } from "./catalogue.ts";

const generated = ruleKinds.flatMap((kind) => [4, 7, 25].map((size) => generateRules(kind, size)));

/** Describes a suite under the built-in rules, and as a heavy proof under many others. */
function underAllRules(suite, more = []) {
  describe.each(builtInRules)("under $name", suite);
  describe.each([...generated, ...more])("under $name", slow, suite);
}

/** Both signs of each round. */
function rounds(rules, first, second, length) {
  const [a, b] = [first, second].map((create, seat) =>
    create({ rules, rounds: length, random: createRandom(`${seat}`) }),
  );
  return Array.from({ length }, () => {
    const signs = [a.choose(), b.choose()];
    a.observe(signs[0], signs[1]);
    b.observe(signs[1], signs[0]);
    return signs;
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The bot's signs against a fixed, mostly regular opponent. */
function signsPlayed(create, rules, seed, replayed = false) {
  const bot = create({ rules, rounds: 0, random: createRandom(seed) });
  const other = createRandom("opponent");
  return Array.from({ length: 200 }, (_, round) => {
    const sign = bot.choose();
    bot.observe(replayed ? other.pick(rules.signs) : sign, round % 4 ? rules.signs[0] : other.pick(rules.signs));
    return sign;
  });
}

describe.each(Object.entries(bots))("%s", (_name, create) => {
  underAllRules((rules) => {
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

    const isNearlyPure = Math.max(...Object.values(optimalMix(rules))) > 0.8;
    if (isNearlyPure) return;
    test("doesn't always open the same way", () => {
      const openings = Array.from({ length: 40 }, (_, seed) =>
        create({ rules, rounds: 0, random: createRandom(`${seed}`) }).choose(),
      );
      expect(new Set(openings).size).toBeGreaterThan(1);
    });
  });
});

function playsWell(rules) {
  const mix = optimalMix(rules);
  const { highest } = payoffsOf(rules);

  describe.each(["champion", "reader"])("%s", (name) => {
    test("answers a constant sign with a best reply from round 100 on", () => {
      for (const sign of rules.signs.slice(0, 7)) {
        const best = bestReplies(rules, sign);
        const late = rounds(rules, bots[name], () => ({ choose: () => sign, observe() {} }), 150).slice(99);
        expect(mean(late.map(([own]) => best.includes(own)))).toBeGreaterThanOrEqual(0.9);
      }
    });

    // Where the mix uses every sign, all play does equally well against it, so there is nothing to test.
    const hasPoorSign = rules.signs.some((sign) => mix[sign] === 0);
    if (!hasPoorSign) return;
    test("opens from the optimal mix, and gives next to nothing away to it", () => {
      const played = rounds(rules, bots[name], bots.optimal, 500).map(([own]) => own);
      const expected = (own) => rules.signs.reduce((sum, other) => sum + mix[other] * gain(rules, own, other), 0);
      const openings = Array.from({ length: 20 }, (_, seed) =>
        bots[name]({ rules, rounds: 500, random: createRandom(`${seed}`) }).choose(),
      );
      expect(openings.filter((sign) => mix[sign] === 0)).toEqual([]);
      expect(mean(played.map(expected)) / highest).toBeGreaterThan(-0.01);
    });
  });

  test("optimal loses to nobody beyond noise", () => {
    for (const other of Object.values(bots)) {
      const gains = rounds(rules, bots.optimal, other, rules.signs.length < 10 ? 600 : 150).map((signs) =>
        gain(rules, ...signs),
      );
      expect(mean(gains)).toBeGreaterThanOrEqual(
        -3.5 * Math.sqrt(mean(gains.map((gained) => gained ** 2)) / gains.length),
      );
    }
  });
}

underAllRules(playsWell, [generateRules("weighted", 128)]);

test.each(["optimal", "champion", "reader"])("under the well, %s beats uniform play", (name) => {
  expect(mean(rounds(well, bots[name], bots.random, 3000).map((signs) => gain(well, ...signs)))).toBeGreaterThan(0.04);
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
