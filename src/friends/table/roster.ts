import { dropOldest } from "../../engine/collections.ts";
import { maxNameLength, nameKey } from "../names.ts";
import type { Knockout } from "./knockout.ts";
import {
  type CloseReason,
  type Company,
  type Hello,
  type Identity,
  limits,
  type Person,
  type Terms,
} from "./messages.ts";
import { isPlayerIn, nextGame, seatsIn } from "./next-game.ts";

/** What the host knows of a guest, whether or not they are connected. */
export interface RosterEntry extends Omit<Person, "here"> {
  token: string;
  /** Undefined while they are here. */
  awaySince: number | undefined;
  /** The earliest game that they were here for, and whose end they have yet to acknowledge. */
  following?: Knockout;
}

export const isHere = ({ awaySince }: RosterEntry): boolean => awaySince === undefined;

/** For this many milliseconds, a rematch still waits for someone who has gone away, since they may only be reloading. */
const reloadTime = 5000;

/** The host's list of the guests, in order of arrival, and who of them plays next. */
export class Roster {
  guests: RosterEntry[];
  readonly opener: RosterEntry;
  readonly #terms: Terms;
  /** By `nameKey`, so that it outlasts leaving and coming back. */
  readonly #tally = new Map<string, [name: string, games: number]>();
  /** Recently revoked tokens, with the reason, so that a page that reconnects can be told why. */
  readonly #revokedTokens = new Map<string, CloseReason>();

  constructor(terms: Terms, { token, name, plays }: Identity) {
    this.#terms = terms;
    this.opener = { name, token, ready: plays, watches: !plays, firstGame: 1, awaySince: Date.now() };
    this.guests = [this.opener];
  }

  /** Whether the opener has left, or been away for a whole timeout. */
  get openerGone(): boolean {
    const { awaySince = Number.POSITIVE_INFINITY } = this.opener;
    return !this.guests.includes(this.opener) || Date.now() - awaySince > 1000 * this.#terms.timeout;
  }

  /** As the guests are told of them. */
  get people(): Person[] {
    return this.guests.map((guest) => {
      const { name, ready, watches, firstGame, passedOver } = guest;
      return { name, here: isHere(guest), ready, watches, firstGame, passedOver };
    });
  }

  seatsFree(game: Knockout | undefined): number {
    const taken = this.people.filter(
      (person) => !person.watches && (person.here || (game?.inPlay && isPlayerIn(game, person))),
    );
    return Math.max(0, seatsIn(this.#terms) - taken.length);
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
    const firstGame = (game?.number ?? 0) + 1;
    const guest = { name, token, ready: plays, watches: !plays, firstGame, awaySince: undefined };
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

  /** Whoever next takes that name starts with no games to it. */
  dropTally({ name }: RosterEntry): void {
    this.#tally.delete(nameKey(name));
  }

  /** Who would play if a game began now, or nobody if none should. */
  nextPlayers(lastGame: Knockout | undefined, isStartAsked: boolean): RosterEntry[] {
    const { players, isDue, isRematch } = nextGame(this.company([]), lastGame, this.#terms);
    const mayBeReloading = ({ watches, awaySince = 0 }: RosterEntry) => !watches && Date.now() - awaySince < reloadTime;
    const startsItself = isDue && !(isRematch && this.guests.some(mayBeReloading));
    return players.length >= 2 && (startsItself || isStartAsked)
      ? players.flatMap((name) => this.named(name) ?? [])
      : [];
  }

  /** Notes why a game is beginning without each guest who isn't among its players. */
  recordStart(players: readonly RosterEntry[]): void {
    const reasonHere = players.length === seatsIn(this.#terms) ? "full" : "undecided";
    for (const guest of this.guests) {
      const reason = isHere(guest) ? reasonHere : "away";
      guest.passedOver = players.includes(guest) || guest.watches ? undefined : reason;
    }
  }

  /** Adds a finished game to the tally. Nobody is ready for the next until they say so. */
  recordResult({ players, result }: Knockout): void {
    for (const name of players.keys()) {
      const [, before = 0] = this.#tally.get(nameKey(name)) ?? [];
      // Deleting first moves the name to the end, so that those who haven't played for longest are dropped.
      this.#tally.delete(nameKey(name));
      this.#tally.set(nameKey(name), [name, before + Number(name === result)]);
      dropOldest(this.#tally, limits.guests);
    }
    for (const guest of this.guests) guest.ready = false;
  }

  company(claims: string[]): Company {
    return {
      people: this.people,
      opener: this.guests.includes(this.opener) ? this.opener.name : null,
      openerGone: this.openerGone,
      claims,
      tally: [...this.#tally.values()].sort(([, a], [, b]) => b - a),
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
