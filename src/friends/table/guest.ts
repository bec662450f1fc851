import { isSign, type Sign } from "../../engine/rules/rules.ts";
import { isLive } from "./game.ts";
import { type News, newsBetween } from "./news.ts";
import { maySendLate, progressOf, subjectOf } from "./progress.ts";
import type { Channel, CloseReason, Dial, DialFailure, Memory, Terms } from "./protocol.ts";
import { pingInterval, protocolVersion } from "./protocol.ts";
import type { FromGuest, Request } from "./requests.ts";
import type { Result } from "./table.ts";
import type { Company, DuelView, FromHost, GameView, OwnView, View } from "./view.ts";

/** Why a guest is no longer at the table. */
export type ExitReason = "closed" | "host-lost" | "unreachable" | "unknown-link" | "gone" | CloseReason;

/** A request as a caller gives it. The guest adds the game's number. */
type Asked<Each = Request> = Each extends Request ? Omit<Each, "game"> : never;

export interface GuestHooks {
  readonly dial: Dial;
  /** Stores the memory. It is called each time that the host lets the guest in. */
  remember(memory: Memory): void;
  /** Called after every change, with any news. */
  changed(news: readonly News[]): void;
  /** For how many milliseconds to go on trying to reconnect. Without this, for ever. */
  retryFor?(guest: Guest, wasRefused: boolean): number;
}

/** After this many ping intervals with nothing from the host, the connection is taken for dead. */
const maxSilentBeats = 3;

/** It changes when the device's clock is set, and on most phones when they sleep, which stops `performance.now()`. */
const clockGap = () => Date.now() - performance.now();

/** One person's end of a table. It holds the latest view that the host sent, and reconnects by itself. */
export class Guest {
  terms: Terms | undefined;
  /** The link to pass on, if it isn't the one that they came by. */
  link: string | undefined;
  company: Company | undefined;
  /** The game being played, or else the last one, with its result. */
  game: (GameView & Partial<Result> & { readonly terms: Terms }) | undefined;
  own: OwnView | undefined;
  parting: ExitReason | undefined;
  /** When the connection was lost, by `performance.now()`. While it is set, the view may be out of date. */
  lostAt: number | undefined;
  /** When the game's view arrived, by `performance.now()`, which setting the device's clock doesn't move. */
  gameViewedAt = 0;
  /** Their requests that no view has yet shown to be carried out. */
  waiting: Request[] = [];
  /** When they last made a request, by `performance.now()`. */
  askedAt = 0;
  /** Their requests that were given up since then, in this game. */
  missed: Request[] = [];
  readonly #memory: Memory;
  readonly #hooks: GuestHooks;
  #channel: Channel | undefined;
  #isOpen = false;
  /** Whether the present connection has brought a view. */
  #hasView = false;
  #heardAt = 0;
  #clockGap = clockGap();
  #silentBeats = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(memory: Memory, hooks: GuestHooks) {
    this.#memory = memory;
    this.#hooks = hooks;
    this.#dial();
  }

  /** The duel that they are playing now, if any. */
  get duel(): DuelView | undefined {
    const { own, game } = this;
    return game?.duels.find((duel) => own?.isPlayer && isLive(duel) && duel.players?.includes(own.name));
  }

  /** Their pick in the current round, even if it has yet to reach the host. */
  get picked(): Sign | undefined {
    return this.own?.pick ?? this.waiting.find((request) => request.type === "pick")?.sign;
  }

  get mustPick(): boolean {
    const { duel, own } = this;
    const hasResigned = this.waiting.some(({ type }) => type === "resign");
    return !this.parting && !hasResigned && !this.picked && duel?.awaited.includes(own?.name ?? "") === true;
  }

  get isLeaving(): boolean {
    return !this.parting && this.waiting.some(({ type }) => type === "leave");
  }

  pick(sign: Sign): void {
    const { duel, terms } = this;
    if (!duel || !terms || !this.mustPick || !isSign(terms.rules, sign)) return;
    this.ask({ type: "pick", duel: duel.id, round: (duel.last?.round ?? 0) + 1, sign });
  }

  /** Sends a request to the host. If the connection is lost first, it is sent on reconnecting, or else given up. */
  ask(request: Asked): void {
    if (this.parting) return;
    const dated = { ...request, game: this.game?.number ?? 0 };
    this.waiting = [...this.waiting.filter((other) => subjectOf(other) !== subjectOf(dated)), dated];
    this.missed = [];
    this.askedAt = performance.now();
    if (this.#hasView || maySendLate(dated)) this.#send(dated);
    if (this.#hasView && isSeated(this)) this.#followRequests(this);
    queueMicrotask(() => this.#hooks.changed([]));
  }

  /** Leaves the table without waiting for the host's answer. They are picked for in any game that they are in. */
  quit(): void {
    this.#send({ type: "leave", game: 0 });
    this.#exit("quit");
  }

  /** Disconnects without leaving the table, so that the seat is kept. */
  close(): void {
    this.#exit("closed");
  }

  /** Call when the device wakes or its network returns. A connection that may be dead, or behind, is replaced at once. */
  wake(): void {
    const isSilent = Date.now() - this.#heardAt > 1.5 * pingInterval;
    const mayHaveSlept = Math.abs(clockGap() - this.#clockGap) > 1000;
    if (!this.parting && (this.lostAt || isSilent || mayHaveSlept)) this.#dial();
  }

  /** Opens a new connection in place of any old one, whose events are ignored from then on. */
  #dial(): void {
    this.#hangUp();
    const channel: Channel = this.#hooks.dial({
      open: () => channel === this.#channel && this.#sayHello(),
      message: (text) => channel === this.#channel && this.#receive(text),
      close: (cause) => channel === this.#channel && this.#reconnect(cause),
    });
    this.#channel = channel;
    this.#clockGap = clockGap();
    this.#heardAt = Date.now();
    this.#silentBeats = 0;
    // Beats are counted instead of time, so that a stall at this end counts only once against the host.
    this.#timer = setInterval(() => ++this.#silentBeats > maxSilentBeats && this.#reconnect(), pingInterval);
  }

  #hangUp(): void {
    const channel = this.#channel;
    this.#channel = undefined;
    this.#isOpen = false;
    this.#hasView = false;
    clearTimeout(this.#timer);
    channel?.close();
  }

  /** The longer the host has been out of reach, the longer it waits to try again, up to 5 seconds. */
  #reconnect(cause?: DialFailure): void {
    this.#hangUp();
    this.lostAt ??= performance.now();
    const lostFor = performance.now() - this.lostAt;
    const retryFor = this.#hooks.retryFor?.(this, cause === "refused") ?? Number.POSITIVE_INFINITY;
    if (cause === "unknown-link") this.#exit(this.own ? "gone" : "unknown-link");
    else if (lostFor >= retryFor) this.#exit(this.own ? "host-lost" : "unreachable");
    else {
      this.#timer = setTimeout(() => this.#dial(), Math.min(250 + lostFor / 20, 5000));
      this.#hooks.changed([]);
    }
  }

  #send(message: FromGuest): void {
    if (this.#isOpen) this.#channel?.send(JSON.stringify(message));
  }

  #sayHello(): void {
    this.#isOpen = true;
    this.#send({ type: "hello", version: protocolVersion, memory: this.#memory });
    for (const request of this.waiting.filter(maySendLate)) this.#send(request);
  }

  #receive(text: string): void {
    this.#heardAt = Date.now();
    this.#silentBeats = 0;
    const { welcome, ping, closed, ...parts } = readFromHost(text);
    if (welcome) {
      this.terms = welcome.terms;
      this.link = welcome.link;
      this.#hooks.remember(this.#memory);
    } else if (closed === "table-closed" && this.own && !this.#hasView) this.#reconnect("unknown-link");
    else if (closed) this.#exit(closed);
    else if (ping) this.#acknowledge();
    else if (this.terms) this.#show(this.terms, parts);
  }

  #show(terms: Terms, parts: Partial<View>): void {
    // The first view over each connection is whole.
    const view = { company: this.company, game: this.game, own: this.own, ...parts } as View;
    const news = newsBetween(isSeated(this) ? this : undefined, view);
    const result = view.own.results.find(({ number }) => number === view.game?.number);
    this.company = view.company;
    this.game = view.game && { ...view.game, ...result, terms };
    this.own = view.own;
    this.lostAt = undefined;
    if (parts.game) this.gameViewedAt = performance.now();
    if (news.some(({ kind }) => kind === "start")) this.missed = [];
    this.#followRequests(view, !this.#hasView);
    this.#hasView = true;
    if (news.some(({ kind }) => kind === "over")) this.#acknowledge();
    this.#hooks.changed(news);
  }

  /** Stops waiting for the requests that the view settles, or that can no longer be carried out. */
  #followRequests(view: View, isNewConnection = false): void {
    const isMissed = (request: Request) =>
      progressOf(request, view) === "missed" || (isNewConnection && !maySendLate(request));
    const isOpen = (request: Request) => progressOf(request, view) !== "settled";
    this.missed = [...this.missed, ...this.waiting.filter(isMissed)].filter(isOpen);
    this.waiting = this.waiting.filter((request) => isOpen(request) && !isMissed(request));
  }

  #acknowledge(): void {
    this.#send({ type: "ack", game: 0, result: this.own?.results.at(-1)?.number ?? 0 });
  }

  #exit(reason: ExitReason): void {
    if (this.parting) return;
    this.parting = this.isLeaving && reason !== "closed" ? "quit" : reason;
    this.#hangUp();
    this.#hooks.changed([]);
  }
}

/** The host is trusted, so its messages aren't checked. One that has a `type`, or isn't JSON, is of another protocol. */
function readFromHost(text: string): FromHost {
  try {
    const message = JSON.parse(text);
    return "type" in message ? { closed: "version" } : message;
  } catch {
    return { closed: "version" };
  }
}

/** A guest who has been let in, and has had a view. */
export type SeatedGuest = Guest & { readonly terms: Terms; readonly company: Company; readonly own: OwnView };

export const isSeated = (guest: Guest): guest is SeatedGuest => guest.own !== undefined;
