import { gain, judge, type Outcome, type Rules, type Sign } from "../rules/rules.ts";

/** What had just happened, from the player's side. A field left out is unknown, or beside the point. */
export interface Situation<S extends Sign = Sign> {
  readonly outcome?: Outcome;
  readonly played?: S;
  /** The opponent's sign. */
  readonly faced?: S;
  /** The player's sign in the round before that. */
  readonly before?: S;
  /** How the player moved from that sign to `played`. */
  readonly shift?: Shift;
}

/** The situation that a round leaves. Before a game's first round it is `{}`. */
export function situationAfter(rules: Rules, previous: Situation, played: Sign, faced: Sign): Situation {
  const before = previous.played;
  return {
    outcome: judge(rules, played, faced),
    played,
    faced,
    before,
    shift: before ? shiftBetween(rules, before, played) : undefined,
  };
}

/** A move measured from the player's own last sign: the same one, one that beats it, or one that it beats. */
export type Shift = "stay" | "up" | "down";

export const shifts: readonly Shift[] = ["stay", "up", "down"];

export function isShift(next: Sign): next is Shift {
  return shifts.includes(next as Shift);
}

/** Undefined for another sign that ties with the last. */
export function shiftBetween(rules: Rules, last: Sign, next: Sign): Shift | undefined {
  if (next === last) return "stay";
  return ({ 1: "up", [-1]: "down", 0: undefined } as const)[judge(rules, next, last)];
}

/** In this situation, the player did this `times` out of `of`. */
export interface Habit<S extends Sign = Sign> {
  readonly after: Situation<S>;
  readonly next: S | Shift;
  readonly times: number;
  readonly of: number;
}

/** The signs that `next` stands for when the player's last sign was `last`. */
export function signsMeant(rules: Rules, next: Sign | Shift, last: Sign | undefined): Sign[] {
  if (!isShift(next)) return [next];
  return rules.signs.filter((sign) => last && shiftBetween(rules, last, sign) === next);
}

/** The sign that does best against a habit when the player's last sign was `last`, or null if none gains by it. */
export function counterTo(rules: Rules, next: Sign | Shift, last?: Sign): Sign | null {
  const meant = signsMeant(rules, next, last);
  const gains = rules.signs.map((reply) => meant.reduce((sum, sign) => sum + gain(rules, reply, sign), 0));
  const most = Math.max(...gains);
  return (most > 0 && rules.signs[gains.indexOf(most)]) || null;
}

/** What the reader expected of the player, and the best reason that it can truthfully give. */
export type Reading<S extends Sign = Sign> = { readonly expected: S } & (
  | { readonly basis: "habit"; readonly habit: Habit<S> }
  | {
      readonly basis: "people" | "guess";
      /** A pattern that points to the expected sign, but may yet be chance. */
      readonly hunch?: Habit<S>;
    }
);
