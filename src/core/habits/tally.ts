import { obtain } from "../lookup.ts";
import { gain, type Rules, type Sign } from "../rules/rules.ts";
import { type Shift, type Situation, shiftBetween, situationAfter } from "./habit.ts";

/** A kind of habit: what it depends on, and whether it names a sign or a shift. */
export interface Family {
  readonly fields: readonly (keyof Situation)[];
  readonly response: "sign" | "shift";
}

export const anySign: Family = { fields: [], response: "sign" };
export const anyShift: Family = { fields: [], response: "shift" };
export const shiftAfterOutcome: Family = { fields: ["outcome"], response: "shift" };
const signAfterTwo: Family = { fields: ["before", "played"], response: "sign" };

export const families: readonly Family[] = [
  anySign,
  anyShift,
  shiftAfterOutcome,
  { fields: ["shift"], response: "shift" },
  { fields: ["played"], response: "sign" },
  { fields: ["faced"], response: "sign" },
  { fields: ["outcome", "played"], response: "sign" },
  signAfterTwo,
];

/** With more signs than this, nobody plays long enough to repeat a pair of them, so pairs aren't counted. */
const mostSignsForPairs = 16;
const mostCells = 20_000;

/** One family's view of one situation. */
export interface Row {
  readonly family: Family;
  readonly after: Situation;
  readonly counts: Map<string, Count>;
}

/** How often the player gave one response in a row. */
export interface Count {
  /** Undefined for a move that is no shift. */
  readonly next: Sign | Shift | undefined;
  /** For a shift, the sign that it started from, on which its odds depend. */
  readonly last: Sign | undefined;
  times: number;
  /** What the player gained in those rounds. */
  gained: number;
  readonly cells: Cell[];
}

/** The rounds with one sign in one fully described situation. Two habits overlap where they share cells. */
export interface Cell {
  readonly counts: readonly Count[];
  times: number;
}

export const total = (counts: readonly { times: number }[]): number =>
  counts.reduce((sum, { times }) => sum + times, 0);

/** What one player did in each situation, under one rule set. Its size is bounded, however many rounds it holds. */
export class Tally {
  readonly rules: Rules;
  readonly #rows = new Map<string, Row>();
  readonly #cells = new Map<string, Cell>();

  constructor(rules: Rules) {
    this.rules = rules;
  }

  get rows(): Row[] {
    return [...this.#rows.values()];
  }

  /** The family's row for situations like this one, if the player has been in any. */
  row(family: Family, like: Situation): Row | undefined {
    return this.#rows.get(rowKey(family, like));
  }

  /** Counts a round, and gives the situation that it leaves. */
  add(situation: Situation, sign: Sign, faced: Sign): Situation {
    const key = `${situation.before} ${situation.played} ${situation.faced} ${sign}`;
    const cell = this.#cells.get(key) ?? this.#createCell(key, situation, sign);
    cell.times++;
    const gained = gain(this.rules, sign, faced);
    for (const count of cell.counts) {
      count.times++;
      count.gained += gained;
    }
    return situationAfter(this.rules, situation, sign, faced);
  }

  #createCell(key: string, situation: Situation, sign: Sign): Cell {
    const applies = (family: Family) =>
      family.fields.every((field) => situation[field] !== undefined) &&
      (family.response === "sign" || situation.played) &&
      (family !== signAfterTwo || this.rules.signs.length <= mostSignsForPairs);
    const cell = { times: 0, counts: families.filter(applies).map((family) => this.#count(family, situation, sign)) };
    // Past the limit the counts stay exact, and only the overlap between habits is understated.
    if (this.#cells.size < mostCells) {
      this.#cells.set(key, cell);
      for (const count of cell.counts) count.cells.push(cell);
    }
    return cell;
  }

  #count(family: Family, situation: Situation, sign: Sign): Count {
    const row = obtain(this.#rows, rowKey(family, situation), () => ({
      family,
      after: Object.fromEntries(family.fields.map((field) => [field, situation[field]])),
      counts: new Map(),
    }));
    const last = family.response === "shift" ? situation.played : undefined;
    const next = last ? shiftBetween(this.rules, last, sign) : sign;
    return obtain(row.counts, `${last} ${next}`, () => ({ next, last, times: 0, gained: 0, cells: [] }));
  }
}

export const rowKey = (family: Family, like: Situation) =>
  [...family.fields.map((field) => `${field}=${like[field]}`), family.response].join(" ");
