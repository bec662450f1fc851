// Why a bot loses: its largest losses, and then its own habits.
import { countGame, countsKeeping, HabitCounts, roundsIn, totalTimes } from "../bots/habits/counts.ts";
import { chanceIn, findHabits } from "../bots/habits/detect.ts";
import { type Habit, timesKept } from "../bots/habits/habit.ts";
import { wordsOf } from "../engine/language/words.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { printable } from "../engine/strings.ts";
import { decodeReplay } from "./match-record.ts";
import { signed } from "./numbers.ts";
import type { HeadToHead, RankedEntrant } from "./report.ts";
import type { ArenaText } from "./text/arena.ts";

const opponentsShown = 3;
const habitsShown = 2;
const fewestOpponents = 3;
/** The most rounds that are counted for one bot, shared equally among its opponents, so that a large class stays quick. */
const maxRoundsCounted = 100_000;

/** A sentence for each of the strongest few habits, or one to say that none stands out. */
export function describeHabits(say: ArenaText, rules: Rules, habits: readonly Habit[]): string[] {
  const words = wordsOf(rules, say.language);
  const sentences = habits.slice(0, habitsShown).map((habit) => say.habit(habit, words, "bot"));
  return sentences.length > 0 ? sentences : [say.habits.none];
}

/** Whether it kept to the habit against one opponent at least half as far beyond chance as it did against them all. */
function isKeptAgainst(one: HabitCounts, habit: Habit): boolean {
  const row = one.rowOf(habit);
  if (!row) return true;
  const of = roundsIn(row);
  const chance = chanceIn(one.rules, row, { ...habit, of });
  return totalTimes(countsKeeping(row, habit)) / of >= (chance + timesKept(habit) / habit.of) / 2;
}

/**
 * The habits that a bot kept to against every opponent, so that a side effect of some of them isn't taken for its rule.
 * It counts the first match with each. The worst ones would be a biased sample, in which bad luck looks like a habit.
 * Undefined if there were too few opponents to tell.
 */
function habitsOf(rules: Rules, heads: readonly HeadToHead[]): Habit[] | undefined {
  const games = heads
    .filter(({ totals }) => totals.first?.replay)
    .map(({ totals, seat }) => {
      const rounds = decodeReplay(rules, totals.first?.replay.slice(0, maxRoundsCounted / heads.length) ?? "");
      return seat === 0 ? rounds : rounds.map(([first, second]) => [second, first] as const);
    });
  if (games.length < fewestOpponents) return undefined;
  const all = new HabitCounts(rules);
  for (const game of games) all.addGame(game);
  const each = games.map((game) => countGame(rules, game));
  return findHabits(all, 1, (habit) => each.every((one) => isKeptAgainst(one, habit)));
}

function describeLoss(say: ArenaText, { opponent, mean, interval, side }: HeadToHead): string {
  const couldBeLuck = (interval?.[1] ?? mean) >= 0;
  const remark = side.forfeits.size > 0 ? say.habits.forfeited : couldBeLuck && say.habits.couldBeLuck;
  return say.habits.loss(printable(opponent.name), signed(say, mean), remark ? `, ${remark}` : "");
}

/** A sentence for its largest losses, and then its habits. It needs the matches' replays. */
export function whyItLoses(say: ArenaText, rules: Rules, { opponents }: RankedEntrant): string[] {
  const heads = [...opponents.values()];
  const losses = heads.filter(({ mean }) => mean < 0).slice(0, opponentsShown);
  const habits = habitsOf(rules, heads);
  return [
    losses.length > 0 ? say.habits.losses(losses.map((head) => describeLoss(say, head))) : say.habits.unbeaten,
    ...(habits ? describeHabits(say, rules, habits) : [say.habits.tooFewOpponents]),
    ...(habits?.length ? [say.habits.key] : []),
  ];
}
