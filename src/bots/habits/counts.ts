// Counts what a player did in each situation. Habits and hunches are found in these counts.
import { getOrCreate, sum } from "../../engine/collections.ts";
import { gain, type Rules, type Sign } from "../../engine/rules/rules.ts";
import {
  type Habit,
  type HabitResponse,
  isShift,
  type Situation,
  shiftBetween,
  shifts,
  situationAfter,
} from "./habit.ts";

/** A kind of habit: which parts of the situation it depends on, and whether its response is a sign or a shift. */
export interface Family {
  readonly fields: readonly (keyof Situation)[];
  readonly response: "sign" | "shift";
}

export const anySign: Family = { fields: [], response: "sign" };
const anyShift: Family = { fields: [], response: "shift" };
const signAfterTwo: Family = { fields: ["before", "played"], response: "sign" };

export const families: readonly Family[] = [
  anySign,
  anyShift,
  { fields: ["outcome"], response: "shift" },
  { fields: ["shift"], response: "shift" },
  { fields: ["played"], response: "sign" },
  { fields: ["faced"], response: "sign" },
  { fields: ["outcome", "played"], response: "sign" },
  signAfterTwo,
];

/** With more signs than this, nobody plays long enough to repeat a pair of them, so pairs aren't counted. */
const maxSignsForPairs = 16;
const maxCells = 20_000;

/** The player's responses in one situation of one family, such as their shifts after a loss. */
export interface Row {
  readonly family: Family;
  readonly after: Situation;
  readonly counts: Map<string, Count>;
}

/** How often the player gave one response in a row's situation. */
export interface Count {
  /** Undefined, in a row of shifts, for a move to a sign that ties with the last. */
  readonly next: HabitResponse | undefined;
  /** For a shift, the sign that it started from. How likely a shift is by chance depends on that. */
  readonly last: Sign | undefined;
  times: number;
  /** What the player gained in those rounds. */
  gained: number;
  readonly cells: Cell[];
}

/** The rounds that had exactly the same situation and sign. Two habits that share cells rest on the same rounds. */
export interface Cell {
  /** Each of its rounds adds to these, one for each family. */
  readonly counts: readonly Count[];
  times: number;
}

export const totalTimes = (counts: readonly { times: number }[]): number => sum(counts.map(({ times }) => times));

export const roundsIn = (row: Row | undefined): number => totalTimes([...(row?.counts.values() ?? [])]);

/** A row's counts of one response. A shift has one for each sign that it started from. */
export const countsOf = (row: Row | undefined, next: Count["next"]): Count[] =>
  [...(row?.counts.values() ?? [])].filter((count) => count.next === next);

/** Every response that a habit of this family could have. */
export const responsesOf = (rules: Rules, { response }: Family): readonly HabitResponse[] =>
  response === "sign" ? rules.signs : shifts;

/** Names a row, such as "outcome=-1 shift". The fitted priors are stored by these names. */
export const rowKey = (family: Family, situation: Situation) =>
  [...family.fields.map((field) => `${field}=${situation[field]}`), family.response].join(" ");

/** What one player did in each situation, under one rule set. Its size is bounded, however many rounds it holds. */
export class HabitCounts {
  readonly rules: Rules;
  readonly #rows = new Map<string, Row>();
  readonly #cells = new Map<string, Cell>();

  constructor(rules: Rules) {
    this.rules = rules;
  }

  get rounds(): number {
    return roundsIn(this.row(anySign, {}));
  }

  get rows(): Row[] {
    return [...this.#rows.values()];
  }

  /** The family's row for this situation, if the player has been in it. */
  row(family: Family, situation: Situation): Row | undefined {
    return this.#rows.get(rowKey(family, situation));
  }

  /** The row that a habit is about, if the player has been in its situation. */
  rowOf({ after, next }: Habit): Row | undefined {
    return this.row(
      { fields: Object.keys(after) as (keyof Situation)[], response: isShift(next) ? "shift" : "sign" },
      after,
    );
  }

  /** The rows, of every family, that apply in this situation. */
  rowsFor(situation: Situation): Row[] {
    return families.flatMap((family) => this.row(family, situation) ?? []);
  }

  /** Counts a round in which the player chose `sign`, and gives the situation that it leaves. */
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
      (family !== signAfterTwo || this.rules.signs.length <= maxSignsForPairs);
    const counts = families.filter(applies).map((family) => this.#count(family, situation, sign));
    const cell = { times: 0, counts };
    // Past the limit the counts stay exact, and only the overlap between habits is understated.
    if (this.#cells.size < maxCells) {
      this.#cells.set(key, cell);
      for (const count of counts) count.cells.push(cell);
    }
    return cell;
  }

  #count(family: Family, situation: Situation, sign: Sign): Count {
    const row = getOrCreate(this.#rows, rowKey(family, situation), () => ({
      family,
      after: Object.fromEntries(family.fields.map((field) => [field, situation[field]])),
      counts: new Map(),
    }));
    const last = family.response === "shift" ? situation.played : undefined;
    const next = last ? shiftBetween(this.rules, last, sign) : sign;
    return getOrCreate(row.counts, `${last} ${next}`, () => ({ next, last, times: 0, gained: 0, cells: [] }));
  }
}

/** The counts of one game, given as the player's sign and then their opponent's for each round. */
export function countGame(rules: Rules, game: readonly (readonly [Sign, Sign])[]): HabitCounts {
  const counts = new HabitCounts(rules);
  let situation: Situation = {};
  for (const [sign, faced] of game) situation = counts.add(situation, sign, faced);
  return counts;
}
