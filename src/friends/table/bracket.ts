import type { Random } from "../../engine/random.ts";
import type { Duel } from "./duel.ts";

/** A knockout's tree: a player's name, or a pairing of two smaller brackets. */
export type Bracket = string | Pairing;

export interface Pairing {
  readonly id: number;
  /** 1 for the earliest duels; the final has the highest. */
  readonly stage: number;
  readonly branches: readonly [Bracket, Bracket];
  /** Set once both of its players are known. */
  duel?: Duel;
}

/** Shuffles the players and halves them again and again. A player who meets a later stage directly has had a bye. */
export function drawBracket(players: readonly string[], random: Random): Bracket {
  const left = [...players];
  let nextId = 0;
  function draw(size: number, stage: number): Bracket {
    if (size === 1) {
      const [player = ""] = left.splice(random.below(left.length), 1);
      return player;
    }
    const branches = [draw(Math.ceil(size / 2), stage - 1), draw(Math.floor(size / 2), stage - 1)] as const;
    return { id: nextId++, stage, branches };
  }
  return draw(players.length, Math.ceil(Math.log2(players.length)));
}

/** All of a bracket's pairings, each after those that feed it. In a whole bracket, a pairing's id is its index here. */
export function pairingsOf(bracket: Bracket): Pairing[] {
  return typeof bracket === "string" ? [] : [...bracket.branches.flatMap(pairingsOf), bracket];
}

/** Who comes out of a bracket: undefined while that is open, and null when forfeits have left nobody. */
export function survivorOf(bracket: Bracket): string | null | undefined {
  if (typeof bracket === "string") return bracket;
  if (bracket.duel) return bracket.duel.ending?.goesOn;
  const [first, second] = bracket.branches.map(survivorOf);
  if (first === null) return second;
  return second === null ? first : undefined;
}

export const isDecided = (bracket: Bracket): boolean => survivorOf(bracket) !== undefined;

/** The players who skip the first stage. */
export function byesOf(bracket: Bracket): string[] {
  const later = pairingsOf(bracket).filter(({ stage }) => stage > 1);
  return later.flatMap(({ branches }) => branches.filter((branch) => typeof branch === "string"));
}

export const unfinishedDuels = (pairings: readonly Pairing[]): Duel[] =>
  pairings.flatMap(({ duel }) => (duel && !duel.ending ? duel : []));
