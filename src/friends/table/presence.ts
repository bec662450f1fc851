import { type Connection, encode } from "./connection.ts";
import type { Knockout } from "./knockout.ts";
import type { CloseReason, Company } from "./messages.ts";
import { isHere, type RosterEntry } from "./roster.ts";
import { pulseInterval } from "./wire.ts";

// In milliseconds of silence.
const awayAfter = 2.5 * pulseInterval;
const hangUpAfter = 10 * pulseInterval;

/** A table's open connections, and from those, which guests are here and which are away. */
export class Presence {
  readonly connections = new Set<Connection>();
  readonly #onChange: () => void;
  #sentCompany = "";

  /** `onChange` is called when a guest comes or goes, or a claim is dropped. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The guests whose seats are being claimed. */
  get claimedNames(): string[] {
    return [...this.connections].flatMap(({ claim }) => claim?.holder.name ?? []);
  }

  connectionOf(guest: RosterEntry): Connection | undefined {
    return [...this.connections].find((connection) => connection.guest === guest);
  }

  /** The connection that is claiming this guest's seat. There is at most one. */
  claimantOf(holder: RosterEntry): Connection | undefined {
    return [...this.connections].find(({ claim }) => claim?.holder === holder);
  }

  setHere(guest: RosterEntry, here: boolean): void {
    if (here === isHere(guest)) return;
    guest.awaySince = here ? undefined : Date.now();
    this.#onChange();
  }

  /** Closes a connection, if it is open. Its guest stays at the table, and is away. */
  drop(connection: Connection | undefined, reason?: CloseReason): void {
    if (!connection || !this.connections.delete(connection)) return;
    const { guest, claim } = connection;
    connection.close(reason);
    if (guest) this.setHere(guest, false);
    // Nobody waits to give the result to a client that broke the protocol.
    if (guest && reason === "dropped") guest.following = undefined;
    if (claim) this.#onChange();
  }

  /** Marks silent guests as away, and hangs up on those silent for long. Gives the connections that are due a pulse. */
  checkSilence(now: number): Connection[] {
    const duePulse: Connection[] = [];
    for (const connection of this.connections) {
      const { guest, claim, heardAt, pulsedAt } = connection;
      const hasSaidHello = guest !== undefined || claim !== undefined;
      const silence = now - heardAt;
      if (silence > (hasSaidHello ? hangUpAfter : awayAfter)) {
        this.drop(connection);
        continue;
      }
      if (guest && silence > awayAfter) this.setHere(guest, false);
      if (hasSaidHello && Math.min(silence, now - pulsedAt) >= pulseInterval) duePulse.push(connection);
    }
    return duePulse;
  }

  /** Sends the company to every guest if it has changed, and to a `newcomer` in any case. */
  sendCompany(company: Company, newcomer?: Connection): void {
    const text = encode({ type: "company", company });
    const hasChanged = text !== this.#sentCompany;
    this.#sentCompany = text;
    for (const connection of this.connections) {
      if (connection === newcomer || (connection.guest && hasChanged)) connection.wire.send(text);
    }
  }

  /** Sends every guest the events that they lack. */
  sendEvents(game: Knockout | undefined): void {
    const encoded = new Map<string, string>();
    for (const connection of this.connections) {
      if (connection.guest) connection.sendEvents(game, encoded);
    }
  }
}
