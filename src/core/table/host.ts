import { checkRules } from "../rules/check.ts";
import type { Wire } from "./guest.ts";
import {
  type Dismissal,
  type Event,
  type FromHost,
  type Hello,
  limits,
  type Move,
  protocolVersion,
  readFromPlayer,
  type Terms,
} from "./messages.ts";
import { Table, type Verdict } from "./table.ts";

/** The host's end of one connection. */
export interface Line {
  message(text: string): void;
  /** Counts a message that moves the game no further. */
  waste(): void;
  closed(): void;
}

interface Connection {
  readonly name: string;
  wire?: Wire;
  /** How many events it has been sent. */
  sent: number;
  heldUntil?: number;
}

/** Messages that move the game no further. Moves aren't counted, since each must wait for the opponent's. */
const wasteLimit = { messages: 20, milliseconds: 10_000 };
const helloMilliseconds = 5000;
/** Comings and goings before the game starts. */
const lobbyEventLimit = 1000;
/** Sent in one message at most, when a player catches up. */
const eventsInMessage = 500;

/** The host's part: it seats players, puts their moves in one order, tells everyone, and keeps the time. */
export class Host {
  readonly table: Table;
  readonly #seats = new Map<string, Connection>();
  readonly #deadlines: Deadlines;
  readonly #soon: (action: () => void) => void;
  #flushing = false;
  #closed = false;

  /** `soon` runs an action once the messages now waiting have been read, so that they go out together. */
  constructor(terms: Terms, soon: (action: () => void) => void) {
    // As the guests will read them, so that the fingerprints agree.
    this.table = new Table({ ...terms, rules: checkRules(terms.rules) });
    this.#soon = soon;
    this.#deadlines = new Deadlines(terms.timeout * 1000, (what) => {
      // The step may have been done in the moment before its timer is stopped.
      const event = this.#awaited().get(what);
      if (event) this.#record(event);
    });
  }

  /** Those who dropped while they had a stake in the game, and still have time to come back for its result. */
  get expectedBack(): string[] {
    const isExpected = ({ wire, sent, heldUntil = 0 }: Connection) =>
      !wire && sent < this.table.log.length && Date.now() < heldUntil;
    return [...this.#seats.values()].filter(isExpected).map(({ name }) => name);
  }

  connect(wire: Wire): Line {
    let seat: Connection | undefined;
    let open = true;
    let wasted: number[] = [];
    const closed = () => {
      open = false;
      clearTimeout(helloTimer);
      if (seat?.wire !== wire) return;
      const hasStake = this.table.isInRunning(seat.name) && !this.table.members.get(seat.name)?.out;
      seat.wire = undefined;
      seat.heldUntil = hasStake ? Date.now() + this.table.terms.timeout * 1000 : 0;
      this.#keepTime();
    };
    const refuse = (reason: Dismissal) => {
      closed();
      turnAway(wire, reason);
    };
    const waste = () => {
      wasted = [...wasted.filter((time) => Date.now() - time < wasteLimit.milliseconds), Date.now()];
      if (open && wasted.length > wasteLimit.messages) refuse("dropped");
    };
    const helloTimer = setTimeout(() => refuse("dropped"), helloMilliseconds);

    const message = (text: string) => {
      if (!open || this.#closed || (seat && seat.wire !== wire)) return;
      const received = readFromPlayer(text);
      if (typeof received === "string") refuse(received === "version" ? received : "dropped");
      else if (received.type === "hello" && !seat) {
        clearTimeout(helloTimer);
        const seated = this.#seat(received, wire);
        if (typeof seated === "string") refuse(seated);
        else seat = seated;
      } else if (received.type === "hello" || !seat) refuse("dropped");
      else if (!this.#play(seat, received)) waste();
    };
    return { message, waste, closed };
  }

  /** Sends each player the events that they lack; with `always`, an empty list to those who lack none. */
  flush(always = false): void {
    const { log } = this.table;
    const texts = new Map<number, string>();
    for (const seat of this.#seats.values()) {
      for (let due = always; seat.wire && (due || seat.sent < log.length); due = false) {
        const end = Math.min(log.length, seat.sent + eventsInMessage);
        const text =
          texts.get(seat.sent) ?? encode({ type: "events", from: seat.sent, events: log.slice(seat.sent, end) });
        texts.set(seat.sent, text);
        seat.sent = end;
        seat.wire.send(text);
      }
    }
  }

  /** Ends the game for everyone. If it isn't over, the host forfeits, and the others are told. */
  close(): void {
    const { host } = this.table;
    if (host) this.table.apply({ type: "leave", player: host });
    this.#closed = true;
    this.flush();
    this.#keepTime();
    for (const { wire } of this.#seats.values()) {
      wire?.send(encode({ type: "goodbye" }));
      wire?.close();
    }
  }

  #seat({ token, name, anyName, seal, from }: Hello, wire: Wire): Connection | Dismissal {
    let seat = this.#seats.get(token);
    if (!seat) {
      if (this.table.phase !== "lobby" || this.table.log.length >= lobbyEventLimit) return "full";
      seat = { name, sent: 0 };
      const stem = [...name]
        .slice(0, limits.name - 3)
        .join("")
        .trimEnd();
      for (let number = 2; anyName && this.table.isTaken(seat.name); number++)
        seat = { name: `${stem} ${number}`, sent: 0 };
      if (this.#record({ type: "join", player: seat.name, seal }) === "bad-seat") return "name-taken";
      this.#seats.set(token, seat);
    }
    if (seat.wire) turnAway(seat.wire, "replaced");
    seat.wire = wire;
    seat.sent = Math.min(from, this.table.log.length);
    wire.send(encode({ type: "welcome", version: protocolVersion, name: seat.name, terms: this.table.terms }));
    this.flush(true);
    this.#keepTime();
    return seat;
  }

  /** False when the move changed nothing. */
  #play(seat: Connection, move: Move): boolean {
    const verdict = this.#record({ ...move, player: seat.name });
    if (typeof verdict === "string" && verdict !== "repeat")
      seat.wire?.send(encode({ type: "rejected", fault: verdict }));
    return typeof verdict !== "string";
  }

  #record(event: Event): Verdict {
    const verdict = this.table.apply(event);
    if (event.type === "leave") this.#freeEmptySeats();
    if (typeof verdict !== "string" && !this.#flushing) {
      this.#flushing = true;
      this.#soon(() => {
        this.#flushing = false;
        this.flush();
        this.#keepTime();
      });
    }
    return verdict;
  }

  #freeEmptySeats(): void {
    for (const [token, seat] of this.#seats) {
      if (this.table.members.has(seat.name)) continue;
      const { wire } = seat;
      this.#seats.delete(token);
      seat.wire = undefined;
      wire?.close();
    }
  }

  #keepTime(): void {
    this.#deadlines.keep(this.#closed ? [] : [...this.#awaited().keys()]);
  }

  /** Each with the event to log if it doesn't come in time. */
  #awaited(): Map<string, Event> {
    if (this.table.phase === "draw") return new Map([["draw", { type: "draw-timeout" }]]);
    if (this.table.phase === "lobby") {
      const absent = [...this.#seats].filter(([, { wire }]) => !wire);
      return new Map(absent.map(([token, { name }]) => [token, { type: "leave", player: name }]));
    }
    return new Map(
      this.table.duelsInPlay.map(({ id, round, step }) => [
        `${id} ${round} ${step}`,
        { type: "timeout", duel: id, round },
      ]),
    );
  }
}

const encode = (message: FromHost) => JSON.stringify(message);

function turnAway(wire: Wire, reason: Dismissal): void {
  wire.send(encode({ type: "refused", reason }));
  wire.close();
}

/** One timer for each thing that is awaited, running from when it was first awaited. */
export class Deadlines {
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();
  readonly #milliseconds: number;
  readonly #onExpiry: (what: string) => void;

  constructor(milliseconds: number, onExpiry: (what: string) => void) {
    this.#milliseconds = milliseconds;
    this.#onExpiry = onExpiry;
  }

  /** Starts the timers that are new, and stops those that aren't listed. */
  keep(awaited: readonly string[]): void {
    for (const [what, timer] of this.#timers) {
      if (awaited.includes(what)) continue;
      clearTimeout(timer);
      this.#timers.delete(what);
    }
    for (const what of awaited) {
      if (!this.#timers.has(what)) this.#timers.set(what, setTimeout(this.#onExpiry, this.#milliseconds, what));
    }
  }
}
