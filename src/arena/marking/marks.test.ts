import { expect, test } from "vitest";
import { classic } from "../../engine/rules/built-in.ts";
import { TournamentTotals } from "../totals.ts";
import { marksOf } from "./marks.ts";

/** The result of a student who won and lost these rounds, in each match with one opponent. */
function resultOf(matches, pass) {
  const entrants = ["student", "opponent"].map((name) => ({ name, label: name }));
  const plan = { entrants, ranked: 1, rules: classic, rounds: 1000, matches: matches.length };
  const totals = new TournamentTotals(plan);
  for (const [index, [won, lost]] of matches.entries()) {
    const sides = [won, lost].map((roundsWon) => ({ roundsWon, notes: [] }));
    totals.add([0, 1], { number: index + 1, sides, leads: [won - lost], replay: "" });
  }
  return marksOf({ plan, totals, leftOut: [] }, { pass, points: 10 })[0].results.get("opponent");
}

const times = (count, match) => Array(count).fill(match);

test.each([
  ["exactly on the pass mark, every time", times(2, [601, 399]), 60.1, [60.1, true, false]],
  ["just short of it", [...times(9, [600, 400]), [599, 401]], 60, [59.9, false, true]],
  ["just over one with two decimals", times(2, [667, 333]), 66.67, [66.7, true, false]],
  ["just under one with two decimals", times(2, [666, 333]), 66.67, [66.66, false, false]],
  ["above it by less than luck", [...times(2, [700, 300]), ...times(2, [520, 480])], 60, [61, true, true]],
  ["surely above it", [...times(2, [700, 300]), ...times(2, [720, 280])], 60, [71, true, false]],
  ["surely below it", [...times(2, [500, 500]), ...times(2, [510, 490])], 60, [50.5, false, false]],
])("a result %s", (_case, matches, pass, [percent, isPassed, isNear]) => {
  expect(resultOf(matches, pass)).toMatchObject({ percent, isPassed, isNear });
});
