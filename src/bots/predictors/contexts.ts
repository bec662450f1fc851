import { type History, longestRepeat, type Stream, type Whose } from "./history.ts";
import type { SignIndex } from "./payoff-matrix.ts";

/** Sorts the present moment of a match into one of a fixed number of situations. */
export interface Context {
  readonly count: number;
  /** How many rounds must be played before `index` means anything. */
  readonly depth: number;
  /** The present situation, from 0 to `count` - 1. */
  index(): number;
  /** The next sign is counted as a number of steps from this sign. */
  origin(): SignIndex;
}

/** The last `order` symbols of a stream. Order 0 is a single situation. */
export function recent(history: History, stream: Stream, order: number): Context {
  const track = history[stream];
  return {
    count: track.alphabet ** order,
    depth: order,
    index() {
      let index = 0;
      for (let age = 1; age <= order; age++) index = index * track.alphabet + track.ago(age);
      return index;
    },
    origin: () => 0,
  };
}

/**
 * Like `recent`, with every sign measured in steps from the last sign of `anchor`. A habit such as "move on after
 * a loss" is then learned once, not once for each sign.
 */
export function relative(history: History, stream: Stream, order: number, anchor: Whose): Context {
  const { matrix } = history;
  const tracks = stream === "both" ? [history.own, history.opponent] : [history[stream]];
  const anchorTrack = history[anchor];
  return {
    count: history[stream].alphabet ** order,
    depth: Math.max(order, 1),
    index() {
      const origin = anchorTrack.ago(1);
      let index = 0;
      for (const track of tracks) {
        for (let age = 1; age <= order; age++) index = index * matrix.size + matrix.rotate(track.ago(age), -origin);
      }
      return index;
    },
    origin: () => anchorTrack.ago(1),
  };
}

/** The round's position in a cycle of `period` rounds, with the next sign measured from the last sign of `anchor`. */
export function clock(history: History, period: number, anchor: Whose): Context {
  const anchorTrack = history[anchor];
  return { count: period, depth: 1, index: () => history.length % period, origin: () => anchorTrack.ago(1) };
}

/** Repeats this long, or longer, count as one situation. */
const longRepeat = 8;

/**
 * The length of the longest repeat on `stream`, with the next sign measured from what `anchor` played after it. This
 * tells how long a repeat must be before the opponent acts on it.
 */
export function repeatLength(history: History, stream: Stream, anchor: Whose): Context {
  const searched = history[stream];
  const anchorTrack = history[anchor];
  return {
    count: longRepeat + 1,
    depth: 1,
    index: () => Math.min(searched.repeatLength, longRepeat),
    origin: () => anchorTrack.ago(searched.repeatDistance(longestRepeat) || 1),
  };
}

/**
 * Which signs have the most `votes`, and which the fewest. This tells what the opponent makes of those counts, even how it
 * breaks ties. The votes must be updated before the table that has this context.
 */
export function ranking(votes: Float64Array): Context {
  const size = votes.length;
  return {
    count: size ** 3,
    depth: 0,
    index() {
      let firstOfMost = 0;
      let lastOfMost = 0;
      let fewest = 0;
      for (let signIndex = 1; signIndex < size; signIndex++) {
        const vote = votes[signIndex] ?? 0;
        if (vote > (votes[firstOfMost] ?? 0)) firstOfMost = signIndex;
        if (vote >= (votes[lastOfMost] ?? 0)) lastOfMost = signIndex;
        if (vote < (votes[fewest] ?? 0)) fewest = signIndex;
      }
      return (firstOfMost * size + lastOfMost) * size + fewest;
    },
    origin: () => 0,
  };
}
