import { describe, expect, test } from "vitest";
import { classic, spock, well } from "../../engine/rules/built-in.ts";
import { judge } from "../../engine/rules/rules.ts";
import { Wheel } from "./payoff-matrix.ts";

describe.each([classic, spock])("under $name", (rules) => {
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

test("it refuses foreign signs", () => {
  expect(() => new Wheel(classic).placeOf("lizard")).toThrow(RangeError);
  expect(() => new Wheel(classic).signAt(3)).toThrow(RangeError);
});

test("rules that form no circle keep their menu order, and are answered by best replies", () => {
  const { isSymmetric, levels } = new Wheel(well);
  expect([isSymmetric, levels.map((answers) => answers.join(""))]).toEqual([false, ["0123", "1201", "2012"]]);
});
