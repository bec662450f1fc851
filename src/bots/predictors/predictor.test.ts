import { expect, test } from "vitest";
import { classic } from "../../engine/rules/built-in.ts";
import { clock, ranking, recent, relative, repeatLength } from "./contexts.ts";
import { CountTable } from "./count-table.ts";
import { History } from "./history.ts";
import { PayoffMatrix } from "./payoff-matrix.ts";
import { echo, exactMatch, lateMatch, longestMatch, oldestMatch, roundSum } from "./predictor.ts";

/** The predictor after a match given as two strings of sign indexes. */
function after(create, own, opponent) {
  const history = new History(new PayoffMatrix(classic));
  const predictor = create(history);
  for (const [round, signIndex] of [...own].entries()) {
    history.add(Number(signIndex), Number(opponent[round]));
    predictor.update();
  }
  return predictor;
}

const table =
  (context, retention = 1, target = "opponent") =>
  (history) =>
    new CountTable(history, { target, context: context(history), retention });
const always = (history) => recent(history, "opponent", 0);
const match = (limit) => (history) => longestMatch(history, "opponent", "opponent", limit);

test.each([
  ["an echo", (history) => echo(history, "own", 2), "021", "000", 2],
  ["a sum", (history) => roundSum(history), "02", "02", 1],
  ["a long match", match(5), "00000000", "01211001", 2],
  ["a short match", match(1), "00000000", "01211001", 0],
  ["the newest match", match(5), "00000", "01020", 2],
  ["the oldest match", (history) => oldestMatch(history, "opponent", "opponent"), "00000", "01020", 1],
  ["an exact match", (history) => exactMatch(history, "opponent", "opponent", 2), "00000000", "01211001", 2],
  ["a late match", (history) => lateMatch(history, "opponent", "opponent", 5), "000000", "012010", 0],
  ["a table", table(always), "00000", "11122", 1],
  ["a table that forgets", table(always, 0.5), "00000", "11122", 2],
  ["a table of our signs", table(always, 1, "own"), "00100", "11122", 0],
  ["a table of answers to our signs", table((history) => recent(history, "own", 1)), "1001", "0200", 2],
  ["a relative table, in a new situation", table((history) => relative(history, "own", 0, "own")), "002", "011", 0],
  ["a clock", table((history) => clock(history, 2, "opponent")), "000000", "001122", 0],
])("%s votes as it should", (_name, create, own, opponent, expected) => {
  const predictor = after(create, own, opponent);
  const { votes } = predictor;
  expect(predictor.favourite()).toBe(expected);
  expect([...votes.keys()].filter((signIndex) => votes[signIndex] === Math.max(...votes))).toEqual([expected]);
});

test.each([
  ["an echo", (history) => echo(history, "own", 3)],
  ["a match", match(5)],
  ["the oldest match", (history) => oldestMatch(history, "own", "both")],
  ["a table", table((history) => recent(history, "opponent", 1))],
])("%s has no opinion without evidence", (_name, create) => {
  expect([...after(create, "01", "12").votes]).toEqual([0, 0, 0]);
});

test("an exact match has no opinion on a shorter one", () => {
  const predictor = after((history) => exactMatch(history, "opponent", "opponent", 3), "00000000", "01211001");
  expect([predictor.favourite(), ...predictor.votes]).toEqual([undefined, 0, 0, 0]);
});

test("a match's length is a situation, measured from what followed the match", () => {
  const context = after((history) => ({ ...repeatLength(history, "own", "opponent"), update() {} }), "01201", "00200");
  expect([context.index(), context.origin()]).toEqual([2, 2]);
});

test("a ranking tells apart each way of leading or sharing the lead, whatever the size of the votes", () => {
  const situation = (...votes) => ranking(Float64Array.from(votes)).index();
  const ways = ["210", "201", "120", "021", "102", "012", "110", "101", "011", "111"];
  expect(new Set(ways.map((way) => situation(...way))).size).toBe(ways.length);
  expect(situation(0.9, -0.1, -0.8)).toBe(situation(2, 1, 0));
});

test("a table gives each count's lead over the mean", () => {
  const counted = after(table(always), "000000", "111102");
  expect(counted.visits).toBe(6);
  expect([...counted.leads]).toEqual([-1, 2, -1].map((lead) => expect.closeTo(lead)));
});
