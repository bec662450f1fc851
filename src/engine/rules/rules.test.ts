import { expect, test } from "vitest";
import { classic, spock, well } from "./built-in.ts";
import { counters, judge, menuNumber, rulesId, signOfNumber } from "./rules.ts";

const order = ["rock", "paper", "scissors", "lizard", "spock"];
const table = {
  rock: [0, -1, 1, 1, -1],
  paper: [1, 0, -1, -1, 1],
  scissors: [-1, 1, 0, 1, -1],
  lizard: [-1, 1, -1, 0, 1],
  spock: [1, -1, 1, -1, 0],
};

test.each([
  [classic, 3],
  [spock, 5],
])("every pairing of rule set %#", (rules, size) => {
  expect(rules.signs).toEqual(order.slice(0, size));
  for (const first of rules.signs) {
    expect(rules.signs.map((second) => judge(rules, first, second))).toEqual(table[first].slice(0, size));
  }
});

test("a sign outside the rules is an error, never a tie", () => {
  expect(() => judge(classic, "rock", "lizard")).toThrow('"lizard" is not a sign of the classic rules');
  expect(() => judge(classic, "banana", "banana")).toThrow(RangeError);
  expect(() => menuNumber(classic, "spock")).toThrow(RangeError);
});

test("counters", () => {
  expect(counters(classic, "rock")).toEqual(["paper"]);
  expect(counters(spock, "rock")).toEqual(["paper", "spock"]);
});

test("menu numbers, and back", () => {
  expect(spock.signs.map((sign) => menuNumber(spock, sign))).toEqual([1, 2, 3, 4, 5]);
  expect([0, 1, 3, 4].map((number) => signOfNumber(classic, number))).toEqual([
    undefined,
    "rock",
    "scissors",
    undefined,
  ]);
  expect([menuNumber(classic, "rock", 0), signOfNumber(classic, 2, 0)]).toEqual([0, "scissors"]);
});

test("the built-in sets keep their ids, by which saved games name them", () => {
  expect([classic, spock, well].map(rulesId)).toEqual(["9a0ce70034605862", "a8515a115b553dcd", "25231fff72d91000"]);
});
