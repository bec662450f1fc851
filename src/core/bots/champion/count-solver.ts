import type { CountTable } from "../predictors/count-table.ts";
import { Mixer } from "../predictors/mixer.ts";
import type { Place, Wheel } from "../predictors/wheel.ts";
import type { Forecaster } from "./forecaster.ts";
import { Newton } from "./newton.ts";

/** The lead, in counts, that makes half a vote. */
const halfVote = 4;

/**
 * Models an opponent who adds up counts of our signs and answers the largest. Such a bot acts on a lead of one count
 * in hundreds, which is invisible as a proportion, so this mixes the leads themselves and solves for their weights.
 */
export class CountSolver implements Forecaster {
  readonly chances: Float64Array;
  readonly #leads: readonly { readonly table: CountTable; readonly votes: Float64Array }[];
  readonly #mixer: Mixer;
  readonly #newton: Newton;
  readonly #slope: (played: Place) => Float64Array;

  constructor(wheel: Wheel, tables: readonly CountTable[]) {
    this.#leads = tables.map((table) => ({ table, votes: new Float64Array(wheel.size) }));
    this.#mixer = new Mixer(wheel, this.#leads, { rate: 0, retention: 1 });
    this.#newton = new Newton(this.#mixer.weights, { doubt: 3.75, settling: 0.25 });
    this.#slope = this.#mixer.createSlope();
    this.chances = this.#mixer.chances;
  }

  predict(): void {
    for (const { table, votes } of this.#leads) {
      let widest = 0;
      for (let place = 0; place < votes.length; place++) widest = Math.max(widest, Math.abs(table.lead(place)));
      for (let place = 0; place < votes.length; place++) votes[place] = table.lead(place) / (halfVote + widest);
    }
    this.#mixer.predict();
  }

  learn(played: Place): void {
    this.#newton.step(this.#slope(played));
  }
}
