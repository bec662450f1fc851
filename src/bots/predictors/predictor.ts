import type { History, Stream, Whose } from "./history.ts";
import type { SignIndex } from "./payoff-matrix.ts";

/**
 * An opinion about the next round, drawn from a History. The opinion may be about either side's sign, and may be
 * reliably wrong: a Mixer learns what it says about the opponent.
 */
export interface Predictor {
  /** For each sign, support from -1 to 1. Only differences matter, so all zeros is no opinion. */
  readonly votes: Float64Array;
  /** Call once after each round is added to the history. */
  update(): void;
  /** The first of the signs with the most votes, unless it has no opinion. */
  favourite(): SignIndex | undefined;
}

class SingleVote implements Predictor {
  readonly votes: Float64Array;
  readonly #guess: () => SignIndex | undefined;
  #guessed: SignIndex | undefined;

  constructor(size: number, guess: () => SignIndex | undefined) {
    this.votes = new Float64Array(size);
    this.#guess = guess;
  }

  update(): void {
    this.votes[this.#guessed ?? 0] = 0;
    this.#guessed = this.#guess();
    if (this.#guessed !== undefined) this.votes[this.#guessed] = 1;
  }

  favourite(): SignIndex | undefined {
    return this.#guessed;
  }
}

/** A predictor that gives its whole vote to the sign that `guess` names, and has no opinion when that names none. */
export function singleVote({ matrix }: History, guess: () => SignIndex | undefined): Predictor {
  return new SingleVote(matrix.size, guess);
}

/** Votes for the sign that one side played `age` rounds ago. */
export function echo(history: History, whose: Whose, age: number): Predictor {
  const track = history[whose];
  return singleVote(history, () => (history.length < age ? undefined : track.ago(age)));
}

/** Votes for the sum of the last round's two sign indexes: a rule of thumb for an opponent who computes with both signs. */
export function roundSum(history: History): Predictor {
  return singleVote(history, () => history.matrix.rotate(history.own.ago(1), history.opponent.ago(1)));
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
  const searched = history[stream];
  const followed = history[target];
  return singleVote(history, () => {
    const distance = searched.oldestRepeatDistance();
    return distance > 0 ? followed.ago(distance) : undefined;
  });
}

/** As `longestMatch`, but it has no opinion unless the last `length` rounds all match. */
export function exactMatch(history: History, target: Whose, stream: Stream, length: number): Predictor {
  const searched = history[stream];
  const followed = history[target];
  return singleVote(history, () =>
    searched.repeatLength < length ? undefined : followed.ago(searched.repeatDistance(length)),
  );
}

/** As `longestMatch`, but it leaves the last round out of its search, as does a bot that records a round too late. */
export function lateMatch(history: History, target: Whose, stream: Stream, limit: number): Predictor {
  const searched = history[stream];
  const followed = history[target];
  let nextDistance = 0;
  return singleVote(history, () => {
    const distance = nextDistance;
    nextDistance = searched.repeatDistance(limit);
    return distance > 0 ? followed.ago(distance) : undefined;
  });
}

/** A longest match on each stream, for each side's next sign: the six at the heart of Iocaine Powder. */
export const historyMatches = (history: History, limit: number): Predictor[] =>
  (["own", "opponent"] as const).flatMap((target) =>
    (["own", "opponent", "both"] as const).map((stream) => longestMatch(history, target, stream, limit)),
  );
