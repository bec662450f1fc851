// One match between bots, round by round, as text or as JSON.
import { signedWhole } from "../core/arena/estimate.ts";
import { entrantsOf, type Plan } from "../core/arena/plan.ts";
import { Lead, type MatchRecord, returnOf } from "../core/arena/record.ts";
import { forfeitSentence, noteMessage } from "../core/arena/wording.ts";
import type { ArenaText } from "../core/language/arena.ts";
import { printable, toJson } from "../core/language/text.ts";
import { wordsOf } from "../core/language/words.ts";
import type { Round } from "../core/match.ts";
import type { Seat } from "../core/rules/rules.ts";
import { type Streams, widthOf, wrap } from "./display.ts";

const seats = [0, 1] as const;
const letters = ["a", "b"] as const;

export class MatchView {
  readonly #say: ArenaText;
  readonly #streams: Streams;
  readonly #plan: Plan;
  readonly #isJson: boolean;
  readonly #names: readonly [string, string];
  readonly #widths: readonly number[];
  readonly #lead = new Lead();
  /** The rounds in which a side took the lead: how many, and the last. */
  #leads = { count: 0, round: 0 };
  #rounds = 0;
  #logs: [string, string] = ["", ""];

  constructor(say: ArenaText, streams: Streams, plan: Plan, number: number, isJson: boolean) {
    const { rules, rounds, seed } = plan;
    const [a, b] = entrantsOf(plan, seats).map(({ name }) => printable(name)) as [string, string];
    [this.#say, this.#streams, this.#plan, this.#isJson] = [say, streams, plan, isJson];
    this.#names = a === b ? [`${a} (A)`, `${b} (B)`] : [a, b];
    const signs = rules.signs.map(wordsOf(rules, say.language).name);
    const headings = [say.explorer.round, "A", "B", say.explorer.score];
    const columns = [[`${rounds}`], signs, signs, [`+${100 * rounds}`.slice(0, -1)]];
    this.#widths = columns.map((cells, index) => Math.max(...[...cells, headings[index] ?? ""].map(widthOf)));
    if (isJson) return;
    const { output, display } = streams;
    output.print(
      ...this.#prose(printable(say.match.terms(number, rounds, rules.name, seed))),
      `A  ${a}`,
      `B  ${b}`,
      "",
    );
    output.print(display.colours.bold(this.#row(headings)));
  }

  /** It is shown with the round that the bot is choosing for. */
  log(seat: Seat, text: string): void {
    this.#logs[seat] += text;
  }

  round({ signs, points, outcome }: Round): void {
    const [say, { output, display }] = [this.#say, this.#streams];
    const [round, score, [a, b]] = [++this.#rounds, points[0] - points[1], signs ?? ["", ""]];
    const leader = this.#lead.follow(score);
    if (leader !== undefined) this.#leads = { count: this.#leads.count + 1, round };
    if (this.#isJson) {
      const takesLead = leader === undefined ? null : letters[leader];
      output.print(toJson({ event: "round", round, a, b, score, takesLead, logs: this.#takeLogs() }));
      return;
    }
    const { name } = wordsOf(this.#plan.rules, say.language);
    const row = this.#row(
      [`${round}`, name(a), name(b), signedWhole(score)],
      outcome === 1 ? 1 : outcome === -1 ? 2 : undefined,
    );
    const change =
      leader === undefined ? "" : `  ${display.colours.yellow(say.explorer.takesLead(letters[leader].toUpperCase()))}`;
    output.print(row + change, ...this.#logLines());
  }

  end(record: MatchRecord): void {
    const [say, { output, display }] = [this.#say, this.#streams];
    const { rules, rounds, seed } = this.#plan;
    const entrants = entrantsOf(this.#plan, seats);
    const returns = seats.map((seat) => returnOf(record, rules, seat, rounds));
    const forfeits = seats.flatMap((seat) => {
      const { forfeit } = record.sides[seat];
      return forfeit ? { seat, forfeit } : [];
    });
    const notes = seats.flatMap((seat) =>
      [...(entrants[seat].notes ?? []), ...record.sides[seat].notes].map((note) => ({
        bot: entrants[seat].name,
        message: noteMessage(say, note),
      })),
    );
    const finished = this.#rounds === rounds || forfeits.length > 0;
    if (this.#isJson) {
      const [result, returnOfB] = returns;
      const failures = forfeits.map(({ seat, forfeit }) => ({ side: letters[seat], ...forfeit }));
      const final = { return: result, returnOfB, finished, seed, number: record.number, forfeits: failures, notes };
      output.print(toJson({ event: "final", ...final, logs: this.#takeLogs() }));
      return;
    }
    const { count, round } = this.#leads;
    const sentences = [
      ...(finished ? [] : [say.match.interrupted]),
      ...seats.map((seat) =>
        say.match.result(this.#names[seat], signedWhole(returns[seat] ?? 0), record.sides[seat].roundsWon),
      ),
      count > 1 ? say.match.leadChanges(count - 1, round) : count ? say.match.ledThroughout(round) : say.match.neverLed,
      ...notes.map(({ bot, message }) => say.because(printable(bot), message)),
    ];
    const failures = forfeits.flatMap(({ seat, forfeit }) =>
      this.#prose(forfeitSentence(say, rules, this.#names[seat], forfeit)),
    );
    for (const line of this.#logLines()) output.print(line);
    output.print("", ...failures.map(display.colours.red), ...sentences.flatMap((sentence) => this.#prose(sentence)));
  }

  #prose(text: string): string[] {
    return wrap(text, this.#streams.display.columns);
  }

  /** The cell at `winner` stands out. */
  #row(cells: readonly string[], winner?: number): string {
    const padded = cells.map((cell, index) => {
      const padding = " ".repeat(Math.max(0, (this.#widths[index] ?? 0) - widthOf(cell)));
      const shown = index === winner ? this.#streams.display.colours.green(cell) : cell;
      return index % 3 ? shown + padding : padding + shown;
    });
    return padded.join("  ");
  }

  #takeLogs(): { a: string; b: string } {
    const [a, b] = this.#logs;
    this.#logs = ["", ""];
    return { a, b };
  }

  #logLines(): string[] {
    const indent = " ".repeat((this.#widths[0] ?? 0) + 2);
    return Object.entries(this.#takeLogs()).flatMap(([letter, log]) =>
      (log.replaceAll("\t", "  ").match(/[^\r\n]+/g) ?? []).map((line) =>
        this.#streams.display.colours.dim(`${indent}${letter.toUpperCase()} | ${printable(line)}`),
      ),
    );
  }
}
