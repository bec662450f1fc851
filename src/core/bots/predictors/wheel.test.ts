import { describe, expect, test } from "vitest";
import { classic, judge, ruleSets } from "../../rules/rules.ts";
import { Wheel } from "./wheel.ts";

describe.each(Object.values(ruleSets))("under $name", (rules) => {
  const wheel = new Wheel(rules);
  const pairs = rules.signs.flatMap((first) => rules.signs.map((second) => [first, second]));

  test("payoffs agree with the rules, however far both signs are turned", () => {
    for (let steps = -wheel.size; steps <= wheel.size; steps++) {
      const turned = (sign) => wheel.turn(wheel.placeOf(sign), steps);
      for (const [first, second] of pairs) {
        expect(wheel.payoff(turned(first), turned(second))).toBe(judge(rules, first, second));
        expect(judge(rules, wheel.signAt(turned(first)), wheel.signAt(turned(second)))).toBe(
          judge(rules, first, second),
        );
      }
    }
  });
});

test("the best reply weighs every sign, not only the likeliest", () => {
  const wheel = new Wheel(classic);
  const chances = { rock: 0.45, paper: 0.15, scissors: 0.4 };
  const reply = wheel.bestReply(new Float64Array(3).map((_, place) => chances[wheel.signAt(place)]));
  expect(wheel.signAt(reply)).toBe("rock");
});

test("it refuses foreign signs and rules that form no circle", () => {
  expect(() => new Wheel(classic).placeOf("lizard")).toThrow(RangeError);
  expect(() => new Wheel(classic).signAt(3)).toThrow(RangeError);
  const rockWinsAll = classic.wins.with(1, ["rock", "crushes", "paper"]);
  expect(() => new Wheel({ ...classic, wins: rockWinsAll })).toThrow(RangeError);
});
