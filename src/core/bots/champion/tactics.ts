import type { History } from "../predictors/history.ts";
import type { Predictor } from "../predictors/predictor.ts";
import { blend } from "../predictors/vectors.ts";
import type { Place } from "../predictors/wheel.ts";

/** What a tactic is scored on: how it would have done against us, or whether the opponent played as it said. */
export type Merit = "winnings" | "agreement";

/** A running score for every tactic. */
interface Rating {
  readonly merit: Merit;
  readonly retention: number;
  readonly values: Float64Array;
}

/**
 * The ways in which an opponent might be choosing. A tactic is a predictor's favourite sign, answered at one of the
 * wheel's levels of "it knows that I know". Tactic `i * levels + level` uses predictor `i`.
 */
export class Tactics {
  /** The place that each tactic plays next, or `wheel.size` when its predictor has no opinion. */
  readonly plays: Uint8Array;
  readonly levels: number;
  readonly #history: History;
  readonly #predictors: readonly Predictor[];
  readonly #scores: Rating[] = [];
  /** What each tactic earned in the last round. */
  readonly #earned: Record<Merit, Float64Array>;
  readonly #earnedByPlace: Float64Array;

  constructor(history: History, predictors: readonly Predictor[]) {
    const { size, levels } = history.wheel;
    const count = predictors.length * levels.length;
    this.levels = levels.length;
    this.#history = history;
    this.#predictors = predictors;
    this.plays = new Uint8Array(count).fill(size);
    this.#earned = { winnings: new Float64Array(count), agreement: new Float64Array(count) };
    this.#earnedByPlace = new Float64Array(size + 1);
  }

  /** Scores that `update` keeps current. Whatever the retention, chance alone spreads them about equally. */
  scores(merit: Merit, retention: number): Float64Array {
    const kept = this.#scores.find((score) => score.merit === merit && score.retention === retention);
    if (kept) return kept.values;
    const values = new Float64Array(this.plays.length);
    this.#scores.push({ merit, retention, values });
    return values;
  }

  /** Call once a round, after the predictors are updated. */
  update(): void {
    const { wheel, own, opponent } = this.#history;
    this.#pay("winnings", (place) => wheel.payoff(place, own.ago(1)));
    this.#pay("agreement", (place) => Math.sqrt(wheel.size) * (Number(place === opponent.ago(1)) - 1 / wheel.size));
    for (const { merit, retention, values } of this.#scores) {
      blend(values, retention, this.#earned[merit], Math.sqrt(1 - retention * retention));
    }

    let tactic = 0;
    for (const { votes } of this.#predictors) {
      const place = favourite(votes);
      for (const answers of wheel.levels)
        this.plays[tactic++] = place === undefined ? wheel.size : (answers[place] ?? 0);
    }
  }

  #pay(merit: Merit, reward: (place: Place) => number): void {
    const { plays } = this;
    const earned = this.#earned[merit];
    const byPlace = this.#earnedByPlace;
    // Only differences between scores matter. The base keeps them from decaying into slow subnormal numbers.
    const base = 1e-9;
    byPlace.fill(base);
    for (let place = 0; place < this.#history.wheel.size; place++) byPlace[place] = base + reward(place);
    for (let i = 0; i < plays.length; i++) earned[i] = byPlace[plays[i] ?? 0] ?? 0;
  }
}

/** The first of the places with the most votes, unless all are equal. */
function favourite(votes: Float64Array): Place | undefined {
  let best = 0;
  let equal = true;
  for (let place = 1; place < votes.length; place++) {
    if (votes[place] !== votes[0]) equal = false;
    if ((votes[place] ?? 0) > (votes[best] ?? 0)) best = place;
  }
  return equal ? undefined : best;
}
