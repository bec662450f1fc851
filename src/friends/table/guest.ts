import type { Sign } from "../../engine/rules/rules.ts";
import { sealOf } from "../../engine/seal.ts";
import { type Cheat, GameChecker } from "./game-checker.ts";
import { HostLine } from "./host-line.ts";
import { Knockout } from "./knockout.ts";
import { type Memory, secretsFor } from "./memory.ts";
import {
  type CloseReason,
  type Company,
  type FromGuest,
  type FromHost,
  protocolVersion,
  readFromHost,
  type Terms,
} from "./messages.ts";
import { companyNews, type News } from "./news.ts";
import { isPlayerIn } from "./next-game.ts";
import type { Dial, DialFailure } from "./wire.ts";

/** Why a guest is no longer at the table. */
export type Parting =
  "closed" | "host-lost" | "unreachable" | "unknown-link" | "gone" | "malformed" | CloseReason | Cheat;

export interface GuestHooks {
  readonly dial: Dial;
  /** Stores the memory. It is called before anything that depends on the memory is sent. */
  remember(memory: Memory): void;
  /** Called after every change, with any news. */
  changed(news: readonly News[]): void;
  /** Whether another copy of the memory has been played on since this one was last stored, as in a second tab. */
  isSuperseded?(): boolean;
  /** For how many milliseconds to go on trying to reconnect. Without this, for ever. */
  retryFor?(guest: Guest, wasRefused: boolean): number;
}

/** One person's end of a table, the same for the terminal and the page. It reconnects by itself. */
export class Guest {
  /** The name that the host gave them, and the table's terms. Both are set when they are first let in. */
  name: string | undefined;
  terms: Terms | undefined;
  /** The link to pass on, if it isn't the one that they came by. */
  link: string | undefined;
  company: Company | undefined;
  parting: Parting | undefined;
  /** When the connection was lost. Undefined while there is one. */
  lostAt: number | undefined;
  readonly #memory: Memory;
  readonly #hooks: GuestHooks;
  readonly #line: HostLine;
  #checker: GameChecker | undefined;
  #lastFinishedGame = 0;
  /** When the present step of their duel times out. */
  #deadline: { readonly step: string; at: number } | undefined;
  #hasResigned = false;
  /** Whether the host has sent, over this connection, all that they had missed. */
  #hasCaughtUp = false;
  /** The last move sent over this connection, as JSON, so that it isn't sent twice. */
  #sentMove = "";

  constructor(memory: Memory, hooks: GuestHooks) {
    this.#memory = memory;
    this.#hooks = hooks;
    this.#line = new HostLine((events) => hooks.dial(events), {
      mayDial: () => this.#mayGoOn(),
      opened: () => this.#sayHello(),
      message: (text) => this.#receive(text),
      lost: (cause) => this.#reconnectOrPart(cause),
    });
    // A request for a seat must outlast a reload, though they have yet to be let in.
    if (this.isClaiming) hooks.remember(memory);
    this.#line.dial();
  }

  /** The game being played, or else the last one. */
  get game(): Knockout | undefined {
    return this.#checker?.game;
  }

  /** Their name if they are one of that game's players, and otherwise empty. */
  get player(): string {
    const person = this.company?.people.find(({ name }) => name === this.name);
    return person && isPlayerIn(this.game, person) ? person.name : "";
  }

  /** Their answer about the next game, while the host may not have had it. */
  get unsentAnswer(): Memory["answer"] {
    const { answer } = this.#memory;
    return this.lostAt && answer?.after === (this.game?.number ?? 0) ? answer : undefined;
  }

  get isLeaving(): boolean {
    return this.#memory.isLeaving === true && !this.parting;
  }

  get mustPick(): boolean {
    return !this.parting && !this.#hasResigned && this.#checker?.mustPick === true;
  }

  get picked(): Sign | undefined {
    return this.#checker?.picked;
  }

  /** The time until someone in their duel forfeits. Infinite when they have no duel, or no connection. */
  get secondsLeft(): number {
    if (!this.#deadline || this.lostAt || this.parting) return Number.POSITIVE_INFINITY;
    return Math.max(0, Math.ceil((this.#deadline.at - Date.now()) / 1000));
  }

  /** Whether they are waiting to be given a seat that was theirs in another browser. */
  get isClaiming(): boolean {
    return this.#memory.ifTaken === "claim" && !this.name && !this.parting;
  }

  pick(sign: Sign): void {
    if (!this.#mayGoOn()) return;
    this.#checker?.pick(sign);
    this.#moveAndReport();
  }

  /** Forfeits whatever is left of this game, and goes on watching. */
  resign(): void {
    this.#hasResigned = true;
    this.#moveAndReport();
  }

  /** Sends a request to the host. While there is no connection, "ready" and "watch" wait for one, and the rest are lost. */
  ask(request: FromGuest & { type: "back" | "ready" | "watch" | "start" | "remove" | "allow" | "refuse" }): void {
    if (!this.#mayGoOn()) return;
    if (request.type === "ready" || request.type === "watch") {
      this.#memory.answer = { after: this.game?.number ?? 0, request };
      this.#hooks.remember(this.#memory);
    }
    if (this.#line.isWelcomed) this.#line.send(request);
  }

  /** As `quit`, but parts only once the host has heard, however long the connection takes to come back. */
  leave(): void {
    if (!this.#mayGoOn()) return;
    this.#memory.isLeaving = true;
    this.#hooks.remember(this.#memory);
    if (this.#line.isWelcomed) this.#line.send({ type: "depart" });
    this.#hooks.changed([]);
  }

  /** Leaves the table at once, which forfeits whatever is left to play. */
  quit(): void {
    if (this.#line.isWelcomed) this.#line.send({ type: "depart" });
    this.#part("quit");
  }

  /** Disconnects without leaving the table, so that the seat is kept. */
  close(): void {
    this.#part("closed");
  }

  /** Call when the device wakes or its network returns. A connection that may be dead is replaced at once. */
  wake(): void {
    if (!this.parting && (this.lostAt || this.#line.isQuiet)) this.#line.dial();
  }

  /** Parts first if another tab has taken over, since going on with a stale memory would overwrite that tab's keys. */
  #mayGoOn(): boolean {
    if (this.#hooks.isSuperseded?.()) this.#part("replaced");
    return this.parting === undefined;
  }

  #sayHello(): void {
    const { token, name, plays, ifTaken } = this.#memory;
    const game = this.game?.number ?? 0;
    const from = this.game?.log.length ?? 0;
    this.#line.send({ type: "hello", version: protocolVersion, token, name, plays, ifTaken, game, from });
    if (this.isLeaving) this.#line.send({ type: "depart" });
  }

  #receive(text: string): void {
    if (!this.#mayGoOn()) return;
    const message = readFromHost(text);
    if (typeof message === "string") this.#part(message);
    else if (message.type === "events") this.#onEvents(message);
    else if (message.type === "pulse") this.#onPulse(message.left);
    else if (message.type === "company") this.#onCompany(message.company);
    else if (message.type === "call") this.#onRollCall(message);
    else if (message.type === "welcome") this.#onWelcome(message);
    else if (message.type === "dismissed") this.#part(message.reason);
  }

  #onWelcome({ name, terms, link }: FromHost & { type: "welcome" }): void {
    // Only the first welcome counts, so that a host can't change the terms on a reconnection.
    if (!this.name) {
      this.name = name;
      this.terms = terms;
      this.link = link;
    }
    this.#hooks.remember(this.#memory);
    this.#line.isWelcomed = true;
    this.#hasCaughtUp = false;
    this.#sentMove = "";
  }

  /** After a welcome, the first pulse means that the guest has been sent all that they missed. */
  #onPulse(millisecondsLeft: number | undefined): void {
    if (this.#deadline && millisecondsLeft !== undefined) this.#deadline.at = Date.now() + millisecondsLeft;
    this.#line.send({ type: "ack", finished: this.#lastFinishedGame });
    const { answer } = this.#memory;
    const isAnswerDue = !this.#hasCaughtUp && answer?.after === (this.game?.number ?? 0);
    if (isAnswerDue && this.#line.isWelcomed) this.#line.send(answer.request);
    this.#hasCaughtUp = true;
    if (!this.lostAt) return;
    this.lostAt = undefined;
    this.#moveAndReport();
  }

  #onRollCall({ call, game }: FromHost & { type: "call" }): void {
    if (this.#checker?.isPlaying) {
      // A host may not call off a game that is going badly by starting another.
      this.#part("wrong-round");
      return;
    }
    const { drawKey } = secretsFor(this.#memory, game);
    this.#hooks.remember(this.#memory);
    this.#line.send({ type: "here", call, seal: sealOf(drawKey) });
  }

  #onCompany(company: Company): void {
    const news = companyNews(this.company, company);
    this.company = company;
    this.#hooks.changed(news);
  }

  #onEvents(message: FromHost & { type: "events" }): void {
    const news: News[] = [];
    const parting = this.#applyEvents(message, news);
    if (parting) this.#part(parting, news);
    else this.#moveAndReport(news);
  }

  /** Adds to `news`. Gives a reason to part if an event is one that an honest host wouldn't send. */
  #applyEvents({ game, from, events }: FromHost & { type: "events" }, news: News[]): Parting | undefined {
    const { name, terms } = this;
    if (!name || !terms) return "malformed";
    if (game !== this.game?.number && !this.#checker?.isPlaying) {
      this.#checker = new GameChecker(new Knockout(terms, game), name, this.#memory);
      this.#hasResigned = false;
      this.#sentMove = "";
    }
    const checker = this.#checker;
    if (checker?.game.number !== game || checker.game.log.length !== from) return "wrong-round";
    for (const event of events) {
      const result = checker.apply(event);
      if (typeof result === "string") return result;
      news.push(...result);
    }
    if (!checker.game.inPlay) {
      this.#lastFinishedGame = game;
      this.#line.send({ type: "ack", finished: game });
    }
    const duel = checker.game.duelOf(name);
    const step = duel && `${game} ${duel.stepId}`;
    if (!step) this.#deadline = undefined;
    else if (step !== this.#deadline?.step) this.#deadline = { step, at: Date.now() + 1000 * terms.timeout };
    return undefined;
  }

  /** Sends the guest's next move, if they have a new one, and calls the `changed` hook. */
  #moveAndReport(news: readonly News[] = []): void {
    const isResigning = this.#hasResigned && this.#checker?.isPlaying;
    const move = isResigning ? ({ type: "leave" } as const) : this.#checker?.nextMove();
    if (move && JSON.stringify(move) !== this.#sentMove && !this.parting) {
      this.#hooks.remember(this.#memory);
      this.#sentMove = JSON.stringify(move);
      if (this.#line.isWelcomed) this.#line.send(move);
    }
    this.#hooks.changed(news);
  }

  #reconnectOrPart(cause?: DialFailure): void {
    this.lostAt ??= Date.now();
    const lostFor = Date.now() - this.lostAt;
    const retryFor = this.#hooks.retryFor?.(this, cause === "refused") ?? Number.POSITIVE_INFINITY;
    if (cause === "unknown-link") this.#part(this.name ? "gone" : "unknown-link");
    else if (lostFor >= retryFor) this.#part(this.name ? "host-lost" : "unreachable");
    else {
      this.#line.redialLater(lostFor);
      this.#hooks.changed([]);
    }
  }

  #part(parting: Parting, news: readonly News[] = []): void {
    if (this.parting) return;
    this.parting = this.isLeaving && parting !== "closed" ? "quit" : parting;
    this.#line.hangUp();
    this.#hooks.changed(news);
  }
}
