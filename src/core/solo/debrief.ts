// What a player is told of themselves: after a game, and in their statistics.

import { counterTo, type Habit, isShift } from "../habits/habit.ts";
import type { Tally } from "../habits/tally.ts";
import { escapeFrom, findTell, type Tell } from "../habits/tell.ts";
import type { StatsText } from "../language/stats.ts";
import { wordsOf } from "../language/words.ts";
import { isWeighted, type Rules } from "../rules/rules.ts";
import { debriefFrom } from "./game.ts";
import { leadOf, type Results } from "./ledger.ts";
import { leastReplayed } from "./readability.ts";
import type { Statistics } from "./statistics.ts";

/** These opponents never look at what the player does. */
const blindOpponents = ["random", "optimal", "cycler"];

/** The habit's counts, and how sure it is. */
export function describeTell(say: StatsText, rules: Rules, tell: Tell): string {
  const habit = say.habit(tell, wordsOf(rules, say.language));
  return (tell.established ? say.tell.established : say.tell.hunch)(habit);
}

export function adviceOn(say: StatsText, rules: Rules, tell: Tell): string {
  return say.advice(tell.after, escapeFrom(rules, tell), wordsOf(rules, say.language));
}

/** A habit as JSON gives it. */
export function habitJson(say: StatsText, label: string, rules: Rules, { after, next, times, of }: Habit) {
  const counter = isShift(next)
    ? Object.fromEntries(rules.signs.map((last) => [last, counterTo(rules, next, last)]))
    : counterTo(rules, next);
  return {
    rules: label,
    after,
    next,
    times,
    of,
    counter,
    message: say.habit({ after, next, times, of }, wordsOf(rules, say.language)),
  };
}

export function tellJson(say: StatsText, label: string, rules: Rules, tell: Tell | null) {
  return (
    tell && { ...habitJson(say, label, rules, tell), established: tell.established, advice: adviceOn(say, rules, tell) }
  );
}

/** The sentences that end a long game: the tell, what it cost against this opponent, and what to do instead. */
export function debrief(say: StatsText, tally: Tally, opponent: string): string[] {
  const tell = findTell(tally);
  if (!tell) return [say.tell.none];
  const { rules } = tally;
  const cost = blindOpponents.includes(opponent)
    ? say.tell.free(opponent)
    : say.tell.cost(tell.times, tell.gained, isWeighted(rules));
  return [describeTell(say, rules, tell), cost, adviceOn(say, rules, tell)];
}

/** What matters most in the statistics, as sentences under three headings. */
export function summarise(say: StatsText, statistics: Statistics): Record<"record" | "tell" | "readability", string[]> {
  const { main, readability, beyondLuck, points } = statistics;
  const { stats } = say;
  return {
    record: [stats.total(statistics), stats.verdict(leadOf(statistics), beyondLuck, points !== undefined)],
    tell: main?.tell
      ? [describeTell(say, main.rules, main.tell), adviceOn(say, main.rules, main.tell)]
      : [statistics.rounds < debriefFrom ? say.tell.tooSoon(debriefFrom) : say.tell.none],
    readability: [
      readability
        ? `${stats.changes[readability.change]} ${stats.guessed(say.percent(readability.lately), say.percent(readability.earlier), readability.rounds)}`
        : stats.tooSoon(2 * leastReplayed),
    ],
  };
}

export function describeLead({ stats }: StatsText, results: Results): string {
  return stats.lead(Math.sign(leadOf(results)), results.beyondLuck);
}
