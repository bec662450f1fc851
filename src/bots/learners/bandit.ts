import { recent, relative } from "../predictors/contexts.ts";
import { CountTable } from "../predictors/count-table.ts";
import type { SignIndex } from "../predictors/payoff-matrix.ts";
import { echo, longestMatch } from "../predictors/predictor.ts";
import { learner } from "./learner.ts";

/** The share of an arm's record that survives a round. */
const retention = 0.99;

/**
 * A bandit whose arms are predictors, by William Thompson's sampling: it draws a likely payoff for each from its record,
 * and follows the highest. To beat it, reward one predictor, and then turn on it.
 */
export const bandit = learner((history, random) => {
  const { matrix } = history;
  const contexts = [
    ...[0, 1, 2].map((order) => recent(history, "opponent", order)),
    ...[1, 2].map((order) => recent(history, "both", order)),
    relative(history, "both", 1, "opponent"),
  ];
  const arms = [
    ...contexts.map((context) => new CountTable(history, { target: "opponent", context, retention: 0.98 })),
    ...(["opponent", "both"] as const).map((stream) => longestMatch(history, "opponent", stream, 20)),
    echo(history, "own", 1),
  ].map((predictor) => ({ predictor, payoffs: 0, rounds: 1, play: undefined as SignIndex | undefined }));
  // Near enough to a normal draw, with the variance of one round's payoff.
  const noise = () => 2 * (random.fraction() - random.fraction());
  return () => {
    let best: { sample: number; play?: SignIndex } = { sample: 0 };
    for (const arm of arms) {
      const earned = arm.play === undefined ? 0 : matrix.payoff(arm.play, history.opponent.ago(1));
      arm.payoffs = retention * arm.payoffs + earned;
      arm.rounds = retention * arm.rounds + 1;
      arm.predictor.update();
      const expected = arm.predictor.favourite();
      arm.play = expected === undefined ? undefined : matrix.replyTo(expected);
      const sample = arm.payoffs / arm.rounds + noise() / Math.sqrt(arm.rounds);
      if (sample > best.sample) best = { sample, play: arm.play };
    }
    return best.play;
  };
});
