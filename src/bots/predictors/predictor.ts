import type { Place } from "./wheel.ts";

/**
 * An opinion about the next round, drawn from a History. The opinion may be about either side's sign, and may be
 * reliably wrong: a Mixer learns what it says about the opponent.
 */
export interface Predictor {
  /** For each place on the wheel, support from -1 to 1. Only differences matter, so all zeros is no opinion. */
  readonly votes: Float64Array;
  /** Call once after each round is added to the history. */
  update(): void;
}

/** Gives one place the whole vote. Without a place, there is no opinion. */
export function voteFor(votes: Float64Array, chosen: Place | undefined): void {
  for (let place = 0; place < votes.length; place++) votes[place] = Number(place === chosen);
}
