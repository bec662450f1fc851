import { judge, type Outcome, type Rules, type Sign } from "../../engine/rules/rules.ts";

/** What had just happened, from the player's side. A field is left out if it is unknown or doesn't matter. */
export interface Situation {
  readonly outcome?: Outcome;
  readonly played?: Sign;
  /** The opponent's sign. */
  readonly faced?: Sign;
  /** The player's sign in the round before that. */
  readonly before?: Sign;
  /** How the player moved from that sign to `played`. */
  readonly shift?: Shift;
}

/** The situation after a round. Before a game's first round it is `{}`. */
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

/** A move measured from an earlier sign: the same sign, one that beats it, or one that it beats. */
export type Shift = "stay" | "up" | "down";

export const shifts: readonly Shift[] = ["stay", "up", "down"];

export function isShift(next: Sign): next is Shift {
  return shifts.includes(next as Shift);
}

/** Undefined when `next` is a different sign that ties with `last`. */
export function shiftBetween(rules: Rules, last: Sign, next: Sign): Shift | undefined {
  if (next === last) return "stay";
  const outcome = judge(rules, next, last);
  if (outcome === 0) return undefined;
  return outcome === 1 ? "up" : "down";
}

/** What a player does in a situation: a sign, or a shift. */
export type HabitResponse = Sign | Shift;

/** In the situation `after`, the player responded with `next`, `times` out of `of`. */
export interface Habit {
  readonly after: Situation;
  readonly next: HabitResponse;
  /** Present if `next` is a shift from the opponent's last sign. Otherwise a shift is from the player's own. */
  readonly from?: "faced";
  /** Present if the habit is not to respond with `next`. `times` is then how seldom the player did. */
  readonly avoids?: true;
  /** Present if answering the opponent always took the player round in a circle, so that either could be their rule. */
  readonly isAlsoCircle?: true;
  readonly times: number;
  readonly of: number;
}

/** In how many rounds the player kept to the habit. */
export const timesKept = ({ avoids, times, of }: Habit): number => (avoids ? of - times : times);

/** The signs that `next` stands for. A shift is measured from the sign `last`. */
export function signsMeant(rules: Rules, next: HabitResponse, last: Sign | undefined): Sign[] {
  if (!isShift(next)) return [next];
  return rules.signs.filter((sign) => last && shiftBetween(rules, last, sign) === next);
}

/** The signs that a player who keeps to the habit may play now. */
export function signsExpected(rules: Rules, { next, from, avoids }: Habit, now: Situation): Sign[] {
  const meant = signsMeant(rules, next, now[from ?? "played"]);
  return avoids ? rules.signs.filter((sign) => !meant.includes(sign)) : meant;
}

/** Whether the rules have just three signs, each of which beats one other, as the classic rules do. */
export const isCircular = (rules: Rules): boolean =>
  rules.signs.length === 3 && rules.signs.every((sign) => signsMeant(rules, "up", sign).length === 1);

/** The three signs in order, if the habit is to go round them in a circle. Otherwise none. */
export function circleOf(rules: Rules, { after, next, from, avoids }: Habit): Sign[] {
  const keepsGoing = Object.keys(after).length === 0 || after.shift === next;
  const isTurning = (next === "up" || next === "down") && !from && !avoids;
  if (!isTurning || !keepsGoing || !isCircular(rules)) return [];
  const [first] = rules.signs;
  const [second] = signsMeant(rules, next, first);
  return [first, ...signsMeant(rules, next, first), ...signsMeant(rules, next, second)];
}

/** What the reader expected of the player, and the best reason that it can truthfully give. */
export type Reading = { readonly expected: Sign } & (
  | { readonly basis: "habit"; readonly habit: Habit }
  | {
      readonly basis: "people" | "guess";
      /** A pattern that points to the expected sign, but may yet be chance. */
      readonly hunch?: Habit;
    }
);
