import { checkRules } from "../../engine/rules/check.ts";
import { type Admissions, createAdmissions } from "./admissions.ts";
import { Connection } from "./connection.ts";
import { Deadlines } from "./deadlines.ts";
import { type EventResult, Knockout } from "./knockout.ts";
import {
  type Door,
  type FromGuest,
  type GameEvent,
  type Hello,
  type Opening,
  protocolVersion,
  readFromGuest,
  type Terms,
} from "./messages.ts";
import { isPlayerIn } from "./next-game.ts";
import { Presence } from "./presence.ts";
import { RollCall } from "./roll-call.ts";
import { isHere, Roster, type RosterEntry } from "./roster.ts";
import type { Wire } from "./wire.ts";

/** What a transport tells the host of one connection. */
interface ConnectionEvents {
  message(text: string): void;
  /** Something arrived that is no message, such as a ping. */
  noise(): void;
  closed(): void;
}

interface HostOptions {
  /** Schedules sending. With `setImmediate`, the answers to messages that arrive together go out together. */
  defer?(action: () => void): void;
  /** The link for guests to pass on, if the one that they came by might not work for others. */
  readonly link?: string;
  /** A game whose log grows past this closes the table. */
  readonly maxEvents?: number;
}

const tickMilliseconds = 250;
/** A gap between ticks that is this long means that the host itself was suspended. */
const suspendedMilliseconds = 1000;
const maxConnections = 100;

/** Runs a table: it acts on the guests' messages, puts their moves in one order, and tells everyone. */
export class Host {
  readonly terms: Terms;
  /** The game being played, or else the last one. */
  game: Knockout | undefined;
  /** When someone last came, moved or asked for anything. */
  activeAt = Date.now();
  isClosed = false;
  readonly #options: HostOptions;
  readonly #roster: Roster;
  readonly #admissions: Admissions;
  readonly #presence = new Presence(() => this.#companyChanged());
  readonly #rollCall = new RollCall();
  readonly #deadlines = new Deadlines();
  readonly #ticker = setInterval(() => this.#tick(), tickMilliseconds);
  #tickedAt = Date.now();
  /** Who has asked to start the next game. It doesn't start without them. */
  #starter: RosterEntry | undefined;
  #toldOpenerGone = false;
  #isCompanyStale = true;
  #isFlushDue = false;

  constructor({ terms, opener }: Omit<Opening, "version">, options: HostOptions = {}) {
    // Guests check the rules that they are sent. Doing the same here gives everyone the same fingerprint.
    this.terms = { ...terms, rules: checkRules(terms.rules) };
    this.#options = options;
    this.#roster = new Roster(this.terms, opener);
    this.#admissions = createAdmissions({
      roster: this.#roster,
      presence: this.#presence,
      game: () => this.game,
      welcome: (connection, guest, hello) => this.#welcome(connection, guest, hello),
      record: (event) => this.#record(event),
      companyChanged: () => this.#companyChanged(),
    });
  }

  get inPlay(): boolean {
    return this.game?.inPlay === true;
  }

  get isEmpty(): boolean {
    return this.#presence.connections.size === 0;
  }

  /** The guests who have yet to acknowledge the end of a game that they were here for. */
  get owedResult(): string[] {
    return this.#roster.guests.filter(({ following }) => following?.phase === "over").map(({ name }) => name);
  }

  get door(): Door {
    const { inPlay, game } = this;
    const away = this.#roster.people.filter((person) => !person.here && (!inPlay || isPlayerIn(game, person)));
    return {
      question: this.terms.question,
      opener: this.#roster.opener.name,
      seatsFree: this.#roster.seatsFree(game),
      inPlay,
      away: away.map(({ name }) => name),
    };
  }

  connect(wire: Wire): ConnectionEvents {
    const { connections } = this.#presence;
    const connection = new Connection(wire);
    if (this.isClosed) connection.close("table-closed");
    else if (connections.size >= maxConnections) connection.close("full");
    else connections.add(connection);

    const noise = () => {
      if (connection.countChatter()) this.#presence.drop(connection, "dropped");
    };
    const message = (text: string) => {
      if (!connections.has(connection)) return;
      const advancedGame = this.#receive(connection, readFromGuest(text));
      if (!advancedGame) noise();
    };
    return { message, noise, closed: () => this.#presence.drop(connection) };
  }

  /** Sends the guests whatever they have missed, then closes the table. That makes nobody a loser. */
  close(reason: "table-closed" | "too-long" = "table-closed"): void {
    this.isClosed = true;
    clearInterval(this.#ticker);
    this.#sendCompany();
    this.#presence.sendEvents(this.game);
    for (const connection of this.#presence.connections) this.#presence.drop(connection, reason);
  }

  /** Gives true when the message advanced a game. */
  #receive(connection: Connection, message: FromGuest | "version" | "malformed"): boolean {
    const { guest, claim } = connection;
    connection.heardAt = Date.now();
    if (typeof message === "string") {
      this.#presence.drop(connection, message === "version" ? "version" : "dropped");
    } else if (guest && message.type !== "hello") {
      this.#presence.setHere(guest, true);
      return this.#act(connection, guest, message);
    } else if (!guest && !claim && message.type === "hello") {
      this.#admissions.greet(connection, message);
    } else {
      const isAckWhileClaiming = claim && message.type === "ack";
      if (!isAckWhileClaiming) this.#presence.drop(connection, "dropped");
    }
    return false;
  }

  /** Gives true when the message advanced a game. */
  #act(connection: Connection, guest: RosterEntry, message: Exclude<FromGuest, Hello>): boolean {
    const isOpener = guest === this.#roster.opener;
    switch (message.type) {
      case "ack":
        if (guest.following && message.finished >= guest.following.number) {
          guest.following = this.game && message.finished < this.game.number ? this.game : undefined;
        }
        return false;
      case "here":
        this.#rollCall.answer(guest, message.call, message.seal);
        break;
      case "ready":
        guest.ready = message.ready;
        if (message.ready) guest.watches = false;
        break;
      case "watch":
        guest.ready = false;
        guest.watches = true;
        break;
      case "start":
        if (!isOpener && !this.#roster.openerGone) break;
        guest.ready = !guest.watches;
        this.#starter = guest;
        break;
      case "remove":
        if (isOpener) this.#admissions.expel(message.name);
        break;
      case "allow":
      case "refuse":
        this.#admissions.answerClaim(guest, message);
        break;
      case "depart":
        this.#record({ type: "leave", player: guest.name });
        this.#admissions.remove(guest, "quit");
        break;
      default: {
        const result = this.#record({ ...message, player: guest.name });
        if (typeof result !== "string") return true;
        if (result !== "repeat") connection.send({ type: "rejected", fault: result });
        return false;
      }
    }
    this.activeAt = Date.now();
    this.#companyChanged();
    return false;
  }

  /** Makes this the guest's connection, and sends them the terms, the company and the events that they lack. */
  #welcome(connection: Connection, guest: RosterEntry, hello: Hello): void {
    this.#presence.drop(this.#presence.connectionOf(guest), "replaced");
    connection.guest = guest;
    connection.claim = undefined;
    guest.awaySince = undefined;
    const hasMovedOn = guest.following && hello.game > guest.following.number;
    if (hasMovedOn || (this.inPlay && !guest.following)) guest.following = this.game;
    // They may have missed the roll call, so it is made again.
    this.#rollCall.cancel();
    this.activeAt = Date.now();

    const { link } = this.#options;
    connection.send({ type: "welcome", version: protocolVersion, name: guest.name, terms: this.terms, link });
    this.#sendCompany(connection);
    connection.resume(guest.following ?? this.game, hello);
    connection.sendEvents(this.game);
    this.#sendPulse(connection);
    this.#companyChanged();
  }

  /** Adds an event to the game's log, if the game takes it. */
  #record(event: GameEvent): EventResult {
    const { game } = this;
    if (!game) return "wrong-round";
    const result = game.apply(event);
    if (typeof result === "string") return result;
    this.activeAt = Date.now();
    if (!game.inPlay) {
      this.#roster.recordResult(game);
      this.#isCompanyStale = true;
    }
    this.#flushSoon();
    return result;
  }

  #companyChanged(): void {
    this.#isCompanyStale = true;
    this.#flushSoon();
  }

  #flushSoon(): void {
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    const { defer = setTimeout } = this.#options;
    defer(() => this.#flush());
  }

  /** Tells the guests of all that has changed since the last flush, and acts on it. */
  #flush(): void {
    this.#isFlushDue = false;
    if (this.isClosed) return;
    if (this.#isCompanyStale) this.#sendCompany();
    this.#presence.sendEvents(this.game);
    if (this.#isCompanyStale) this.#beginGameIfDue();
    this.#isCompanyStale = false;
    if (!this.game) return;
    this.#deadlines.update(this.game);
    const { maxEvents = Number.POSITIVE_INFINITY } = this.#options;
    if (this.inPlay && this.game.log.length > maxEvents) this.close("too-long");
  }

  /** Calls the roll of the next game's players, and begins the game once all have answered. */
  #beginGameIfDue(): void {
    const isStartAsked = this.#starter !== undefined && isHere(this.#starter);
    const guests = this.inPlay ? [] : this.#roster.nextPlayers(this.game, isStartAsked);
    const gameNumber = (this.game?.number ?? 0) + 1;
    if (guests.length === 0) this.#starter = undefined;
    if (!this.#rollCall.isFor(guests)) {
      this.#rollCall.start(guests);
      const call = { type: "call", call: this.#rollCall.number, game: gameNumber } as const;
      for (const guest of guests) this.#presence.connectionOf(guest)?.send(call);
      return;
    }
    const players = this.#rollCall.answersOf(guests);
    if (!players?.length) return;
    this.game = new Knockout(this.terms, gameNumber);
    this.#starter = undefined;
    this.#rollCall.cancel();
    this.#roster.recordStart(guests);
    this.#sendCompany();
    for (const guest of this.#roster.guests.filter(isHere)) guest.following ??= this.game;
    this.#record({ type: "begin", players });
  }

  #sendCompany(newcomer?: Connection): void {
    const company = this.#roster.company(this.#presence.claimedNames);
    this.#toldOpenerGone = company.openerGone;
    this.#presence.sendCompany(company, newcomer);
  }

  #sendPulse(connection: Connection): void {
    const duel = connection.guest && this.game?.duelOf(connection.guest.name);
    connection.pulsedAt = Date.now();
    connection.send({ type: "pulse", left: this.#deadlines.millisecondsLeft(duel) });
  }

  #tick(): void {
    const now = Date.now();
    const wasSuspended = now - this.#tickedAt > suspendedMilliseconds || now < this.#tickedAt;
    this.#tickedAt = now;
    if (wasSuspended) {
      // Nobody could be heard meanwhile, and all must reconnect, so every clock starts again.
      this.#deadlines.clear();
      this.#flushSoon();
      for (const connection of this.#presence.connections) connection.heardAt = now;
    }
    for (const connection of this.#presence.checkSilence(now)) this.#sendPulse(connection);
    if (this.#roster.openerGone !== this.#toldOpenerGone) this.#companyChanged();
    // Until the flush, a step that was just completed still has its deadline.
    if (this.#isFlushDue) return;
    if (this.game && !this.inPlay) this.#beginGameIfDue();
    const away = this.#roster.guests.filter((guest) => !isHere(guest)).map(({ name }) => name);
    for (const timeout of this.#deadlines.expired(now, away)) this.#record(timeout);
  }
}
