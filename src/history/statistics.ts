import { findHabits } from "../habits/detect.ts";
import { leadBeyondLuck } from "../habits/evidence.ts";
import { type Habit, type Shift, type Situation, shifts, situationAfter } from "../habits/habit.ts";
import { Tally, total } from "../habits/tally.ts";
import { Trend } from "../habits/trend.ts";
import { addRound, noScore, roundsPlayed, type Score } from "../match/score.ts";
import { type Rules, ruleSets } from "../rules/rule-sets.ts";
import type { Outcome, Sign } from "../rules/vocabulary.ts";
import { type Entry, outcomeOf } from "./load.ts";

export interface Standing extends Score {
  readonly rounds: number;
  /** Whether the gap between wins and losses is more than luck. */
  readonly beyondLuck: boolean;
}

/** How the player plays under one rule set. */
export interface Style {
  readonly rules: Rules;
  readonly signs: readonly (readonly [Sign, number])[];
  readonly after: Readonly<Record<"win" | "loss" | "tie", Readonly<Record<Shift, number>>>>;
  readonly habits: readonly Habit[];
}

export interface Statistics extends Standing {
  readonly opponents: readonly (Standing & { readonly name: string })[];
  readonly styles: readonly Style[];
  readonly trend: { readonly roundsEach: number; readonly netPer100: readonly number[] };
  readonly damaged: number;
  readonly newer: number;
}

/** How many games' latest rounds are kept in mind, so that games played at once aren't mixed up. */
const gamesInMind = 256;

/** One pass, in memory that doesn't grow with the number of rounds or games. */
export async function gatherStatistics(entries: AsyncIterable<Entry>): Promise<Statistics> {
  const skipped = { damaged: 0, newer: 0 };
  const scores = new Map<string, Score>();
  const tallies = new Map<Rules, Tally>();
  const games = new Map<string, { situation: Situation; round: number }>();
  const trend = new Trend();
  let score = noScore;

  for await (const entry of entries) {
    if (typeof entry === "string") {
      skipped[entry]++;
      continue;
    }
    const { you, computer, game, round, opponent } = entry;
    const rules = ruleSets[entry.rules];
    const outcome = outcomeOf(entry);
    score = addRound(score, outcome);
    scores.set(opponent, addRound(scores.get(opponent) ?? noScore, outcome));
    if (outcome !== "foul") trend.add(outcome);

    const last = games.get(game);
    let situation = last?.round === round - 1 ? last.situation : {};
    if (you && computer) {
      const tally = tallies.get(rules) ?? new Tally(rules);
      tallies.set(rules, tally);
      tally.add(situation, you);
      situation = situationAfter(rules, situation, you, computer);
    }
    games.set(game, { situation, round });
    if (games.size > gamesInMind) games.delete(games.keys().next().value ?? game);
  }

  return {
    ...standingOf(score),
    opponents: [...scores].map(([name, own]) => ({ name, ...standingOf(own) })).sort((a, b) => b.rounds - a.rounds),
    styles: [...tallies.values()].map(styleOf),
    trend: { roundsEach: trend.spanLength, netPer100: trend.rates() },
    ...skipped,
  };
}

function standingOf(score: Score): Standing {
  return { rounds: roundsPlayed(score), ...score, beyondLuck: leadBeyondLuck(score.wins, score.losses) };
}

function styleOf(tally: Tally): Style {
  const shiftsAfter = (outcome: Outcome) => {
    const counts = shifts.map((shift) => [
      shift,
      total(tally.cells({ outcome }).filter((cell) => cell.shift === shift)),
    ]);
    return Object.fromEntries(counts) as Record<Shift, number>;
  };
  return {
    rules: tally.rules,
    signs: tally.rules.signs.map((sign) => [sign, total(tally.cells().filter((cell) => cell.sign === sign))]),
    after: { win: shiftsAfter(1), loss: shiftsAfter(-1), tie: shiftsAfter(0) },
    habits: findHabits(tally),
  };
}
