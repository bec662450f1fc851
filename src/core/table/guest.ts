import type { Sign } from "../rules/rules.ts";
import { sealOf } from "../seal.ts";
import { type Cheat, Contestant, enterGame, type Memory } from "./contestant.ts";
import type { Host } from "./host.ts";
import { type GameNews, Knockout } from "./knockout.ts";
import {
  type Company,
  type Dismissal,
  type FromGuest,
  type FromHost,
  protocolVersion,
  pulse,
  readFromHost,
  type Terms,
  type Wire,
} from "./messages.ts";

export interface WireEvents {
  open(): void;
  message(text: string): void;
  /** "refused" when nothing listens at the address, and "unknown-link" when something does but not for this link. */
  close(cause?: "refused" | "unknown-link"): void;
}

/** Opens a connection to the host. Its events must come later, never during the call. */
export type Dial = (events: WireEvents) => Wire;

/** Why a guest is no longer at the table. */
export type Parting =
  "quit" | "closed" | "host-lost" | "unreachable" | "unknown-link" | "gone" | "malformed" | Dismissal | Cheat;

export type News = GameNews | { readonly kind: "joined" | "left" | "away" | "back" | "claim"; readonly name: string };

export interface GuestHooks {
  readonly dial: Dial;
  /** Called before anything that depends on the memory is sent. */
  remember(memory: Memory): void;
  /** Called after every change, with any news. */
  changed(news: readonly News[]): void;
  /** Whether another copy of the memory has been played on since this one was last kept, as in a second tab. */
  isSuperseded?(): boolean;
  /** For how many milliseconds a lost connection is sought. Without this, for ever. */
  patience?(guest: Guest, refused: boolean): number;
}

/** What a guest knows once the host has let them in. */
export interface Welcome {
  readonly name: string;
  readonly terms: Terms;
  /** The link to pass on, where it isn't the one that they came by. */
  readonly link?: string;
}

const silenceLimit = 3.5 * pulse;

/** Someone's end of a table, the same for the terminal and the page. It reconnects by itself. */
export class Guest {
  place: Welcome | undefined;
  company: Company | undefined;
  parting: Parting | undefined;
  /** When the connection was lost, while it is being sought again. */
  lostAt: number | undefined;
  readonly #memory: Memory;
  readonly #hooks: GuestHooks;
  #contestant: Contestant | undefined;
  #finished = 0;
  #clock: { readonly step: string; readonly deadline: number } | undefined;
  #wire: Wire | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #heardAt = 0;
  #welcomed = false;
  #resigned = false;
  #lastSent = "";

  constructor(memory: Memory, hooks: GuestHooks) {
    this.#memory = memory;
    this.#hooks = hooks;
    this.#connect();
  }

  /** The game being played, or else the last one. */
  get game(): Knockout | undefined {
    return this.#contestant?.game;
  }

  get mustPick(): boolean {
    return !this.parting && !this.#resigned && this.#contestant?.mustPick === true;
  }

  get picked(): Sign | undefined {
    return this.#contestant?.picked;
  }

  /** Until someone in their duel forfeits. Undefined while there is no duel, or no telling. */
  get secondsLeft(): number | undefined {
    if (!this.#clock || this.lostAt || this.parting) return undefined;
    return Math.max(0, Math.ceil((this.#clock.deadline - Date.now()) / 1000));
  }

  /** Whether they are waiting for the opener to give them a place that was theirs in another browser. */
  get isClaiming(): boolean {
    return this.#memory.ifTaken === "claim" && !this.place && !this.parting;
  }

  pick(sign: Sign): void {
    if (this.#standsDown()) return;
    this.#contestant?.pick(sign);
    this.#settle([]);
  }

  /** Forfeits whatever is left of this game, and goes on watching. */
  resign(): void {
    this.#resigned = true;
    this.#settle([]);
  }

  /** Sends a wish that needs no key. It is lost if the connection is, and the company then shows as much. */
  ask(wish: FromGuest & { type: "back" | "ready" | "start" | "remove" | "allow" }): void {
    if (this.#welcomed) this.#send(wish);
  }

  /** Leaves the table, which forfeits whatever is left to play. */
  quit(): void {
    if (this.#welcomed) this.#send({ type: "depart" });
    this.#part("quit");
  }

  /** Stops without a word to the host, who keeps the place. */
  close(): void {
    this.#part("closed");
  }

  /** Call when the device wakes or its network returns. A connection that may be dead is replaced at once. */
  wake(): void {
    if (this.parting || (!this.lostAt && Date.now() - this.#heardAt < 1.5 * pulse)) return;
    this.#hangUp();
    this.#connect();
  }

  /** Going on with a stale memory would overwrite the keys in the fresh one. */
  #standsDown(): boolean {
    if (this.#hooks.isSuperseded?.()) this.#part("replaced");
    return this.parting !== undefined;
  }

  #connect(): void {
    if (this.#standsDown()) return;
    const { token, name, plays, ifTaken } = this.#memory;
    const hello = { type: "hello", version: protocolVersion, token, name, plays, ifTaken } as const;
    const wire: Wire = this.#hooks.dial({
      open: () =>
        wire === this.#wire && this.#send({ ...hello, game: this.game?.number ?? 0, from: this.game?.log.length ?? 0 }),
      message: (text) => wire === this.#wire && this.#receive(readFromHost(text)),
      close: (cause) => wire === this.#wire && this.#dropped(cause),
    });
    this.#wire = wire;
    this.#heardAt = Date.now();
    this.#watchSilence();
  }

  /** One timer serves many messages: when it fires early, because the host has spoken since, it is set again. */
  #watchSilence(): void {
    const left = this.#heardAt + silenceLimit - Date.now();
    if (left > 0) this.#timer = setTimeout(() => this.#watchSilence(), Math.min(left, silenceLimit));
    else this.#dropped();
  }

  #receive(message: FromHost | "version" | "malformed"): void {
    if (this.#standsDown()) return;
    this.#heardAt = Date.now();
    const news: News[] = [];
    const parting = typeof message === "string" ? message : this.#handle(message, news);
    if (parting) this.#part(parting, news);
  }

  #handle(message: FromHost, news: News[]): Parting | undefined {
    if (message.type === "events") return this.#take(message, news);
    if (message.type === "dismissed") return message.reason;
    // A host may not call off a game that is going badly by starting another.
    if (message.type === "call" && this.#contestant?.isPlaying) return "wrong-round";
    if (message.type === "call") this.#answerCall(message);
    else if (message.type === "pulse") this.#answerPulse(message.left);
    else if (message.type === "company") this.#meet(message.company);
    else if (message.type === "welcome") {
      this.place ??= message;
      this.#hooks.remember(this.#memory);
      this.#welcomed = true;
      this.#lastSent = "";
    }
    return undefined;
  }

  /** A pulse also follows a welcome, once the guest has been told all that they missed. */
  #answerPulse(left: number | undefined): void {
    if (this.#clock && left !== undefined) this.#clock = { step: this.#clock.step, deadline: Date.now() + left };
    this.#send({ type: "ack", finished: this.#finished });
    if (!this.lostAt) return;
    this.lostAt = undefined;
    this.#settle([]);
  }

  #answerCall({ call, game }: FromHost & { type: "call" }): void {
    const { drawKey } = enterGame(this.#memory, game);
    this.#hooks.remember(this.#memory);
    this.#send({ type: "here", call, seal: sealOf(drawKey) });
  }

  #meet(company: Company): void {
    const before = new Map(this.company?.people.map(({ name, here }) => [name, here]));
    const news = company.people.flatMap(({ name, here }): News[] => {
      const wasHere = before.get(name);
      before.delete(name);
      const arrival: News[] = wasHere === undefined ? [{ kind: "joined", name }] : [];
      return here === (wasHere ?? true) ? arrival : [...arrival, { kind: here ? "back" : "away", name }];
    });
    for (const name of before.keys()) news.push({ kind: "left", name });
    for (const name of company.claims) if (!this.company?.claims.includes(name)) news.push({ kind: "claim", name });
    this.company = company;
    this.#hooks.changed(news);
  }

  #take({ game, from, events }: FromHost & { type: "events" }, news: News[]): Parting | undefined {
    if (!this.place) return "malformed";
    if (game !== this.game?.number && !this.#contestant?.isPlaying) {
      this.#contestant = new Contestant(new Knockout(this.place.terms, game), this.place.name, this.#memory);
      this.#resigned = false;
      this.#lastSent = "";
    }
    const contestant = this.#contestant;
    if (contestant?.game.number !== game || contestant.game.log.length !== from) return "wrong-round";
    for (const event of events) {
      const verdict = contestant.take(event);
      if (typeof verdict === "string") return verdict;
      news.push(...verdict);
    }
    if (contestant.game.phase === "over") {
      this.#finished = game;
      this.#send({ type: "ack", finished: game });
    }
    const duel = contestant.game.duelOf(this.place.name);
    const step = duel && `${game} ${duel.stepId}`;
    if (step !== this.#clock?.step)
      this.#clock = step ? { step, deadline: Date.now() + 1000 * this.place.terms.timeout } : undefined;
    this.#settle(news);
    return undefined;
  }

  /** Sends what is owed, once for each connection. */
  #settle(news: readonly News[]): void {
    const move =
      this.#resigned && this.#contestant?.isPlaying ? ({ type: "leave" } as const) : this.#contestant?.owed();
    const text = move && JSON.stringify(move);
    if (text && text !== this.#lastSent && !this.parting) {
      this.#hooks.remember(this.#memory);
      this.#lastSent = text;
      if (this.#welcomed) this.#wire?.send(text);
    }
    this.#hooks.changed(news);
  }

  #send(message: FromGuest): void {
    this.#wire?.send(JSON.stringify(message));
  }

  #dropped(cause?: "refused" | "unknown-link"): void {
    this.#hangUp();
    this.lostAt ??= Date.now();
    const lostFor = Date.now() - this.lostAt;
    const patience = this.#hooks.patience?.(this, cause === "refused") ?? Number.POSITIVE_INFINITY;
    if (cause === "unknown-link") this.#part(this.place ? "gone" : cause);
    else if (lostFor >= patience) this.#part(this.place ? "host-lost" : "unreachable");
    else {
      this.#timer = setTimeout(() => this.#connect(), Math.min(250 + lostFor / 20, 5000));
      this.#hooks.changed([]);
    }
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
}

/** A connection to a host in the same program: the same messages as anyone's, with no socket. */
export function dialHost(host: Pick<Host, "connect">): Dial {
  return (events) => {
    const connection = host.connect({
      send: (text) => queueMicrotask(() => events.message(text)),
      close: () => queueMicrotask(() => events.close()),
    });
    queueMicrotask(events.open);
    return {
      send: (text) => queueMicrotask(() => connection.message(text)),
      close: () => queueMicrotask(connection.closed),
    };
  };
}
