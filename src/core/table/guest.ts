import type { Sign } from "../rules/rules.ts";
import { type Dismissal, type FromHost, type FromPlayer, readFromHost } from "./messages.ts";
import { type Cheat, helloFrom, type Memory, Participant } from "./participant.ts";
import type { News } from "./table.ts";

/** One connection, from either end. */
export interface Wire {
  send(text: string): void;
  close(): void;
}

export interface WireEvents {
  open(): void;
  message(text: string): void;
  /** "refused" when nothing listens at the address, and "unknown-link" when something does but not for this link. */
  close(cause?: "refused" | "unknown-link"): void;
}

/** Opens a connection to the host. Its events must come later, never during the call. */
export type Dial = (events: WireEvents) => Wire;

export type Parting =
  | "over"
  | "quit"
  | "closed"
  | "host-left"
  | "host-lost"
  | "unreachable"
  | "unknown-link"
  | "malformed"
  | Dismissal
  | Cheat;

export interface GuestHooks {
  readonly dial: Dial;
  /** Called before anything that depends on the memory is sent. */
  remember(memory: Memory): void;
  /** Called after every change, with any news. */
  changed(news: readonly News[]): void;
}

/** In milliseconds. The host sends something at least every `pulse`. */
export const pulse = 5000;
const silenceLimit = 3 * pulse;
const retryDelay = 500;
/** A refused connection nearly always means that the host has stopped, so it is retried for less long. */
const refusedLimit = 10_000;

/** A player's connection to a table, the same for the terminal and the page. It reconnects until the move timeout. */
export class Guest {
  participant: Participant | undefined;
  parting: Parting | undefined;
  /** When the connection was lost, while it is being sought again. */
  lostAt: number | undefined;
  readonly #memory: Memory;
  readonly #hooks: GuestHooks;
  #wire: Wire | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #welcomed = false;
  #leaving = false;
  #lastSent = "";

  constructor(memory: Memory, hooks: GuestHooks) {
    this.#memory = memory;
    this.#hooks = hooks;
    this.#connect();
  }

  pick(sign: Sign): void {
    this.participant?.pick(sign);
    this.#settle([]);
  }

  /** Forfeits whatever is left to play, and goes on watching. */
  leave(): void {
    this.#leaving = true;
    this.#settle([]);
  }

  /** Forfeits whatever is left to play, and stops. */
  quit(): void {
    this.leave();
    this.#part("quit");
  }

  /** Stops without a word to the host, who keeps the seat until the timeout. */
  close(): void {
    this.#part("closed");
  }

  get mustPick(): boolean {
    return !this.parting && !this.#leaving && this.participant?.mustPick === true;
  }

  #connect(): void {
    const wire: Wire = this.#hooks.dial({
      open: () => this.#send(helloFrom(this.#memory, this.participant?.table.log.length ?? 0)),
      message: (text) => wire === this.#wire && this.#receive(readFromHost(text)),
      close: (cause) => wire === this.#wire && this.#dropped(cause),
    });
    this.#wire = wire;
    this.#after(silenceLimit, () => this.#dropped());
  }

  #receive(message: FromHost | "version" | "malformed"): void {
    this.#after(silenceLimit, () => this.#dropped());
    if (typeof message === "string") this.#part(message);
    else if (message.type === "refused") this.#part(message.reason);
    else if (message.type === "goodbye") this.#part("host-left");
    else if (message.type === "welcome") {
      this.participant ??= new Participant(message.terms, message.name, this.#memory);
      this.#hooks.remember(this.#memory);
      this.#welcomed = true;
      this.lostAt = undefined;
      this.#lastSent = "";
    } else if (message.type === "events") this.#take(message);
  }

  #take({ from, events }: FromHost & { type: "events" }): void {
    const { participant } = this;
    if (!participant || from > participant.table.log.length) {
      // Something was lost on the way. A new connection asks for it again.
      this.#dropped();
      return;
    }
    const news: News[] = [];
    for (const event of events.slice(participant.table.log.length - from)) {
      const verdict = participant.take(event);
      if (typeof verdict === "string") {
        this.#part(verdict, news);
        return;
      }
      news.push(...verdict);
    }
    if (participant.table.phase === "over") this.#part("over", news);
    else this.#settle(news);
  }

  /** Sends what is owed, once for each connection. */
  #settle(news: readonly News[]): void {
    const move = this.#leaving ? ({ type: "leave" } as const) : this.participant?.owed();
    const text = JSON.stringify(move);
    if (move && text !== this.#lastSent && !this.parting) {
      this.#hooks.remember(this.#memory);
      this.#lastSent = text;
      if (this.#welcomed) this.#send(move);
    }
    this.#hooks.changed(news);
  }

  #send(message: FromPlayer): void {
    this.#wire?.send(JSON.stringify(message));
  }

  #dropped(cause?: "refused" | "unknown-link"): void {
    this.#hangUp();
    if (!this.participant) {
      this.#part(cause === "unknown-link" ? cause : "unreachable");
      return;
    }
    this.lostAt ??= Date.now();
    const patience = Math.min(
      this.participant.table.terms.timeout * 1000,
      cause === "refused" ? refusedLimit : Number.POSITIVE_INFINITY,
    );
    if (Date.now() - this.lostAt > patience) {
      this.#part("host-lost");
      return;
    }
    this.#after(retryDelay, () => this.#connect());
    this.#hooks.changed([]);
  }

  #part(parting: Parting, news: readonly News[] = []): void {
    if (this.parting) return;
    this.parting = parting;
    this.#hangUp();
    this.#hooks.changed(news);
  }

  #hangUp(): void {
    const wire = this.#wire;
    this.#wire = undefined;
    this.#welcomed = false;
    clearTimeout(this.#timer);
    wire?.close();
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
