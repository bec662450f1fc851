import { obtain } from "../lookup.ts";
import type { Knockout } from "./knockout.ts";
import type { Dismissal, FromHost, Hello, Wire } from "./messages.ts";
import type { Visitor } from "./roster.ts";

/** Messages that move no game further. Moves aren't counted, since each must wait for the opponent's. */
const wasteLimit = { messages: 40, milliseconds: 10_000 };
/** Sent in one message at most, when a guest catches up. */
const eventsInMessage = 500;

export const encode = (message: FromHost): string => JSON.stringify(message);

/** The host's end of one connection. */
export class Connection {
  /** Once they have been let in. */
  person: Visitor | undefined;
  /** While they wait to be given someone's place. */
  claim: { readonly hello: Hello; readonly of: Visitor } | undefined;
  heardAt = Date.now();
  pulsedAt = Date.now();
  readonly #wire: Wire;
  /** The game that it is being sent, and how many of its events have gone. */
  #game: Knockout | undefined;
  #sent = 0;
  #wasted: number[] = [];

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  send(text: string): void {
    this.#wire.send(text);
  }

  close(reason?: Dismissal): void {
    if (reason) this.send(encode({ type: "dismissed", reason }));
    this.#wire.close();
  }

  /** Counts a message that moved no game further. True when there have been too many. */
  waste(): boolean {
    this.#wasted = [...this.#wasted.filter((time) => Date.now() - time < wasteLimit.milliseconds), Date.now()];
    return this.#wasted.length > wasteLimit.messages;
  }

  /** Starts with this game, after what the guest says that they hold of it. */
  resume(game: Knockout | undefined, hello: Hello): void {
    this.#game = game;
    this.#sent = game?.number === hello.game ? Math.min(hello.from, game.log.length) : 0;
  }

  /** Sends the rest of its game, then `current` if that is another. Connections share the `texts` of one flush. */
  feed(current: Knockout | undefined, texts: Map<string, string>): void {
    const game = this.#game;
    while (game && this.#sent < game.log.length) {
      const from = this.#sent;
      this.#sent = Math.min(game.log.length, from + eventsInMessage);
      const events = () =>
        encode({ type: "events", game: game.number, from, events: game.log.slice(from, this.#sent) });
      this.send(obtain(texts, `${game.number} ${from}`, events));
    }
    if (game === current) return;
    this.#game = current;
    this.#sent = 0;
    this.feed(current, texts);
  }
}
