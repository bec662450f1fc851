import { History } from "../predictors/history.ts";
import type { PayoffMatrix, SignIndex } from "../predictors/payoff-matrix.ts";
import { type Forecaster, ModelAverage } from "./forecaster.ts";
import { Habits } from "./habits.ts";
import type tuned from "./parameters.json";
import { createPredictors } from "./predictors.ts";
import { Consensus, Counter, Leanings } from "./regression.ts";
import { Strategies } from "./strategies.ts";
import { Tracker } from "./tracker.ts";

/** The forecasters' numbers. They were fitted under `classic`, and serve for all rules. `npm run tune` refits them. */
export type Parameters = typeof tuned;

/**
 * The forecasters. Each can be left out, to see what it earns. In order, they are for an opponent who: follows whichever
 * of its strategies has been winning; does so, but only searches for repeats; has fixed odds in each situation; answers
 * our commonest sign; is swayed a little by many counts; or fits several of these at once.
 */
export const parts = ["anyEnsemble", "matchEnsemble", "habits", "counter", "leanings", "consensus"] as const;

export type Part = (typeof parts)[number];

/** The champion's odds on the opponent's next sign. The same rounds always give the same odds. */
export function createForecast(matrix: PayoffMatrix, parameters: Parameters, without?: Part) {
  const { size } = matrix;
  const history = new History(matrix);
  const predictors = createPredictors(history, parameters.countRetention);
  const { consulted, longMatches, leads, shares } = predictors;
  const strategies = new Strategies(history, consulted, parameters.scoreRetention);
  const models: Record<Exclude<Part, "consensus">, Forecaster> = {
    anyEnsemble: new Tracker(matrix, strategies.of(consulted), parameters.anyEnsemble),
    matchEnsemble: new Tracker(matrix, strategies.of(longMatches), parameters.matchEnsemble),
    habits: new Habits(size, shares.theirs, parameters.habits),
    counter: new Counter(matrix, leads, parameters.counter),
    leanings: new Leanings(matrix, shares, parameters.leanings),
  };
  const members = Object.entries(models).flatMap(([part, model]) => (part === without ? [] : model));
  const consensus = without === "consensus" ? [] : [new Consensus(matrix, members, parameters.consensus)];
  const average = new ModelAverage(size, [...members, ...consensus], parameters.average);

  return {
    /** The chance of each sign. `observe` changes them in place. */
    chances: average.chances,
    observe(own: SignIndex, opponent: SignIndex): void {
      average.learn(opponent);
      history.add(own, opponent);
      for (const predictor of predictors.all) predictor.update();
      strategies.update();
      average.predict();
    },
  };
}
