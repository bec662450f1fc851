import { judge, type Outcome, type Rules, type Sign } from "../../engine/rules/rules.ts";

/** What had just happened, from the player's side. A field left out is unknown, or beside the point. */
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

/** Undefined when `next` is a different sign that ties with `last`. */
export function shiftBetween(rules: Rules, last: Sign, next: Sign): Shift | undefined {
  if (next === last) return "stay";
  const outcome = judge(rules, next, last);
  if (outcome === 0) return undefined;
  return outcome === 1 ? "up" : "down";
}

/** What a player does in a situation: a sign, or a shift from their last sign. */
export type HabitResponse = Sign | Shift;

/** In the situation `after`, the player responded with `next`, `times` out of `of`. */
export interface Habit {
  readonly after: Situation;
  readonly next: HabitResponse;
  readonly times: number;
  readonly of: number;
}

/** The signs that `next` stands for when the player's last sign was `last`. */
export function signsMeant(rules: Rules, next: HabitResponse, last: Sign | undefined): Sign[] {
  if (!isShift(next)) return [next];
  return rules.signs.filter((sign) => last && shiftBetween(rules, last, sign) === next);
}

/** Every pair of a sign and the one after it that makes this shift. Those with a sign that isn't worth playing come last. */
export function pairsMaking(rules: Rules, shift: Shift): [from: Sign, to: Sign][] {
  const pairs = rules.signs.flatMap((from) => signsMeant(rules, shift, from).map((to): [Sign, Sign] => [from, to]));
  const poorSigns = (pair: Sign[]) => pair.filter((sign) => rules.mix?.[sign] === 0).length;
  return pairs.sort((a, b) => poorSigns(a) - poorSigns(b));
}

/** The circle that a habit of always making one shift goes round. Empty unless it is such a habit, and the rules have three signs. */
export function circleOf(rules: Rules, { after, next }: Habit): Sign[] {
  const keepsGoing = Object.keys(after).length === 0 || after.shift === next;
  if (!isShift(next) || next === "stay" || !keepsGoing || rules.signs.length > 3) return [];
  const circle = exampleOfShifts(rules, next, next);
  return circle[0] && shiftBetween(rules, circle[2] ?? "", circle[0]) === next ? circle : [];
}

/** Three signs in a row that make one shift and then another. It goes back to the first sign if that fits. */
export function exampleOfShifts(rules: Rules, first: Shift, second: Shift): Sign[] {
  for (const [from, to] of pairsMaking(rules, first)) {
    const thirds = signsMeant(rules, second, to);
    const third = thirds.includes(from) ? from : thirds[0];
    if (third) return [from, to, third];
  }
  return [];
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
