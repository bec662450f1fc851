import { expect, test } from "vitest";
import { classic } from "../../rules/built-in.ts";
import { CountTable, clock, recent, relative } from "./count-table.ts";
import { History } from "./history.ts";
import { echo, longestMatch, oldestMatch, roundSum } from "./predictor.ts";
import { Wheel } from "./wheel.ts";

/** The predictor after a match given as two strings of places. */
function after(create, own, opponent) {
  const history = new History(new Wheel(classic));
  const predictor = create(history);
  for (const [round, place] of [...own].entries()) {
    history.add(Number(place), Number(opponent[round]));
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
  ["a table", table(always), "00000", "11122", 1],
  ["a table that forgets", table(always, 0.5), "00000", "11122", 2],
  ["a table of our signs", table(always, 1, "own"), "00100", "11122", 0],
  ["a table of answers to our signs", table((history) => recent(history, "own", 1)), "1001", "0200", 2],
  ["a relative table, in a new place", table((history) => relative(history, "own", 0, "own")), "002", "011", 0],
  ["a clock", table((history) => clock(history, 2, "opponent")), "000000", "001122", 0],
])("%s votes as it should", (_name, create, own, opponent, expected) => {
  const { votes } = after(create, own, opponent);
  expect([...votes.keys()].filter((place) => votes[place] === Math.max(...votes))).toEqual([expected]);
});

test.each([
  ["an echo", (history) => echo(history, "own", 3)],
  ["a match", match(5)],
  ["the oldest match", (history) => oldestMatch(history, "own", "both")],
  ["a table", table((history) => recent(history, "opponent", 1))],
])("%s has no opinion without evidence", (_name, create) => {
  expect([...after(create, "01", "12").votes]).toEqual([0, 0, 0]);
});

test("a table gives each count's lead over the mean", () => {
  const counted = after(table(always), "000000", "111102");
  expect(counted.visits).toBe(6);
  expect([0, 1, 2].map((place) => counted.lead(place))).toEqual([-1, 2, -1].map((lead) => expect.closeTo(lead)));
});
