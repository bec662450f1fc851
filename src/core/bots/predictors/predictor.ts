import type { History, Stream, Whose } from "./history.ts";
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

/** A predictor that gives its whole vote to the place that `guess` names, and has no opinion when that names none. */
export function singleVote({ wheel }: History, guess: () => Place | undefined): Predictor {
  const votes = new Float64Array(wheel.size);
  return {
    votes,
    update() {
      const guessed = guess();
      for (let place = 0; place < votes.length; place++) votes[place] = Number(place === guessed);
    },
  };
}

/** Votes for the sign that one side played `age` rounds ago. */
export function echo(history: History, whose: Whose, age: number): Predictor {
  const track = history[whose];
  return singleVote(history, () => (history.length < age ? undefined : track.ago(age)));
}

/** Votes for the sum of the last round's two places: a rule of thumb for an opponent who computes with both signs. */
export function roundSum(history: History): Predictor {
  return singleVote(history, () => history.wheel.turn(history.own.ago(1), history.opponent.ago(1)));
}

/** Finds the last time that `stream` had its present ending, up to `limit` rounds long, and votes for what `target` played next. */
export function longestMatch(history: History, target: Whose, stream: Stream, limit: number): Predictor {
  const searched = history[stream];
  const followed = history[target];
  return singleVote(history, () => {
    const distance = searched.repeatDistance(limit);
    return distance > 0 ? followed.ago(distance) : undefined;
  });
}

/** As `longestMatch`, but it goes by the first such time. */
export function oldestMatch(history: History, target: Whose, stream: Stream): Predictor {
  return singleVote(history, () => {
    const distance = history[stream].oldestRepeatDistance();
    return distance > 0 ? history[target].ago(distance) : undefined;
  });
}

/** A longest match on each stream, for each side's next sign: the six at the heart of Iocaine Powder. */
export const historyMatches = (history: History, limit: number): Predictor[] =>
  (["own", "opponent"] as const).flatMap((target) =>
    (["own", "opponent", "both"] as const).map((stream) => longestMatch(history, target, stream, limit)),
  );

/** The first of the places with the most votes, unless all are equal. */
export function favourite(votes: Float64Array): Place | undefined {
  let best = 0;
  let allEqual = true;
  for (let place = 1; place < votes.length; place++) {
    if (votes[place] !== votes[0]) allEqual = false;
    if ((votes[place] ?? 0) > (votes[best] ?? 0)) best = place;
  }
  return allEqual ? undefined : best;
}
