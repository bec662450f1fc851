import { getOrCreate } from "../../engine/collections.ts";
import type { Knockout } from "./knockout.ts";
import type { CloseReason, FromHost, Hello } from "./messages.ts";
import type { RosterEntry } from "./roster.ts";
import type { Wire } from "./wire.ts";

/** The limit on messages that don't advance a game. Moves need none, since each must wait for the opponent's. */
const chatterLimit = { messages: 40, milliseconds: 10_000 };
const maxEventsInMessage = 500;

export const encode = (message: FromHost): string => JSON.stringify(message);

/** The host's end of one connection. */
export class Connection {
  readonly wire: Wire;
  /** Set once the guest has been let in. */
  guest: RosterEntry | undefined;
  /** Set while they wait to be given the seat of the guest `holder`. */
  claim: { readonly hello: Hello; readonly holder: RosterEntry } | undefined;
  heardAt = Date.now();
  pulsedAt = Date.now();
  /** The game whose log it is being sent, and how many of the events have gone. */
  #game: Knockout | undefined;
  #eventsSent = 0;
  #chatterTimes: number[] = [];

  constructor(wire: Wire) {
    this.wire = wire;
  }

  send(message: FromHost): void {
    this.wire.send(encode(message));
  }

  close(reason?: CloseReason): void {
    if (reason) this.send({ type: "dismissed", reason });
    this.wire.close();
  }

  /** Counts a message that didn't advance a game. Gives true when there have been too many. */
  countChatter(): boolean {
    const now = Date.now();
    this.#chatterTimes = this.#chatterTimes.filter((time) => now - time < chatterLimit.milliseconds);
    this.#chatterTimes.push(now);
    return this.#chatterTimes.length > chatterLimit.messages;
  }

  /** Makes `sendEvents` begin with this game, after the events that the hello says the guest has already. */
  resume(game: Knockout | undefined, hello: Hello): void {
    this.#game = game;
    this.#eventsSent = game?.number === hello.game ? Math.min(hello.from, game.log.length) : 0;
  }

  /** Sends the rest of its game's log, then that of `current` if a new game has begun. `encoded` caches the messages. */
  sendEvents(current: Knockout | undefined, encoded = new Map<string, string>()): void {
    const game = this.#game;
    while (game && this.#eventsSent < game.log.length) {
      const from = this.#eventsSent;
      const to = Math.min(game.log.length, from + maxEventsInMessage);
      const message = () => encode({ type: "events", game: game.number, from, events: game.log.slice(from, to) });
      this.#eventsSent = to;
      this.wire.send(getOrCreate(encoded, `${game.number} ${from}`, message));
    }
    if (game === current) return;
    this.#game = current;
    this.#eventsSent = 0;
    this.sendEvents(current, encoded);
  }
}
