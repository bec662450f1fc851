import { maxBy } from "../../engine/collections.ts";
import { recent } from "../predictors/contexts.ts";
import { CountTable } from "../predictors/count-table.ts";
import { historyMatches } from "../predictors/predictor.ts";
import { learner } from "./learner.ts";

/** The share of a strategy's score that survives a round, at each horizon. */
const horizons = [0.8, 0.97, 1];

/**
 * After Dan Egnor's Iocaine Powder. Each prediction, of either side, is played as it is, or as if the opponent had seen it
 * coming. At each horizon the best such strategy is picked, and the horizon whose picks have won most is followed.
 * To beat it, keep the same scores, and counter their leader.
 */
export const secondGuesser = learner((history) => {
  const counts = (["own", "opponent"] as const).flatMap((target) =>
    [0, 1].map((order) => new CountTable(history, { target, context: recent(history, "both", order), retention: 1 })),
  );
  const { matrix } = history;
  const predictors = [...historyMatches(history, 20), ...counts];
  const pickers = horizons.map((retention) => ({ retention, scores: [] as number[], won: 0, play: -1 }));
  // -1 stands for no opinion, and earns nothing.
  let plays: number[] = [];
  return () => {
    const earned = (play: number) => matrix.payoff(play, history.opponent.ago(1));
    const payoffs = plays.map(earned);
    plays = predictors.flatMap((predictor) => {
      predictor.update();
      return matrix.levels.map((answers) => answers[predictor.favourite() ?? -1] ?? -1);
    });
    for (const picker of pickers) {
      picker.won += earned(picker.play);
      picker.scores = payoffs.map((payoff, strategy) => picker.retention * (picker.scores[strategy] ?? 0) + payoff);
      picker.play = plays[picker.scores.indexOf(Math.max(...picker.scores))] ?? -1;
    }
    const { won, play } = maxBy(pickers, (picker) => picker.won);
    return won >= 0 && play >= 0 ? play : undefined;
  };
});
