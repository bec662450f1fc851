// One finished match, as plain data.
import { payoffsOf, type Rules, type Seat, type Sign } from "../rules/rules.ts";
import type { LastWords } from "./entrant.ts";

export interface Side extends LastWords {
  readonly roundsWon: number;
}

export interface MatchRecord {
  /** Counted from 1 within its pair. */
  readonly number: number;
  readonly sides: readonly [Side, Side];
  /** The first side's lead in points at each of `checkpoints(rounds)`. After a forfeit it stays where it was. */
  readonly leads: readonly number[];
  /** A character for each of the first `replayLimit` rounds, if they were recorded. */
  readonly replay: string;
}

export const replayLimit = 1000;

/** Up to 50 evenly spaced round numbers, ending with the last. */
export function checkpoints(rounds: number): number[] {
  const count = Math.min(50, rounds);
  return Array.from({ length: count }, (_, index) => Math.round(((index + 1) * rounds) / count));
}

/**
 * One side's score after a round. Each round that it forfeited costs as much as any can, or forfeiting might pay, and
 * earns its opponent nothing.
 */
export function scoreOf({ sides }: MatchRecord, rules: Rules, seat: Seat, round: number, lead: number): number {
  const { forfeit } = sides[seat];
  const penalty = forfeit ? payoffsOf(rules).highest * Math.max(0, round - forfeit.round + 1) : 0;
  return (seat ? 0 - lead : lead) - penalty;
}

export const returnOf = (record: MatchRecord, rules: Rules, seat: Seat, rounds: number): number =>
  scoreOf(record, rules, seat, rounds, record.leads.at(-1) ?? 0);

const zero = "0".charCodeAt(0);

/** A round's character: the two signs' places on the menu, as one number counted from "0". */
export function encodeRound(rules: Rules, [first, second]: readonly [Sign, Sign]): string {
  const payoffs = payoffsOf(rules);
  return String.fromCharCode(zero + payoffs.placeOf(first) * rules.signs.length + payoffs.placeOf(second));
}

export function decodeReplay({ signs }: Rules, replay: string): [Sign, Sign][] {
  return [...replay].map((character) => {
    const code = character.charCodeAt(0) - zero;
    return [signs[Math.floor(code / signs.length)], signs[code % signs.length]] as [Sign, Sign];
  });
}

/** The same rounds, with the sides swapped. */
export const reverseReplay = (rules: Rules, replay: string): string =>
  decodeReplay(rules, replay)
    .map(([first, second]) => encodeRound(rules, [second, first]))
    .join("");

export const reverseRecord = (rules: Rules, { number, sides, leads, replay }: MatchRecord): MatchRecord => ({
  number,
  sides: [sides[1], sides[0]],
  leads: leads.map((lead) => 0 - lead),
  replay: reverseReplay(rules, replay),
});

/** Follows a match's running score, to tell where the lead changed. */
export class Lead {
  #leader: Seat | undefined;

  /** Gives the seat that has just taken the lead, if any. Drawing level and going ahead again is no change. */
  follow(score: number): Seat | undefined {
    const leader = score > 0 ? 0 : 1;
    if (score === 0 || leader === this.#leader) return undefined;
    this.#leader = leader;
    return leader;
  }
}
