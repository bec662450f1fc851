import { recent, relative } from "../predictors/contexts.ts";
import { CountTable } from "../predictors/count-table.ts";
import { Mixer } from "../predictors/mixer.ts";
import { historyMatches } from "../predictors/predictor.ts";
import { learner } from "./learner.ts";

/**
 * Context mixing, from Matt Mahoney's PAQ compressors: many contexts vote at once, and a regression learns how far to
 * trust each. To beat it, switch between its predictions faster than it can weigh them.
 */
export const mixer = learner((history) => {
  const contexts = [
    ...[0, 1, 2].map((order) => recent(history, "opponent", order)),
    ...[1, 2].flatMap((order) => [recent(history, "own", order), recent(history, "both", order)]),
    relative(history, "both", 1, "opponent"),
  ];
  const predictors = [
    ...historyMatches(history, 20),
    ...(["own", "opponent"] as const).flatMap((target) =>
      contexts.map((context) => new CountTable(history, { target, context, retention: 1 })),
    ),
  ];
  const regression = new Mixer(history.matrix, predictors, { rate: 0.04, retention: 0.998 });
  return () => {
    regression.learn(history.opponent.ago(1));
    for (const predictor of predictors) predictor.update();
    regression.predict();
    return history.matrix.bestReply(regression.chances);
  };
});
