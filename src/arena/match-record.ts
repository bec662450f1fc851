// One finished match, as plain data.
import { payoffsOf, type Rules, type Seat, type Sign } from "../engine/rules/rules.ts";
import type { ClosingReport } from "./entrant.ts";

export interface SideRecord extends ClosingReport {
  readonly roundsWon: number;
}

export interface MatchRecord {
  /** Counted from 1 within its pair. */
  readonly number: number;
  readonly sides: readonly [SideRecord, SideRecord];
  /** The first side's lead, in points, at each of `checkpoints(rounds)`. After a forfeit it stays where it was. */
  readonly leads: readonly number[];
  /** A character for each of the first `replayLimit` rounds, if they were recorded. */
  readonly replay: string;
}

/** Whether either bot ran out of time. */
export const hasTimeout = ({ sides }: MatchRecord): boolean =>
  sides.some(({ forfeit }) => forfeit?.reason === "timeout");

export const replayLimit = 1000;

/** Up to 50 evenly spaced round numbers, ending with the last. */
export function checkpoints(rounds: number): number[] {
  const count = Math.min(50, rounds);
  return Array.from({ length: count }, (_, index) => Math.round(((index + 1) * rounds) / count));
}

/**
 * One side's score after a round, given the first side's `lead`. Each round that it forfeited costs it the rules' highest
 * win, so that forfeiting never pays. Its opponent gains nothing from those rounds.
 */
export function scoreAfterRound({ sides }: MatchRecord, rules: Rules, seat: Seat, round: number, lead: number): number {
  const { forfeit } = sides[seat];
  const roundsForfeited = forfeit ? Math.max(0, round - forfeit.round + 1) : 0;
  const ownLead = seat === 0 ? lead : 0 - lead;
  return ownLead - roundsForfeited * payoffsOf(rules).highest;
}

/** One side's score at the end of the match. */
export const returnOf = (record: MatchRecord, rules: Rules, seat: Seat, rounds: number): number =>
  scoreAfterRound(record, rules, seat, rounds, record.leads.at(-1) ?? 0);

const zero = "0".charCodeAt(0);

/** A round's character: the two signs' places on the menu, as one number counted from "0". */
export function encodeRound(rules: Rules, [first, second]: readonly [Sign, Sign]): string {
  const payoffs = payoffsOf(rules);
  return String.fromCharCode(zero + payoffs.indexOf(first) * rules.signs.length + payoffs.indexOf(second));
}

/** Whether every character stands for a round under these rules. */
export const isReplay = ({ signs }: Rules, replay: string): boolean =>
  [...replay].every((character) => character >= "0" && character.charCodeAt(0) < zero + signs.length ** 2);

export function decodeReplay({ signs }: Rules, replay: string): [Sign, Sign][] {
  return [...replay].map((character) => {
    const code = character.charCodeAt(0) - zero;
    return [signs[Math.floor(code / signs.length)], signs[code % signs.length]] as [Sign, Sign];
  });
}

/** The same match, with the sides swapped. */
export function reverseRecord(rules: Rules, { number, sides, leads, replay }: MatchRecord): MatchRecord {
  const swapped = decodeReplay(rules, replay).map(([first, second]) => encodeRound(rules, [second, first]));
  return { number, sides: [sides[1], sides[0]], leads: leads.map((lead) => 0 - lead), replay: swapped.join("") };
}

/** Follows a match's running score, to tell where the lead changed. */
export class LeadTracker {
  #leader: Seat | undefined;

  /** Gives the seat that has just taken the lead, if any. Drawing level and going ahead again is no change. */
  follow(score: number): Seat | undefined {
    const leader = score > 0 ? 0 : 1;
    if (score === 0 || leader === this.#leader) return undefined;
    this.#leader = leader;
    return leader;
  }
}
