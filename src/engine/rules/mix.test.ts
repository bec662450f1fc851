import { expect, test } from "vitest";
import { slow } from "../../../test/support/slow.ts";
import { generateRules, ruleKinds } from "../../../tools/generate-rules.ts";
import { builtInRules, classic } from "./built-in.ts";
import { optimalMix } from "./mix.ts";
import { gain } from "./rules.ts";

const rulesOf = (wins, ties = []) => ({
  name: "test",
  signs: [...new Set([...wins, ...ties].flatMap((pair) => [pair[0], pair[2] ?? pair[1]]))],
  wins,
  ties,
});
const closeTo = (mix) =>
  Object.fromEntries(Object.entries(mix).map(([sign, share]) => [sign, expect.closeTo(share, 8)]));

test.each(builtInRules)("the mix that $name comes with is the one that is worked out", ({ mix, ...rules }) => {
  expect(optimalMix(rules)).toEqual(closeTo(mix));
});

test("a heavier rock makes paper commoner", () => {
  const rules = { ...classic, wins: classic.wins.with(0, ["rock", "crushes", "scissors", 2]) };
  expect(optimalMix(rules)).toEqual(closeTo({ rock: 0.25, paper: 0.5, scissors: 0.25 }));
});

test("two signs that do the same share their place, so neither is called worthless", () => {
  const twin = [
    ["stone", "crushes", "scissors"],
    ["paper", "covers", "stone"],
  ];
  expect(optimalMix(rulesOf([...classic.wins, ...twin], [["rock", "stone"]]))).toEqual(
    closeTo({ rock: 1 / 6, stone: 1 / 6, paper: 1 / 3, scissors: 1 / 3 }),
  );
});

test.each([4, 7, 128])("balanced rules of %i signs get exactly even shares", (size) => {
  expect(Object.values(optimalMix(generateRules("balanced", size)))).toEqual(Array(size).fill(1 / size));
});

test.each(ruleKinds)("under %s rules no sign gains against the mix, and those left out of it lose", slow, (kind) => {
  const sizes = [128, ...Array.from({ length: 300 }, (_, index) => 3 + (index % 18))];
  for (const [seed, size] of sizes.entries()) {
    const rules = generateRules(kind, size, `${seed}`);
    const mix = optimalMix(rules);
    const against = (sign) => rules.signs.reduce((sum, other) => sum + mix[other] * gain(rules, sign, other), 0);
    expect(Object.values(mix).reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
    expect(rules.signs.filter((sign) => !(against(sign) < (mix[sign] > 0 ? 1e-6 : -1e-7)))).toEqual([]);
  }
});
