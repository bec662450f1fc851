import { describe, expect, test } from "vitest";
import { classic, spock, well } from "../../engine/rules/built-in.ts";
import { judge } from "../../engine/rules/rules.ts";
import { PayoffMatrix } from "./payoff-matrix.ts";

describe.each([classic, spock])("under $name", (rules) => {
  const matrix = new PayoffMatrix(rules);
  const pairs = rules.signs.flatMap((first) => rules.signs.map((second) => [first, second]));

  test("payoffs agree with the rules, however far both signs are turned", () => {
    for (let steps = -matrix.size; steps <= matrix.size; steps++) {
      const turned = (sign) => matrix.rotate(matrix.indexOf(sign), steps);
      for (const [first, second] of pairs) {
        expect(matrix.payoff(turned(first), turned(second))).toBe(judge(rules, first, second));
        expect(judge(rules, matrix.signAt(turned(first)), matrix.signAt(turned(second)))).toBe(
          judge(rules, first, second),
        );
      }
    }
  });
});

test("the best reply weighs every sign, not only the likeliest", () => {
  const matrix = new PayoffMatrix(classic);
  const chances = { rock: 0.45, paper: 0.15, scissors: 0.4 };
  const reply = matrix.bestReply(new Float64Array(3).map((_, signIndex) => chances[matrix.signAt(signIndex)]));
  expect(matrix.signAt(reply)).toBe("rock");
});

test("it refuses foreign signs", () => {
  expect(() => new PayoffMatrix(classic).indexOf("lizard")).toThrow(RangeError);
  expect(() => new PayoffMatrix(classic).signAt(3)).toThrow(RangeError);
});

test("rules that form no circle keep their menu order, and are answered by best replies", () => {
  const { isSymmetric, levels } = new PayoffMatrix(well);
  expect([isSymmetric, levels.map((answers) => answers.join(""))]).toEqual([false, ["0123", "1201", "2012"]]);
});
