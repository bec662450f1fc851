import { dropOldest } from "../collections.ts";
import type { Knockout } from "./knockout.ts";
import { type CloseReason, type Company, type Hello, type Identity, limits, type Terms } from "./messages.ts";
import { maxNameLength, nameKey } from "./names.ts";

/** What the host knows of a guest, whether or not they are connected. */
export interface RosterEntry {
  readonly name: string;
  token: string;
  /** Whether they want a seat in the next game. */
  ready: boolean;
  /** Undefined while they are here. */
  awaySince: number | undefined;
  /** The earliest game that they were here for, and whose end they have yet to acknowledge. */
  following?: Knockout;
}

export const isHere = ({ awaySince }: RosterEntry): boolean => awaySince === undefined;

/** The host's list of the guests, in order of arrival, and who of them plays next. */
export class Roster {
  guests: RosterEntry[];
  readonly opener: RosterEntry;
  readonly #terms: Terms;
  readonly #tally = new Map<string, number>();
  /** Recently revoked tokens, with the reason, so that a page that reconnects can be told why. */
  readonly #revokedTokens = new Map<string, CloseReason>();

  constructor(terms: Terms, { token, name, plays }: Identity) {
    this.#terms = terms;
    this.opener = { name, token, ready: plays, awaySince: Date.now() };
    this.guests = [this.opener];
  }

  /** Whether the opener has left, or been away for a whole timeout. */
  get openerGone(): boolean {
    const { awaySince = Number.POSITIVE_INFINITY } = this.opener;
    return !this.guests.includes(this.opener) || Date.now() - awaySince > 1000 * this.#terms.timeout;
  }

  /** Those who are here and want to play. */
  get readyGuests(): RosterEntry[] {
    return this.guests.filter((guest) => guest.ready && isHere(guest));
  }

  named(name: string): RosterEntry | undefined {
    return this.guests.find((guest) => nameKey(guest.name) === nameKey(name));
  }

  /** Gives the guest with the hello's token, or adds a new one, or gives the reason to refuse them. */
  admit(hello: Hello, game: Knockout | undefined): RosterEntry | CloseReason {
    const { token, plays, ifTaken } = hello;
    const known = this.guests.find((guest) => guest.token === token) ?? this.#revokedTokens.get(token);
    if (known) return known;
    const name = ifTaken === "number" ? this.#uniqueName(hello.name) : hello.name;
    if (this.named(name)) return "name-taken";
    if (this.guests.length >= limits.guests) {
      const absentSpectator = this.guests.find(
        (guest) => !isHere(guest) && guest !== this.opener && !game?.players.has(guest.name),
      );
      if (!absentSpectator) return "full";
      this.remove(absentSpectator);
    }
    const guest = { name, token, ready: plays, awaySince: undefined };
    this.guests.push(guest);
    return guest;
  }

  remove(guest: RosterEntry): void {
    this.guests = this.guests.filter((other) => other !== guest);
  }

  revokeToken(token: string, reason: CloseReason): void {
    this.#revokedTokens.set(token, reason);
    dropOldest(this.#revokedTokens, limits.guests);
  }

  /**
   * Who would play if a game began now, or nobody if none should. A game begins when someone asks to start, when it is
   * full, or as a rematch once all who played `lastGame` and are still at the table want one.
   */
  nextPlayers(lastGame: Knockout | undefined, isStartAsked: boolean): RosterEntry[] {
    const ready = this.readyGuests;
    const playedLast = ({ name }: RosterEntry) => lastGame?.players.has(name);
    const lastPlayers = this.guests.filter(playedLast);
    const isRematch = lastPlayers.length > 0;
    const isDue = isRematch ? lastPlayers.every((guest) => ready.includes(guest)) : ready.length >= this.#terms.players;
    if (ready.length < 2 || !(isDue || isStartAsked)) return [];
    const newcomers = ready.filter((guest) => !playedLast(guest));
    return [...ready.filter(playedLast), ...newcomers].slice(0, this.#terms.players);
  }

  /** Adds a finished game to the tally. Nobody is ready for the next until they say so. */
  recordResult({ players, result }: Knockout): void {
    for (const name of players.keys()) {
      const count = (this.#tally.get(name) ?? 0) + Number(name === result);
      // Deleting first moves the name to the end, so that those who haven't played for longest are dropped.
      this.#tally.delete(name);
      this.#tally.set(name, count);
      dropOldest(this.#tally, limits.guests);
    }
    for (const guest of this.guests) guest.ready = false;
  }

  company(claims: string[]): Company {
    return {
      people: this.guests.map((guest) => ({ name: guest.name, here: isHere(guest), ready: guest.ready })),
      opener: this.guests.includes(this.opener) ? this.opener.name : null,
      openerGone: this.openerGone,
      claims,
      tally: [...this.#tally].sort(([, a], [, b]) => b - a),
    };
  }

  /** The name, or else the first of "Ann 2", "Ann 3"… that is free. */
  #uniqueName(wanted: string): string {
    const stem = [...wanted].slice(0, maxNameLength - 3).join("");
    let name = wanted;
    for (let number = 2; this.named(name); number++) name = `${stem.trimEnd()} ${number}`;
    return name;
  }
}
