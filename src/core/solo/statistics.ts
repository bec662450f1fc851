import { findHabits } from "../habits/detect.ts";
import type { Habit, Shift, Situation } from "../habits/habit.ts";
import { anySign, type Family, shiftAfterOutcome, Tally, total } from "../habits/tally.ts";
import { findTell, type Tell } from "../habits/tell.ts";
import { shortMenu } from "../language/answer.ts";
import { obtain } from "../lookup.ts";
import type { Outcome, Rules, Sign } from "../rules/rules.ts";
import type { Entries } from "./entries.ts";
import { debriefFrom } from "./game.ts";
import { emptyLedger, enterRound, type Ledger, type Results, resultsOf } from "./ledger.ts";
import { mostReplayed, type Readability, readabilityOf } from "./readability.ts";

/** Counts of each shift. `across` is to another sign that ties with the last, under rules that have any. */
export type Reactions = Readonly<Record<Shift, number> & { across?: number }>;

/** How the player plays under one rule set. */
export interface Style {
  readonly label: string;
  readonly rules: Rules;
  readonly signs: readonly (readonly [Sign, number])[];
  readonly after: Readonly<Record<"win" | "loss" | "tie", Reactions>>;
  readonly habits: readonly Habit[];
  readonly rounds: number;
  /** Null when there is none, or too few rounds to look for one. */
  readonly tell: Tell | null;
}

export interface Statistics extends Results {
  readonly opponents: readonly (Results & { readonly name: string })[];
  readonly styles: readonly Style[];
  /** The one of `styles` with the most rounds, which `readability` is about. */
  readonly main: Style | undefined;
  readonly readability: Readability | null;
  readonly trend: { readonly roundsEach: number; readonly netPer100: readonly number[] };
  readonly damaged: number;
  readonly newer: number;
}

/** How many games' latest rounds are kept in mind, so that games played at once aren't mixed up. */
const gamesInMind = 256;

/** One pass, in memory that doesn't grow with the number of rounds or games. */
export async function gatherStatistics(entries: Entries): Promise<Statistics> {
  const skipped = { damaged: 0, newer: 0 };
  let overall = emptyLedger;
  const ledgers = new Map<string, Ledger>();
  const tallies = new Map<string, { tally: Tally; latest: [Sign, Sign][] }>();
  const games = new Map<string, { situation: Situation; round: number; rules?: Rules }>();
  const trend = new Trend();

  for await (const entry of entries) {
    if (typeof entry === "string") {
      skipped[entry]++;
      continue;
    }
    const { you, computer, game, round, opponent } = entry.saved;
    const { label, rules } = entry.under;
    overall = enterRound(overall, entry);
    ledgers.set(opponent, enterRound(ledgers.get(opponent) ?? emptyLedger, entry));
    if (entry.gained !== "foul") trend.add(entry.gained);

    const last = games.get(game);
    let situation = last?.round === round - 1 && last.rules === rules ? last.situation : {};
    if (rules && you && computer) {
      const { tally, latest } = obtain(tallies, label, () => ({ tally: new Tally(rules), latest: [] }));
      situation = tally.add(situation, you, computer);
      if (latest.push([you, computer]) > 4 * mostReplayed) latest.splice(0, 2 * mostReplayed);
    }
    games.set(game, { situation, round, rules });
    if (games.size > gamesInMind) games.delete(games.keys().next().value ?? game);
  }

  const styles = [...tallies].map(([label, { tally }]) => styleOf(label, tally, tallies.size));
  const [main] = styles.toSorted((a, b) => b.rounds - a.rounds);
  return {
    ...resultsOf(overall),
    opponents: [...ledgers].map(([name, own]) => ({ name, ...resultsOf(own) })).sort((a, b) => b.rounds - a.rounds),
    styles,
    main,
    readability: main ? readabilityOf(main.rules, tallies.get(main.label)?.latest ?? []) : null,
    trend: { roundsEach: trend.spanLength, netPer100: trend.rates() },
    ...skipped,
  };
}

function styleOf(label: string, tally: Tally, ruleSets: number): Style {
  const { rules } = tally;
  const times = (family: Family, like: Situation, next: Sign | Shift | undefined) =>
    total([...(tally.row(family, like)?.counts.values() ?? [])].filter((count) => count.next === next));
  const reactions = (outcome: Outcome): Reactions => {
    const count = (shift?: Shift) => times(shiftAfterOutcome, { outcome }, shift);
    return { stay: count("stay"), up: count("up"), down: count("down"), ...(rules.ties && { across: count() }) };
  };
  const rounds = total([...(tally.row(anySign, {})?.counts.values() ?? [])]);
  return {
    label,
    rounds,
    tell: rounds < debriefFrom ? null : findTell(tally, ruleSets),
    rules,
    signs: rules.signs.map((sign) => [sign, times(anySign, {}, sign)]),
    after: { win: reactions(1), loss: reactions(-1), tie: reactions(0) },
    habits: findHabits(tally, ruleSets),
  };
}

/** A sign that was never played is left out of a long menu, and of a few rounds. */
export const signsWorthShowing = ({ signs, rounds }: Style): Style["signs"] =>
  signs.filter(([, count]) => count > 0 || (signs.length <= shortMenu && rounds >= debriefFrom));

/** The counts of shifts after each outcome that has any, once there are enough rounds for them to mean something. */
export function reactionsWorthShowing({ after, rounds }: Style) {
  return (["win", "loss", "tie"] as const)
    .map((outcome) => [outcome, Object.entries(after[outcome]) as [keyof Reactions, number][]] as const)
    .filter(([, counts]) => rounds >= debriefFrom && counts.some(([, count]) => count > 0));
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
