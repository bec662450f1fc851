import type { RosterEntry } from "./roster.ts";

/**
 * Checks that the next game's players are really there, since a phone that fell asleep a moment ago still looks
 * present. Each answers with the seal of their key to the draw.
 */
export class RollCall {
  /** Each call has a new number, so that a late answer to an old one doesn't count. */
  number = 0;
  #called: readonly RosterEntry[] = [];
  readonly #seals = new Map<RosterEntry, string>();

  /** Whether the call under way is for exactly these guests. */
  isFor(guests: readonly RosterEntry[]): boolean {
    return guests.length === this.#called.length && guests.every((guest) => this.#called.includes(guest));
  }

  start(guests: readonly RosterEntry[]): void {
    this.number++;
    this.#called = guests;
    this.#seals.clear();
  }

  cancel(): void {
    this.#called = [];
  }

  answer(guest: RosterEntry, number: number, seal: string): void {
    if (number === this.number) this.#seals.set(guest, seal);
  }

  /** Each guest's name and seal, or undefined until all of them have answered. */
  answersOf(guests: readonly RosterEntry[]): { name: string; seal: string }[] | undefined {
    if (!guests.every((guest) => this.#seals.has(guest))) return undefined;
    return guests.map((guest) => ({ name: guest.name, seal: this.#seals.get(guest) ?? "" }));
  }
}
