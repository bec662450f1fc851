import { judge, type Outcome, type Rules, type Sign } from "../rules/rules.ts";

/** What had just happened, from the player's side. A field left out is unknown, or beside the point. */
export interface Situation {
  readonly outcome?: Outcome;
  readonly played?: Sign;
  /** The opponent's sign. */
  readonly faced?: Sign;
  /** The player's sign in the round before that. */
  readonly before?: Sign;
}

/** The situation that a round leaves. Before a game's first round it is `{}`. */
export function situationAfter(rules: Rules, previous: Situation, played: Sign, faced: Sign): Situation {
  return { outcome: judge(rules, played, faced), played, faced, before: previous.played };
}

/** A move measured from the player's own last sign: the same one, one that beats it, or one that it beats. */
export type Shift = "stay" | "up" | "down";

export const shifts: readonly Shift[] = ["stay", "up", "down"];

export function isShift(next: Sign | Shift): next is Shift {
  return shifts.includes(next as Shift);
}

export function shiftBetween(rules: Rules, last: Sign, next: Sign): Shift {
  if (next === last) return "stay";
  return judge(rules, next, last) === 1 ? "up" : "down";
}

/** In this situation, the player did this `times` out of `of`. */
export interface Habit {
  readonly after: Situation;
  readonly next: Sign | Shift;
  readonly times: number;
  readonly of: number;
}

/** The signs that `next` stands for when the player's last sign was `last`. */
export function signsMeant(rules: Rules, next: Sign | Shift, last: Sign | undefined): Sign[] {
  return rules.signs.filter((sign) => sign === next || (last && shiftBetween(rules, last, sign) === next));
}

/** The sign that does best against a habit when the player's last sign was `last`. */
export function counterTo(rules: Rules, next: Sign | Shift, last?: Sign): Sign {
  const gain = (reply: Sign) => signsMeant(rules, next, last).reduce((sum, sign) => sum + judge(rules, reply, sign), 0);
  return rules.signs.reduce((best, reply) => (gain(reply) > gain(best) ? reply : best));
}

/** What the reader expected of the player, and the best reason that it can truthfully give. */
export type Reading = { readonly expected: Sign } & (
  | { readonly basis: "habit"; readonly habit: Habit }
  | { readonly basis: "people" | "guess" }
);
