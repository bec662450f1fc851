// Why a bot loses: what it keeps doing, in its worst match against each opponent that beats it.
import { countGame } from "../bots/habits/counts.ts";
import { findHabits } from "../bots/habits/detect.ts";
import type { Habit } from "../bots/habits/habit.ts";
import { wordsOf } from "../engine/language/words.ts";
import { otherSeat, type Rules } from "../engine/rules/rules.ts";
import { printable } from "../engine/strings.ts";
import { decodeReplay } from "./match-record.ts";
import { signed } from "./numbers.ts";
import type { HeadToHead, RankedEntrant } from "./report.ts";
import type { ArenaText } from "./text/arena.ts";

const opponentsShown = 3;
const habitsShown = 2;

/** The strongest few, or that none stands out. */
export function describeHabits(say: ArenaText, rules: Rules, habits: readonly Habit[]): string[] {
  const words = wordsOf(rules, say.language);
  const sentences = habits.slice(0, habitsShown).map((habit) => say.habit(habit, words, "bot"));
  return sentences.length > 0 ? sentences : [say.habits.none];
}

function habitsAgainst(rules: Rules, { worst, seat }: HeadToHead): Habit[] {
  const rounds = decodeReplay(rules, worst.record.replay);
  return findHabits(countGame(rules, seat === 0 ? rounds : rounds.map(([first, second]) => [second, first])));
}

/** Whether it lost by its own forfeit or, in matches that were played out, by more than chance would explain. */
export function isClearLoss({ mean, interval, side, totals, seat }: HeadToHead): boolean {
  if (side.forfeits.size > 0) return mean < 0;
  return (interval?.[1] ?? mean) < 0 && totals.sides[otherSeat(seat)].forfeits.size === 0;
}

/** A sentence or two for each of the opponents that beat it most. It needs the matches' replays. */
export function whyItLoses(say: ArenaText, rules: Rules, { opponents }: RankedEntrant): string[] {
  const beatenBy = [...opponents.values()].filter(isClearLoss).slice(0, opponentsShown);
  if (beatenBy.length === 0) return [say.habits.unbeaten];
  return beatenBy.map((head) => {
    const against = say.habits.against(printable(head.opponent.name), signed(say, head.mean));
    const habits = habitsAgainst(rules, head);
    const forfeited = head.worst.record.sides[head.seat].forfeit ? [say.habits.forfeited] : [];
    const found = habits.length > 0 || forfeited.length === 0 ? describeHabits(say, rules, habits) : [];
    return [against, ...forfeited, ...found].join(" ");
  });
}
