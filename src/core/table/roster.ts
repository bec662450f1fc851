import type { Knockout } from "./knockout.ts";
import { type Company, type Dismissal, type Hello, type Identity, likeness, limits, type Terms } from "./messages.ts";

/** Someone at a table, whether or not they are connected. */
export interface Visitor {
  readonly name: string;
  token: string;
  /** Whether they want a seat in the next game. */
  ready: boolean;
  /** Undefined while they are here. */
  awaySince: number | undefined;
  /** A game that they were here for, until they acknowledge its end. */
  following?: Knockout;
}

const isHere = ({ awaySince }: Visitor) => awaySince === undefined;

/** The host's list of the people at a table, in order of arrival, and who of them plays next. */
export class Roster {
  readonly people: Visitor[] = [];
  readonly opener: Visitor;
  readonly #terms: Terms;
  readonly #tally = new Map<string, number>();
  /** Why each of the latest tokens that no longer work doesn't, for a page that was asleep at the time. */
  readonly #barred = new Map<string, Dismissal>();

  constructor(terms: Terms, { token, name, plays }: Identity) {
    this.#terms = terms;
    this.opener = { name, token, ready: plays, awaySince: Date.now() };
    this.people.push(this.opener);
  }

  get openerGone(): boolean {
    const { awaySince = Number.POSITIVE_INFINITY } = this.opener;
    return !this.people.includes(this.opener) || Date.now() - awaySince > 1000 * this.#terms.timeout;
  }

  /** Those who are here and want to play. */
  get willing(): Visitor[] {
    return this.people.filter((person) => person.ready && isHere(person));
  }

  named(name: string): Visitor | undefined {
    return this.people.find((person) => likeness(person.name) === likeness(name));
  }

  /** The person with that token, or a new one. Someone long away, with no seat in `game`, makes room if need be. */
  admit({ token, name, plays, ifTaken }: Hello, game: Knockout | undefined): Visitor | Dismissal {
    const known = this.people.find((person) => person.token === token) ?? this.#barred.get(token);
    if (known) return known;
    const stem = [...name]
      .slice(0, limits.name - 3)
      .join("")
      .trimEnd();
    let free = name;
    for (let number = 2; ifTaken === "number" && this.named(free); number++) free = `${stem} ${number}`;
    if (this.named(free)) return "name-taken";
    if (this.people.length >= limits.people) {
      const spare = this.people.find(
        (person) => !isHere(person) && person !== this.opener && !game?.members.has(person.name),
      );
      if (!spare) return "full";
      this.remove(spare);
    }
    const person = { name: free, token, ready: plays, awaySince: undefined };
    this.people.push(person);
    return person;
  }

  remove(person: Visitor): void {
    this.people.splice(this.people.indexOf(person), 1);
  }

  bar(token: string, reason: Dismissal): void {
    keepLatest(this.#barred.set(token, reason));
  }

  /**
   * Who would play if a game began now, or nobody if none should. It begins when it is asked for, when it is full, or
   * as a rematch once all who played `last` and are still at the table want one.
   */
  nextPlayers(last: Knockout | undefined, isAskedFor: boolean): Visitor[] {
    const { willing } = this;
    const veterans = this.people.filter(({ name }) => last?.members.has(name));
    const isDue = veterans.length
      ? veterans.every((person) => willing.includes(person))
      : willing.length >= this.#terms.players;
    if (willing.length < 2 || !(isDue || isAskedFor)) return [];
    const veteransFirst = willing.toSorted((a, b) => Number(veterans.includes(b)) - Number(veterans.includes(a)));
    return veteransFirst.slice(0, this.#terms.players);
  }

  /** Counts a finished game. Nobody is entered for the next until they ask. */
  record({ members, result }: Knockout): void {
    for (const name of members.keys()) {
      const count = (this.#tally.get(name) ?? 0) + Number(name === result);
      this.#tally.delete(name);
      keepLatest(this.#tally.set(name, count));
    }
    for (const person of this.people) person.ready = false;
  }

  company(claims: readonly string[]): Company {
    return {
      people: this.people.map((person) => ({ name: person.name, here: isHere(person), ready: person.ready })),
      opener: this.people.includes(this.opener) ? this.opener.name : null,
      openerGone: this.openerGone,
      claims: [...new Set(claims)],
      tally: [...this.#tally].sort(([, a], [, b]) => b - a),
    };
  }
}

function keepLatest(map: Map<string, unknown>): void {
  if (map.size > limits.people) map.delete(map.keys().next().value ?? "");
}
