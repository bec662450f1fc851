import { expect, test } from "vitest";
import { generateRules, ruleKinds } from "../../../tools/generate-rules.ts";
import { statsText } from "../language/stats.ts";
import { createRandom } from "../random.ts";
import { builtInRules, classic, spock } from "../rules/built-in.ts";
import { createOptimalDraw } from "../rules/mix.ts";
import { gain } from "../rules/rules.ts";
import { debrief } from "../solo/debrief.ts";
import { isShift, signsMeant } from "./habit.ts";
import { Tally } from "./tally.ts";
import { escapeFrom, findTell } from "./tell.ts";

/** Each round, with the situation that it was played in, and their tally. */
function play(rules, length, seed, person) {
  const random = createRandom(seed);
  const draw = createOptimalDraw(rules, random);
  const tally = new Tally(rules);
  let situation = {};
  const rounds = Array.from({ length }, () => {
    const round = { situation, sign: person(situation, random) ?? draw(), faced: draw() };
    situation = tally.add(situation, round.sign, round.faced);
    return round;
  });
  return { rounds, tally };
}

test.each([...builtInRules, ...ruleKinds.map((kind) => generateRules(kind, 6))])(
  "under $name, a tell's counts and cost are true",
  (rules) => {
    let told = 0;
    for (let seed = 0; seed < 30; seed++) {
      const { rounds, tally } = play(rules, 40, `${seed}`, (_situation, random) =>
        random.below(4) ? undefined : rules.signs[1],
      );
      const tell = findTell(tally);
      if (!tell) continue;
      const occasions = rounds.filter(
        ({ situation }) =>
          Object.entries(tell.after).every(([field, value]) => situation[field] === value) &&
          (situation.played || !isShift(tell.next)),
      );
      const hits = occasions.filter(({ situation, sign }) =>
        signsMeant(rules, tell.next, situation.played).includes(sign),
      );
      const gained = hits.reduce((sum, { sign, faced }) => sum + gain(rules, sign, faced), 0);
      expect(tell).toMatchObject({ times: hits.length, of: occasions.length, gained });
      for (const say of Object.values(statsText))
        expect(debrief(say, tally, "reader").join()).not.toMatch(/undefined|NaN/);
      told++;
    }
    expect(told).toBeGreaterThanOrEqual(15);
  },
);

test("someone with three loose habits is nearly always told of a real one", () => {
  const shiftAfter = { 1: "stay", 0: "down", [-1]: "up" };
  const person = ({ outcome, played }, random) =>
    played && random.fraction() < 0.475 ? signsMeant(classic, shiftAfter[outcome], played)[0] : undefined;
  const real = Array.from({ length: 50 }, (_, seed) => {
    const { after, next } = findTell(play(classic, 75, `${seed}`, person).tally);
    return (
      next === shiftAfter[after.outcome] ||
      signsMeant(classic, shiftAfter[after.outcome] ?? "none", after.played)[0] === next
    );
  });
  expect(real.filter(Boolean).length).toBeGreaterThanOrEqual(45);
});

test("which shift follows which is among the situations", () => {
  const alternates = ({ shift, played = "rock" }) => signsMeant(classic, shift === "up" ? "stay" : "up", played)[0];
  expect(Object.keys(findTell(play(classic, 30, "1", alternates).tally).after)).toEqual(["shift"]);
});

test("the advice beats whoever counters the habit", () => {
  expect(["paper", "stay", "up", "down"].map((next) => escapeFrom(classic, { next }))).toEqual([
    "rock",
    "down",
    "stay",
    "up",
  ]);
  // Under five signs "up" is two signs, so there is no one shift to advise.
  expect(escapeFrom(spock, { next: "up" })).toBeNull();
  expect(escapeFrom(generateRules("unbeatable", 4), { next: "sign-1" })).toBeNull();
});
