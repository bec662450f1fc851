import { findHabits } from "../habits/detect.ts";
import { leadBeyondLuck } from "../habits/evidence.ts";
import { type Habit, type Shift, type Situation, situationAfter } from "../habits/habit.ts";
import { anySign, type Family, shiftAfterOutcome, Tally, total } from "../habits/tally.ts";
import { obtain } from "../lookup.ts";
import { addRound, emptyScoreboard, roundsPlayed, type Score, type Scoreboard } from "../match.ts";
import { ruleLimits } from "../rules/check.ts";
import { type Outcome, payoffsOf, type Rules, type Sign } from "../rules/rules.ts";
import type { Entry, PastRound } from "./entries.ts";

export interface Results extends Score {
  readonly rounds: number;
  /** Won and lost. Left out when every win was worth one point. */
  readonly points?: Scoreboard["points"];
  /** Whether the gap in points is more than luck. */
  readonly beyondLuck: boolean;
}

/** Counts of each shift. `across` is to another sign that ties with the last, under rules that have any. */
export type Reactions = Readonly<Record<Shift, number> & { across?: number }>;

/** How the player plays under one rule set. */
export interface Style {
  readonly label: string;
  readonly rules: Rules;
  readonly signs: readonly (readonly [Sign, number])[];
  readonly after: Readonly<Record<"win" | "loss" | "tie", Reactions>>;
  readonly habits: readonly Habit[];
}

export interface Statistics extends Results {
  readonly opponents: readonly (Results & { readonly name: string })[];
  readonly styles: readonly Style[];
  readonly trend: { readonly roundsEach: number; readonly netPer100: readonly number[] };
  readonly damaged: number;
  readonly newer: number;
}

/** The player's lead in points, which is less than 0 when they are behind. */
export const leadOf = ({ wins, losses, points = [wins, losses] }: Results): number => points[0] - points[1];

/** How many games' latest rounds are kept in mind, so that games played at once aren't mixed up. */
const gamesInMind = 256;

/** One pass, in memory that doesn't grow with the number of rounds or games. */
export async function gatherStatistics(entries: AsyncIterable<Entry>): Promise<Statistics> {
  const skipped = { damaged: 0, newer: 0 };
  const overall = new Ledger();
  const ledgers = new Map<string, Ledger>();
  const tallies = new Map<string, Tally>();
  const games = new Map<string, { situation: Situation; round: number; rules?: Rules }>();
  const trend = new Trend();

  for await (const entry of entries) {
    if (typeof entry === "string") {
      skipped[entry]++;
      continue;
    }
    const { you, computer, game, round, opponent } = entry.saved;
    const { label, rules } = entry.under;
    overall.add(entry);
    obtain(ledgers, opponent, () => new Ledger()).add(entry);
    if (entry.gained !== "foul") trend.add(entry.gained);

    const last = games.get(game);
    let situation = last?.round === round - 1 && last.rules === rules ? last.situation : {};
    if (rules && you && computer) {
      obtain(tallies, label, () => new Tally(rules)).add(situation, you);
      situation = situationAfter(rules, situation, you, computer);
    }
    games.set(game, { situation, round, rules });
    if (games.size > gamesInMind) games.delete(games.keys().next().value ?? game);
  }

  return {
    ...overall.results(),
    opponents: [...ledgers].map(([name, own]) => ({ name, ...own.results() })).sort((a, b) => b.rounds - a.rounds),
    styles: [...tallies].map(([label, tally]) => styleOf(label, tally, tallies.size)),
    trend: { roundsEach: trend.spanLength, netPer100: trend.rates() },
    ...skipped,
  };
}

/** Adds up rounds, under any rules. */
class Ledger {
  #board = emptyScoreboard;
  /** How many rounds had each gain, as a share of the most that their rules allow. */
  readonly #gains = new Map<number, number>();

  add({ gained, under: { rules } }: PastRound): void {
    this.#board = addRound(this.#board, gained);
    if (gained === "foul") return;
    const share = gained / (rules ? payoffsOf(rules).highest : ruleLimits.points);
    this.#gains.set(share, (this.#gains.get(share) ?? 0) + 1);
  }

  results(): Results {
    const { score, points } = this.#board;
    const vary = points[0] + points[1] > score.wins + score.losses;
    return { rounds: roundsPlayed(score), ...score, ...(vary && { points }), beyondLuck: leadBeyondLuck(this.#gains) };
  }
}

function styleOf(label: string, tally: Tally, ruleSets: number): Style {
  const { rules } = tally;
  const times = (family: Family, like: Situation, next: Sign | Shift | undefined) =>
    total([...(tally.row(family, like)?.counts.values() ?? [])].filter((count) => count.next === next));
  const reactions = (outcome: Outcome): Reactions => {
    const count = (shift?: Shift) => times(shiftAfterOutcome, { outcome }, shift);
    return { stay: count("stay"), up: count("up"), down: count("down"), ...(rules.ties && { across: count() }) };
  };
  return {
    label,
    rules,
    signs: rules.signs.map((sign) => [sign, times(anySign, {}, sign)]),
    after: { win: reactions(1), loss: reactions(-1), tie: reactions(0) },
    habits: findHabits(tally, ruleSets),
  };
}

const mostSpans = 40;

/** Net points over time, in at most 40 spans of equal length that double as rounds are added. The last may be short. */
export class Trend {
  spanLength = 10;
  #spans: { net: number; rounds: number }[] = [];

  add(gained: number): void {
    const last = this.#spans.at(-1);
    if (last && last.rounds < this.spanLength) {
      last.net += gained;
      last.rounds++;
      return;
    }
    if (this.#spans.length === mostSpans) this.#double();
    this.#spans.push({ net: gained, rounds: 1 });
  }

  /** Net points per 100 rounds in each span, oldest first. */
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
