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
  /** As in a habit. */
  readonly from?: "faced";
  /** Whether to look also for a response that the player avoids. */
  readonly mayAvoid?: boolean;
}

export const anySign: Family = { fields: [], response: "sign", mayAvoid: true };
export const anyShift: Family = { fields: [], response: "shift", mayAvoid: true };
const signAfterTwo: Family = { fields: ["before", "played"], response: "sign" };

/** The simplest come first, since that helps to decide between habits that fit equally well. */
export const families: readonly Family[] = [
  anySign,
  anyShift,
  { fields: [], response: "shift", from: "faced", mayAvoid: true },
  { fields: ["outcome"], response: "shift", mayAvoid: true },
  { fields: ["shift"], response: "shift", mayAvoid: true },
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
  readonly counts: Count[];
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
  /** How many of those rounds were ties. */
  ties: number;
  readonly cells: Cell[];
}

/** The rounds that had exactly the same situation and sign. Two habits that share cells rest on the same rounds. */
export interface Cell {
  readonly situation: Situation;
  readonly sign: Sign;
  /** The counts that each of its rounds adds to, one for each family. */
  readonly counts: readonly Count[];
  times: number;
}

export const totalTimes = (counts: readonly { times: number }[]): number => sum(counts.map(({ times }) => times));

export const roundsIn = (row: Row | undefined): number => totalTimes(row?.counts ?? []);

/** A row's counts of one response. A shift has one for each sign that it started from. */
export const countsOf = (row: Row | undefined, next: Count["next"]): Count[] =>
  row?.counts.filter((count) => count.next === next) ?? [];

/** A row's counts of the rounds in which the player kept to the habit. */
export const countsKeeping = (row: Row | undefined, { next, avoids }: Habit): Count[] =>
  row?.counts.filter((count) => (avoids ? count.next !== next : count.next === next)) ?? [];

/** Every response that a habit of this family could have. */
export const responsesOf = (rules: Rules, { response }: Family): readonly HabitResponse[] =>
  response === "sign" ? rules.signs : shifts;

/** A response can only be called avoided if the player gave it in at most this share of rounds. */
const maxAvoidedShare = 0.25;

/** Every habit that the row could hold, with its counts, whether or not it stands out from chance. */
export function habitsIn(rules: Rules, row: Row): Habit[] {
  const { after, family } = row;
  const of = roundsIn(row);
  const habits: Habit[] = [];
  for (const next of responsesOf(rules, family)) {
    const times = totalTimes(countsOf(row, next));
    const habit = family.from ? { after, next, from: family.from, times, of } : { after, next, times, of };
    if (times > 0) habits.push(habit);
    if (family.mayAvoid && times <= maxAvoidedShare * of) habits.push({ ...habit, avoids: true });
  }
  return habits;
}

/** Names a row, such as "outcome=-1 shift". The fitted priors are stored by these names. */
export function rowKey({ fields, response, from }: Family, situation: Situation): string {
  const conditions = fields.map((field) => `${field}=${situation[field]}`);
  return [...conditions, from ? `${response} from ${from}` : response].join(" ");
}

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

  /** In the order of `families`. */
  get rows(): Row[] {
    return [...this.#rows.values()].sort((a, b) => families.indexOf(a.family) - families.indexOf(b.family));
  }

  /** The family's row for this situation, if the player has been in it. */
  row(family: Family, situation: Situation): Row | undefined {
    return this.#rows.get(rowKey(family, situation));
  }

  /** The row that a habit is about, if the player has been in its situation. */
  rowOf({ after, next, from }: Habit): Row | undefined {
    const fields = Object.keys(after) as (keyof Situation)[];
    return this.row({ fields, response: isShift(next) ? "shift" : "sign", from }, after);
  }

  /** The rows, of every family, that apply in this situation. */
  rowsFor(situation: Situation): Row[] {
    return this.#familiesFor(situation).flatMap((family) => this.row(family, situation) ?? []);
  }

  /** Counts a round in which the player chose `sign`, and returns the situation after it. */
  add(situation: Situation, sign: Sign, faced: Sign): Situation {
    const key = `${situation.before} ${situation.played} ${situation.faced} ${sign}`;
    const cell = this.#cells.get(key) ?? this.#createCell(key, situation, sign);
    cell.times++;
    const gained = gain(this.rules, sign, faced);
    for (const count of cell.counts) {
      count.times++;
      count.gained += gained;
      if (gained === 0) count.ties++;
    }
    return situationAfter(this.rules, situation, sign, faced);
  }

  /** Counts a whole game, given as the player's sign and then their opponent's for each round. */
  addGame(game: readonly (readonly [Sign, Sign])[]): this {
    let situation: Situation = {};
    for (const [sign, faced] of game) situation = this.add(situation, sign, faced);
    return this;
  }

  #familiesFor(situation: Situation): Family[] {
    return families.filter(
      (family) =>
        family.fields.every((field) => situation[field] !== undefined) &&
        (family.response === "sign" || situation.played) &&
        (family !== signAfterTwo || this.rules.signs.length <= maxSignsForPairs),
    );
  }

  #createCell(key: string, situation: Situation, sign: Sign): Cell {
    const counts = this.#familiesFor(situation).map((family) => this.#count(family, situation, sign));
    const cell = { situation, sign, times: 0, counts };
    // Past the limit, a cell is kept only as a count's first, so that every count has an example. The counts stay exact.
    const isKept = this.#cells.size < maxCells;
    if (isKept) this.#cells.set(key, cell);
    for (const count of counts) if (isKept || count.cells.length === 0) count.cells.push(cell);
    return cell;
  }

  #count(family: Family, situation: Situation, sign: Sign): Count {
    const row = getOrCreate(this.#rows, rowKey(family, situation), () => ({
      family,
      after: Object.fromEntries(family.fields.map((field) => [field, situation[field]])),
      counts: [],
    }));
    const last = family.response === "shift" ? situation[family.from ?? "played"] : undefined;
    const next = last ? shiftBetween(this.rules, last, sign) : sign;
    const known = row.counts.find((count) => count.next === next && count.last === last);
    if (known) return known;
    const count = { next, last, times: 0, gained: 0, ties: 0, cells: [] };
    row.counts.push(count);
    return count;
  }
}

/** The counts of just one game. */
export const countGame = (rules: Rules, game: readonly (readonly [Sign, Sign])[]): HabitCounts =>
  new HabitCounts(rules).addGame(game);
