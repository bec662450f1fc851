import type { Random } from "../random.ts";
import type { Duel } from "./duel.ts";

/** A player's place in the draw, or the meeting of two smaller brackets. */
export type Bracket = string | Meeting;

export interface Meeting {
  readonly id: number;
  /** 1 for the earliest duels; the final has the highest. */
  readonly stage: number;
  readonly sides: readonly [Bracket, Bracket];
  /** Set once both sides have sent someone. */
  duel?: Duel;
}

/** Shuffles the players and halves them again and again. A player who meets a later stage directly has had a bye. */
export function drawBracket(players: readonly string[], random: Random): Bracket {
  const left = [...players];
  let nextId = 0;
  function draw(size: number, stage: number): Bracket {
    if (size === 1) return left.splice(random.below(left.length), 1).join("");
    const sides = [draw(Math.ceil(size / 2), stage - 1), draw(Math.floor(size / 2), stage - 1)] as const;
    return { id: nextId++, stage, sides };
  }
  return draw(players.length, Math.ceil(Math.log2(players.length)));
}

/** Each comes after those that feed it, and its place in the list is its id. */
export function meetingsOf(bracket: Bracket): Meeting[] {
  return typeof bracket === "string" ? [] : [...bracket.sides.flatMap(meetingsOf), bracket];
}

/** Who comes out of a bracket: undefined while that is open, and null when forfeits have left nobody. */
export function survivorOf(bracket: Bracket): string | null | undefined {
  if (typeof bracket === "string") return bracket;
  if (bracket.duel) return bracket.duel.ending?.goesOn;
  const [first, second] = bracket.sides.map(survivorOf);
  if (first === null) return second;
  return second === null ? first : undefined;
}

/** The players who skip the first stage. */
export function byesOf(bracket: Bracket): string[] {
  return meetingsOf(bracket).flatMap(({ stage, sides }) =>
    sides.filter((side) => typeof side === "string").filter(() => stage > 1),
  );
}
