import { maxBy } from "../../engine/collections.ts";
import { recent, relative } from "../predictors/contexts.ts";
import { CountTable } from "../predictors/count-table.ts";
import { learner } from "./learner.ts";

/** The share of a context's record that survives a round. */
const retention = 0.99;

/**
 * Probability matching, as people do it in William Estes's experiments: it draws a sign in proportion to how often its
 * opponent has played it, and answers that. It counts in whichever context has predicted best. It is hard to beat by much.
 */
export const proportional = learner((history, random) => {
  const contexts = [
    ...[0, 1, 2, 3].map((order) => recent(history, "opponent", order)),
    ...[1, 2].map((order) => recent(history, "both", order)),
    relative(history, "both", 1, "opponent"),
  ];
  const counts = contexts.map((context) => ({
    table: new CountTable(history, { target: "opponent", context, retention: 0.9 }),
    record: 0,
  }));
  return () => {
    for (const count of counts) {
      count.record = retention * count.record + (count.table.votes[history.opponent.ago(1)] ?? 0);
      count.table.update();
    }
    const { table } = maxBy(counts, ({ record }) => record);
    let left = random.fraction() * table.visits;
    for (let signIndex = 0; signIndex < history.matrix.size; signIndex++) {
      left -= (table.leads[signIndex] ?? 0) + table.visits / history.matrix.size;
      if (left < 0) return history.matrix.replyTo(signIndex);
    }
    return undefined;
  };
});
