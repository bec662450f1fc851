import { expect, test } from "vitest";
import { planOf, playPlan, standIns } from "../../../test/arena/support/stand-ins.ts";
import { markSheetOf } from "./mark-sheet.ts";

/** An opponent to which rock wins and loses this many rounds, and ties the rest. */
function conceding(won, lost) {
  const signs = [...Array(won).fill("scissors"), ...Array(lost).fill("paper")];
  return ({ theirs }) => signs[theirs.length] ?? "rock";
}

test.each([
  ["the lowest share, though another has a lower lead", { narrow: conceding(1, 0), failed: conceding(6, 4) }],
  ["nothing but ties", { narrow: conceding(1, 9), failed: conceding(0, 0) }],
])("an appeal replays the opponent with %s", async (_case, opponents) => {
  const plan = planOf(standIns({ student: () => "rock" }), standIns(opponents));
  const opponentOf = ([, opponent]) => plan.entrants[opponent].name;
  const { rows } = markSheetOf("en", await playPlan(plan), { pass: 70, points: 10 }, opponentOf);
  expect(rows).toMatchObject([{ replay: "failed" }]);
});
