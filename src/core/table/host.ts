import { checkRules } from "../rules/check.ts";
import { sealOf } from "../seal.ts";
import { Connection, encode } from "./connection.ts";
import { Knockout, type Verdict } from "./knockout.ts";
import {
  type Dismissal,
  type Door,
  type FromGuest,
  type GameEvent,
  type Hello,
  type Opening,
  protocolVersion,
  pulse,
  readFromGuest,
  type Terms,
  type Wire,
} from "./messages.ts";
import { Roster, type Visitor } from "./roster.ts";

/** What a transport tells the host of one connection. */
export interface ConnectionEvents {
  message(text: string): void;
  /** Something arrived that is no message, such as a ping. */
  noise(): void;
  closed(): void;
}

export interface HostOptions {
  /** Runs an action once the messages now waiting have been read, so that the answers go out together. */
  soon?(action: () => void): void;
  /** For guests to pass on, where the link that they came by might not do. */
  readonly link?: string;
  /** A game whose log grows past this closes the table. */
  readonly mostEvents?: number;
}

// In milliseconds.
const tick = 250;
/** A tick that comes this late means that the host itself was suspended. */
const suspension = 1000;
const awayAfter = 2.5 * pulse;
const hangUpAfter = 10 * pulse;

const mostConnections = 100;

/** A table's host: it lets people in, puts their moves in one order, tells everyone, and keeps the time. */
export class Host {
  readonly terms: Terms;
  /** The game being played, or else the last one. */
  game: Knockout | undefined;
  /** When someone last came, moved or asked for anything. */
  activeAt = Date.now();
  isClosed = false;
  readonly #roster: Roster;
  readonly #options: HostOptions;
  readonly #connections = new Set<Connection>();
  readonly #ticker = setInterval(() => this.#tick(), tick);
  #tickedAt = Date.now();
  /** For each step that is awaited, when it times out and what is then logged. */
  #deadlines = new Map<string, { at: number; readonly event: GameEvent }>();
  #call = { number: 0, players: [] as Visitor[], seals: new Map<Visitor, string>() };
  #startAsked = false;
  #told = { text: "", openerGone: false };
  #companyChanged = true;
  #settling = false;

  constructor({ terms, opener }: Omit<Opening, "version">, options: HostOptions = {}) {
    // As the guests will read them, so that the fingerprints agree.
    this.terms = { ...terms, rules: checkRules(terms.rules) };
    this.#roster = new Roster(this.terms, opener);
    this.#options = options;
  }

  get inPlay(): boolean {
    return this.game !== undefined && this.game.phase !== "over";
  }

  get isEmpty(): boolean {
    return this.#connections.size === 0;
  }

  /** Those who have yet to acknowledge the end of a game that they were here for. */
  get owedResult(): string[] {
    return this.#roster.people.filter(({ following }) => following?.phase === "over").map(({ name }) => name);
  }

  get door(): Door {
    const { question, players } = this.terms;
    const seatsFree = Math.max(0, players - this.#roster.willing.length);
    return { question, opener: this.#roster.opener.name, seatsFree, inPlay: this.inPlay };
  }

  connect(wire: Wire): ConnectionEvents {
    const connection = new Connection(wire);
    if (this.isClosed || this.#connections.size >= mostConnections)
      connection.close(this.isClosed ? "table-closed" : "full");
    else this.#connections.add(connection);
    const noise = () => connection.waste() && this.#drop(connection, "dropped");
    return {
      message: (text) =>
        this.#connections.has(connection) && !this.#receive(connection, readFromGuest(text)) && noise(),
      noise,
      closed: () => this.#drop(connection),
    };
  }

  /** Tells everyone what they lack, and that the table has closed. That makes nobody a loser. */
  close(reason: "table-closed" | "too-long" = "table-closed"): void {
    this.isClosed = true;
    clearInterval(this.#ticker);
    this.#tellCompany();
    this.#feed();
    for (const connection of this.#connections) this.#drop(connection, reason);
  }

  /** True when the message moved a game further. */
  #receive(connection: Connection, message: FromGuest | "version" | "malformed"): boolean {
    connection.heardAt = Date.now();
    const { person } = connection;
    if (typeof message === "string") this.#drop(connection, message === "version" ? message : "dropped");
    else if (message.type === "hello" && !person && !connection.claim) this.#greet(connection, message);
    else if (message.type === "hello" || (!person && (!connection.claim || message.type !== "ack")))
      this.#drop(connection, "dropped");
    else if (person) {
      this.#setHere(person, true);
      return this.#hear(connection, person, message);
    }
    return false;
  }

  #hear(connection: Connection, person: Visitor, message: Exclude<FromGuest, Hello>): boolean {
    const isOpener = person === this.#roster.opener;
    const runsTable = isOpener || this.#roster.openerGone;
    switch (message.type) {
      case "ack":
        if (person.following && message.finished >= person.following.number) {
          person.following = this.game && message.finished < this.game.number ? this.game : undefined;
        }
        return false;
      case "here":
        if (message.call === this.#call.number) this.#call.seals.set(person, message.seal);
        break;
      case "ready":
        person.ready = message.ready;
        break;
      case "start":
        this.#startAsked ||= runsTable;
        break;
      case "remove":
        if (isOpener) this.#expel(this.#roster.named(message.name));
        break;
      case "allow":
        if (runsTable) this.#handOver(this.#roster.named(message.name));
        break;
      case "depart":
        this.#record({ type: "leave", player: person.name });
        this.#remove(person);
        break;
      default: {
        const verdict = this.#record({ ...message, player: person.name });
        if (typeof verdict === "string" && verdict !== "repeat")
          connection.send(encode({ type: "rejected", fault: verdict }));
        return typeof verdict !== "string";
      }
    }
    this.activeAt = Date.now();
    this.#changeCompany();
    return false;
  }

  #greet(connection: Connection, hello: Hello): void {
    const person = this.#roster.admit(hello, this.game);
    const holder = this.#roster.named(hello.name);
    const rival = this.#find(({ claim }) => claim !== undefined && claim.of === holder);
    // One claim at a time, so that the opener knows whom they are answering.
    const mayClaim = hello.ifTaken === "claim" && (rival?.claim?.hello ?? hello).token === hello.token;
    if (typeof person !== "string") this.#welcome(connection, person, hello);
    else if (person === "name-taken" && holder && mayClaim) {
      if (rival) this.#drop(rival);
      connection.claim = { hello, of: holder };
      this.#changeCompany();
    } else this.#drop(connection, person);
  }

  #welcome(connection: Connection, person: Visitor, hello: Hello): void {
    const old = this.#find((other) => other.person === person);
    if (old) this.#drop(old, "replaced");
    connection.person = person;
    connection.claim = undefined;
    person.awaySince = undefined;
    if (hello.game > (person.following?.number ?? Number.POSITIVE_INFINITY)) person.following = this.game;
    if (this.inPlay) person.following ??= this.game;
    // The call that it may have missed is made again.
    this.#call.players = [];
    this.activeAt = Date.now();

    connection.send(
      encode({
        type: "welcome",
        version: protocolVersion,
        name: person.name,
        terms: this.terms,
        link: this.#options.link,
      }),
    );
    this.#tellCompany(connection);
    connection.resume(person.following ?? this.game, hello);
    connection.feed(this.game, new Map());
    this.#pulse(connection);
    this.#changeCompany();
  }

  /** The opener has no power over a seat in a game that is being played. */
  #expel(person: Visitor | undefined): void {
    if (!person || person === this.#roster.opener || (this.inPlay && this.game?.members.has(person.name))) return;
    this.#roster.bar(person.token, "removed");
    this.#remove(person, "removed");
  }

  /** Whoever was claiming their place reconnects, and finds the name free. */
  #remove(person: Visitor, reason?: Dismissal): void {
    this.#roster.remove(person);
    for (const connection of this.#connections) {
      if (connection.person === person) this.#drop(connection, reason);
      if (connection.claim?.of === person) this.#drop(connection);
    }
  }

  /** During a game, only a seat whose holder is away can pass to the browser that claims it. */
  #handOver(person: Visitor | undefined): void {
    const connection = this.#find(({ claim }) => claim !== undefined && claim.of === person);
    if (!person || !connection?.claim || (this.inPlay && person.awaySince === undefined)) return;
    const { hello } = connection.claim;
    this.#roster.bar(person.token, "reseated");
    const old = this.#find((other) => other.person === person);
    if (old) this.#drop(old, "reseated");
    person.token = hello.token;
    this.#record({ type: "reseat", player: person.name, seal: sealOf(hello.token) });
    this.#welcome(connection, person, hello);
  }

  #find(holds: (connection: Connection) => boolean): Connection | undefined {
    return [...this.#connections].find(holds);
  }

  #drop(connection: Connection, reason?: Dismissal): void {
    if (!this.#connections.delete(connection)) return;
    connection.close(reason);
    if (connection.person) this.#setHere(connection.person, false);
    // Nobody waits to give the result to a client that broke the protocol.
    if (connection.person && reason === "dropped") connection.person.following = undefined;
    if (connection.claim) this.#changeCompany();
  }

  #setHere(person: Visitor, here: boolean): void {
    if (here === (person.awaySince === undefined)) return;
    person.awaySince = here ? undefined : Date.now();
    this.#changeCompany();
  }

  #record(event: GameEvent): Verdict {
    const { game } = this;
    const verdict = game?.apply(event) ?? "wrong-round";
    if (!game || typeof verdict === "string") return verdict;
    this.activeAt = Date.now();
    if (game.phase === "over") {
      this.#roster.record(game);
      this.#companyChanged = true;
    }
    this.#settleSoon();
    return verdict;
  }

  #changeCompany(): void {
    this.#companyChanged = true;
    this.#settleSoon();
  }

  #settleSoon(): void {
    if (this.#settling) return;
    this.#settling = true;
    const { soon = setTimeout } = this.#options;
    soon(() => {
      this.#settling = false;
      if (!this.isClosed) this.#settle();
    });
  }

  #settle(): void {
    if (this.#companyChanged) this.#tellCompany();
    this.#feed();
    if (this.#companyChanged) this.#callPlayers();
    this.#companyChanged = false;
    this.#setDeadlines();
    if (this.inPlay && (this.game?.log.length ?? 0) > (this.#options.mostEvents ?? Number.POSITIVE_INFINITY))
      this.close("too-long");
  }

  /** Tells everyone if it has changed, and a `newcomer` in any case. */
  #tellCompany(newcomer?: Connection): void {
    const company = this.#roster.company([...this.#connections].flatMap(({ claim }) => claim?.of.name ?? []));
    const text = encode({ type: "company", company });
    for (const connection of this.#connections)
      if (connection === newcomer || (connection.person && text !== this.#told.text)) connection.send(text);
    this.#told = { text, openerGone: company.openerGone };
  }

  #feed(): void {
    const texts = new Map<string, string>();
    for (const connection of this.#connections) if (connection.person) connection.feed(this.game, texts);
  }

  /** A phone that fell asleep a moment ago still looks present, so a game begins only once all its players have answered. */
  #callPlayers(): void {
    const players = this.inPlay ? [] : this.#roster.nextPlayers(this.game, this.#startAsked);
    const number = (this.game?.number ?? 0) + 1;
    const call = this.#call;
    if (players.length === 0) this.#startAsked = false;
    if (players.length !== call.players.length || players.some((person) => !call.players.includes(person))) {
      this.#call = { number: call.number + 1, players, seals: new Map() };
      const text = encode({ type: "call", call: call.number + 1, game: number });
      for (const connection of this.#connections)
        if (connection.person && players.includes(connection.person)) connection.send(text);
    } else if (players.length > 0 && players.every((person) => call.seals.has(person))) {
      this.game = new Knockout(this.terms, number);
      this.#startAsked = false;
      this.#call.players = [];
      for (const person of this.#roster.people) if (person.awaySince === undefined) person.following ??= this.game;
      this.#record({
        type: "begin",
        players: players.map((person) => ({ name: person.name, seal: call.seals.get(person) ?? "" })),
      });
    }
  }

  #setDeadlines(): void {
    const awaited: [string, GameEvent][] =
      this.game?.phase === "draw"
        ? [["draw", { type: "draw-timeout" }]]
        : (this.game?.duelsInPlay ?? []).map(({ stepId, id, round }) => [stepId, { type: "timeout", duel: id, round }]);
    const at = Date.now() + 1000 * this.terms.timeout;
    this.#deadlines = new Map(awaited.map(([step, event]) => [step, this.#deadlines.get(step) ?? { at, event }]));
  }

  #pulse(connection: Connection): void {
    const step = connection.person && this.game?.duelOf(connection.person.name)?.stepId;
    const at = step ? this.#deadlines.get(step)?.at : undefined;
    connection.pulsedAt = Date.now();
    connection.send(encode({ type: "pulse", left: at && Math.max(0, Math.round(at - Date.now())) }));
  }

  #tick(): void {
    const now = Date.now();
    const wasSuspended = now - this.#tickedAt > suspension || now < this.#tickedAt;
    this.#tickedAt = now;
    if (wasSuspended) {
      // Nobody could be heard meanwhile, and all must reconnect, so every clock starts again.
      this.#deadlines.clear();
      this.#settleSoon();
      for (const connection of this.#connections) connection.heardAt = now;
    }
    for (const connection of this.#connections) {
      const silence = now - connection.heardAt;
      if (silence > (connection.person || connection.claim ? hangUpAfter : awayAfter)) this.#drop(connection);
      else if (connection.person && silence > awayAfter) this.#setHere(connection.person, false);
      if (
        (connection.person || connection.claim) &&
        this.#connections.has(connection) &&
        Math.min(silence, now - connection.pulsedAt) >= pulse
      )
        this.#pulse(connection);
    }
    if (this.#roster.openerGone !== this.#told.openerGone) this.#changeCompany();
    // While a move waits to be settled, the step that it completes still has its deadline.
    if (!this.#settling) for (const { at, event } of this.#deadlines.values()) if (now >= at) this.#record(event);
  }
}
