import { isSign, type Sign } from "../../engine/rules/rules.ts";
import { isLive } from "./game.ts";
import { type News, newsBetween } from "./news.ts";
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
  /** When the connection was lost. Undefined while there is one. */
  lostAt: number | undefined;
  /** When the game's view arrived. Its clocks count from then. */
  gameViewedAt = 0;
  /** Their latest request. It is sent again on reconnecting, since it may have been lost. A repeat does no harm. */
  lastRequest: Request | undefined;
  readonly #memory: Memory;
  readonly #hooks: GuestHooks;
  #channel: Channel | undefined;
  #isOpen = false;
  #heardAt = 0;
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
    const { lastRequest: sent, duel } = this;
    const isCurrent = sent?.type === "pick" && sent.game === this.game?.number && sent.duel === duel?.id;
    return this.own?.pick ?? (isCurrent && sent.round > (duel.last?.round ?? 0) ? sent.sign : undefined);
  }

  get mustPick(): boolean {
    const { lastRequest: sent, duel, own } = this;
    const hasResigned = sent?.type === "resign" && sent.game === this.game?.number;
    return !this.parting && !hasResigned && !this.picked && duel?.awaited.includes(own?.name ?? "") === true;
  }

  get isLeaving(): boolean {
    return this.lastRequest?.type === "leave" && !this.parting;
  }

  pick(sign: Sign): void {
    const { duel, terms } = this;
    if (!duel || !terms || !this.mustPick || !isSign(terms.rules, sign)) return;
    this.ask({ type: "pick", duel: duel.id, round: (duel.last?.round ?? 0) + 1, sign });
  }

  /** Sends a request to the host, now or when the connection is back. */
  ask(request: Asked): void {
    if (this.parting) return;
    const dated = { ...request, game: this.game?.number ?? 0 };
    // Sent a second time, "remove" could hit a newcomer of that name, and "start" could take people by surprise.
    if (request.type !== "remove" && request.type !== "start") this.lastRequest = dated;
    this.#send(dated);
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

  /** Call when the device wakes or its network returns. A connection that may be dead is replaced at once. */
  wake(): void {
    if (!this.parting && (this.lostAt || Date.now() - this.#heardAt > 1.5 * pingInterval)) this.#dial();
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
    this.#heardAt = Date.now();
    this.#silentBeats = 0;
    // Beats are counted instead of time, so that a stall at this end counts only once against the host.
    this.#timer = setInterval(() => ++this.#silentBeats > maxSilentBeats && this.#reconnect(), pingInterval);
  }

  #hangUp(): void {
    const channel = this.#channel;
    this.#channel = undefined;
    this.#isOpen = false;
    clearTimeout(this.#timer);
    channel?.close();
  }

  /** The longer the host has been out of reach, the longer it waits to try again, up to 5 seconds. */
  #reconnect(cause?: DialFailure): void {
    this.#hangUp();
    this.lostAt ??= Date.now();
    const lostFor = Date.now() - this.lostAt;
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
    if (this.lastRequest) this.#send(this.lastRequest);
  }

  #receive(text: string): void {
    this.#heardAt = Date.now();
    this.#silentBeats = 0;
    const { welcome, ping, closed, ...parts } = readFromHost(text);
    if (welcome) {
      this.terms = welcome.terms;
      this.link = welcome.link;
      this.#hooks.remember(this.#memory);
    } else if (closed) this.#exit(closed);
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
    if (parts.game) this.gameViewedAt = Date.now();
    if (news.some(({ kind }) => kind === "over")) this.#acknowledge();
    this.#hooks.changed(news);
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
