import type { Place } from "../predictors/wheel.ts";

/** Puts odds on the opponent's next sign. Calls alternate: `predict`, then `learn` once the round is played. */
export interface Forecaster {
  /** The chance of each place on the wheel, as of the last `predict`. They sum to 1. */
  readonly chances: Float64Array;
  predict(): void;
  learn(played: Place): void;
}
