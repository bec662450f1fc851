import type { Rules, Sign } from "../rules/rules.ts";
import { type Shift, type Situation, shiftBetween } from "./habit.ts";

/** How often the player showed one sign in one fully described situation. */
export interface Cell {
  readonly situation: Situation;
  readonly sign: Sign;
  /** Undefined for a game's first round. */
  readonly shift: Shift | undefined;
  count: number;
}

export const total = (cells: readonly Cell[]): number => cells.reduce((sum, cell) => sum + cell.count, 0);

/** What one player did in each situation, under one rule set. Its size doesn't depend on the number of rounds. */
export class Tally {
  readonly rules: Rules;
  readonly #cells = new Map<string, Cell>();

  constructor(rules: Rules) {
    this.rules = rules;
  }

  add(situation: Situation, sign: Sign): void {
    const { before, played, faced } = situation;
    const key = `${before} ${played} ${faced} ${sign}`;
    const cell = this.#cells.get(key);
    if (cell) cell.count++;
    else this.#cells.set(key, { situation, sign, shift: played && shiftBetween(this.rules, played, sign), count: 1 });
  }

  /** The cells that agree with every field that `after` gives. */
  cells(after: Situation = {}): Cell[] {
    const fields = Object.keys(after) as (keyof Situation)[];
    return [...this.#cells.values()].filter(({ situation }) =>
      fields.every((field) => situation[field] === after[field]),
    );
  }
}
