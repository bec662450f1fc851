import type { History, Side, Stream } from "./history.ts";
import type { Place } from "./wheel.ts";

/** Sorts the present moment of a match into one of a fixed number of situations. */
export interface Context {
  readonly count: number;
  /** How many rounds must be played before `index` means anything. */
  readonly depth: number;
  /** The present situation, from 0 to `count` - 1. */
  index(): number;
  /** The place from which the next sign is measured. */
  origin(): Place;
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
export function relative(history: History, stream: Stream, order: number, anchor: Side): Context {
  const { wheel } = history;
  const tracks = stream === "both" ? [history.own, history.opponent] : [history[stream]];
  const anchorTrack = history[anchor];
  return {
    count: history[stream].alphabet ** order,
    depth: Math.max(order, 1),
    index() {
      const origin = anchorTrack.ago(1);
      let index = 0;
      for (const track of tracks) {
        for (let age = 1; age <= order; age++) index = index * wheel.size + wheel.turn(track.ago(age), -origin);
      }
      return index;
    },
    origin: () => anchorTrack.ago(1),
  };
}

/** The round's position in a cycle of `period` rounds, with the next sign measured from the last sign of `anchor`. */
export function clock(history: History, period: number, anchor: Side): Context {
  const anchorTrack = history[anchor];
  return { count: period, depth: 1, index: () => history.length % period, origin: () => anchorTrack.ago(1) };
}
