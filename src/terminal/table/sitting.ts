import { readAnswer, signOfName } from "../../core/language/answer.ts";
import type { FriendsText } from "../../core/language/friends.ts";
import type { News } from "../../core/table/guest.ts";
import type { Knockout } from "../../core/table/knockout.ts";
import { lobbyOf, type SeatedGuest } from "../../core/table/status.ts";
import { countdown } from "../../core/table/wording.ts";
import type { Input, Typed } from "../../node/lines.ts";
import type { Person } from "../solo/person.ts";
import { type Order, obey, readOrder } from "./orders.ts";
import type { TableView } from "./view.ts";

/** A warning is given as the time left passes each of these, in seconds. */
const warnings = [30, 10, 5];
/** Piped moves that are read ahead, in the search for an order among them. */
const mostAhead = 1000;

/** Turns a guest's reports into things to wait for. There is one waiter at a time. */
export class Changes {
  readonly untold: News[] = [];
  #wake = () => {};

  readonly add = (news: readonly News[] = []): void => {
    this.untold.push(...news);
    this.#wake();
  };

  next(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  /** Aborts at the first change after which `holds` is false. */
  whileTrue(holds: () => boolean): AbortSignal {
    const controller = new AbortController();
    this.#wake = () => holds() || controller.abort();
    return controller.signal;
  }
}

export interface SittingSetup {
  readonly say: FriendsText;
  readonly guest: SeatedGuest;
  readonly changes: Changes;
  readonly view: TableView;
  readonly input: Input;
  readonly isTyped: boolean;
  /** Whether to go once a game has ended, as a program would want. */
  readonly oneGame: boolean;
  /** Whether the table ends with this process. */
  readonly isHosting: boolean;
  createPerson(input: Input): Person;
}

/** One person's time at a table, at the console: it tells the news, asks for moves and takes orders. */
export class Sitting {
  /** The last game whose end was told. */
  finished: Knockout | undefined;
  readonly #setup: SittingSetup;
  readonly #person: Person;
  readonly #ahead: Typed[] = [];
  #inputEnded = false;
  #startWanted = false;
  #sawPlay = false;

  constructor(setup: SittingSetup) {
    this.#setup = setup;
    this.#person = setup.createPerson({ next: (withdrawn) => this.#nextMove(withdrawn), close() {} });
  }

  /** Ends when the guest has parted or, if they are to go then, when a game has. */
  async run(): Promise<void> {
    const { guest, changes, view, oneGame } = this.#setup;
    const ticker = setInterval(changes.add, 250);
    try {
      for (;;) {
        // News waits while a prompt is open, so that it never lands in the middle of what is being typed.
        for (const news of changes.untold.splice(0)) {
          this.#tell(news);
          if (oneGame && this.finished) return;
        }
        const lobby = lobbyOf(guest);
        this.#sawPlay ||= !lobby.isOpen;
        if (guest.parting || (this.#inputEnded && this.finished && lobby.isOpen)) return;
        if (this.#startWanted && lobby.mayStart) guest.ask({ type: "start" });
        if (lobby.mayStart || !lobby.isOpen) this.#startWanted = false;
        view.caughtUp(this.#notice());
        await (guest.mustPick ? this.#takeTurn() : this.#idle());
      }
    } finally {
      clearInterval(ticker);
    }
  }

  #tell(news: News): void {
    const { guest, view, oneGame } = this.#setup;
    if (news.kind === "over") {
      // A program that arrives between games has come for the next one.
      if (oneGame && !this.#sawPlay && !news.game.members.has(guest.place.name)) return;
      this.finished = news.game;
    }
    view.news(news);
  }

  /** What can't wait until a move has been typed. */
  #notice(): string {
    const { say, guest } = this.#setup;
    const { game, place, secondsLeft = Number.POSITIVE_INFINITY } = guest;
    if (guest.lostAt) return say.table.reconnecting;
    const warning = warnings.findLast((seconds) => secondsLeft <= seconds && seconds < place.terms.timeout);
    if (warning && !(guest.mustPick && this.#setup.view.showClock)) return countdown(say, guest, warning);
    if (game?.mayComeBack(place.name)) return `${say.table.mayComeBack} ${say.console.pressEnter}`;
    const [claim] = lobbyOf(guest).runsTable ? guest.company.claims : [];
    return claim ? say.console.howToAllow(claim) : "";
  }

  async #takeTurn(): Promise<void> {
    const { say, guest, changes, view } = this.#setup;
    const duelNow = () => guest.game?.duelOf(guest.place.name);
    const [duel, notice] = [duelNow(), this.#notice()];
    const overtaken = changes.whileTrue(() => {
      const { secondsLeft = Number.POSITIVE_INFINITY, mustPick } = guest;
      if (mustPick && secondsLeft <= Math.max(...warnings)) view.showClock?.(countdown(say, guest, secondsLeft));
      return mustPick && duelNow() === duel && this.#notice() === notice;
    });
    const move = await this.#person.askMove(duel?.round ?? 1, overtaken);
    if (overtaken.aborted) return;
    if (typeof move === "object" || move === "foul") guest.resign();
    else guest.pick(move);
  }

  /** An order given at the prompt is carried out, and the prompt waits on. */
  async #nextMove(withdrawn?: AbortSignal): Promise<Typed | undefined> {
    for (;;) {
      const typed = this.#ahead.shift() ?? (await this.#setup.input.next(withdrawn));
      const order = typed && this.#orderIn(typed);
      if (!order) return typed;
      this.#obey(order);
      this.#setup.view.ask("move", 0);
    }
  }

  /** A sign's name is never an order. */
  #orderIn({ text }: Typed): Order | undefined {
    return signOfName(text, this.#setup.guest.place.terms.rules) ? undefined : readOrder(text);
  }

  /** Piped moves wait their turn. A move typed now is answered now, or it would be played later, unseen. */
  async #idle(): Promise<void> {
    const { guest, changes, input, isTyped } = this.#setup;
    const readsAhead = lobbyOf(guest).isOpener && this.#ahead.length < mostAhead;
    if (this.#inputEnded || !(isTyped || readsAhead)) return changes.next();
    const changed = changes.whileTrue(() => false);
    const typed = await input.next(changed);
    if (!typed) {
      this.#inputEnded = !changed.aborted;
      return;
    }
    const order = this.#orderIn(typed);
    if (order) this.#obey(order);
    else if (isTyped) this.#answer(typed.text);
    else this.#ahead.push(typed);
  }

  #obey(order: Order): void {
    const { say, guest, view, isTyped } = this.#setup;
    // From a pipe, "start" waits its turn as a move does.
    if (order.kind === "start" && !isTyped) this.#startWanted = true;
    else view.note(obey(say, guest, order) ?? "");
  }

  #answer(text: string): void {
    const { say, guest, view, isHosting } = this.#setup;
    const { kind } = readAnswer(text, { rules: guest.place.terms.rules });
    const { isOpen } = lobbyOf(guest);
    const isRematch = isOpen && guest.game !== undefined;
    if (kind === "no" && isHosting && isRematch) view.note(say.console.stillOpen);
    else if (kind === "quit" && isHosting && !isOpen) {
      guest.resign();
      view.note(say.console.stillHosting);
    } else if (kind === "quit" || (kind === "no" && isRematch)) guest.quit();
    else if (guest.game?.mayComeBack(guest.place.name)) guest.ask({ type: "back" });
    else if (kind === "yes" && isOpen) guest.ask({ type: "ready", ready: true });
    else if (kind === "help") view.help();
    else if (text.trim()) view.note(say.console.notNow);
  }
}
