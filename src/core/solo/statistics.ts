import { findHabits } from "../habits/detect.ts";
import { leadBeyondLuck } from "../habits/evidence.ts";
import { type Habit, type Shift, type Situation, shifts, situationAfter } from "../habits/habit.ts";
import { Tally, total } from "../habits/tally.ts";
import { addRound, noScore, roundsPlayed, type Score } from "../match.ts";
import { type Outcome, type Rules, ruleSets, type Sign } from "../rules/rules.ts";
import { type Entry, outcomeOf } from "./entries.ts";

export interface Results extends Score {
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

export interface Statistics extends Results {
  readonly opponents: readonly (Results & { readonly name: string })[];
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
    ...resultsOf(score),
    opponents: [...scores].map(([name, own]) => ({ name, ...resultsOf(own) })).sort((a, b) => b.rounds - a.rounds),
    styles: [...tallies.values()].map(styleOf),
    trend: { roundsEach: trend.spanLength, netPer100: trend.rates() },
    ...skipped,
  };
}

function resultsOf(score: Score): Results {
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

const mostSpans = 40;

/** Net wins over time, in at most 40 spans of equal length that double as rounds are added. The last may be short. */
export class Trend {
  spanLength = 10;
  #spans: { net: number; rounds: number }[] = [];

  add(outcome: Outcome): void {
    const last = this.#spans.at(-1);
    if (last && last.rounds < this.spanLength) {
      last.net += outcome;
      last.rounds++;
      return;
    }
    if (this.#spans.length === mostSpans) this.#double();
    this.#spans.push({ net: outcome, rounds: 1 });
  }

  /** Net wins per 100 rounds in each span, oldest first. */
  rates(): number[] {
    return this.#spans.map(({ net, rounds }) => Math.round((100 * net) / rounds));
  }

  #double(): void {
    this.spanLength *= 2;
    this.#spans = this.#spans.flatMap((span, index, spans) =>
      index % 2 ? [] : { net: span.net + (spans[index + 1]?.net ?? 0), rounds: this.spanLength },
    );
  }
}
