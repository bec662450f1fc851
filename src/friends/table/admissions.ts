// Who is let in to a table, who is removed, and how a seat passes to its owner's other browser.

import { sealOf } from "../../engine/seal.ts";
import type { Connection } from "./connection.ts";
import type { Knockout } from "./knockout.ts";
import type { CloseReason, GameEvent, Hello } from "./messages.ts";
import type { Presence } from "./presence.ts";
import type { Roster, RosterEntry } from "./roster.ts";
import { seatGivers } from "./seat-givers.ts";

/** What admissions need of the host. */
interface Table {
  readonly roster: Roster;
  readonly presence: Presence;
  game(): Knockout | undefined;
  welcome(connection: Connection, guest: RosterEntry, hello: Hello): void;
  record(event: GameEvent): void;
  companyChanged(): void;
}

export type Admissions = ReturnType<typeof createAdmissions>;

export function createAdmissions({ roster, presence, game, welcome, record, companyChanged }: Table) {
  /** Answers a hello: lets the guest in, leaves them waiting on a claim, or hangs up with the reason. */
  function greet(connection: Connection, hello: Hello): void {
    const admitted = roster.admit(hello, game());
    if (typeof admitted !== "string") welcome(connection, admitted, hello);
    else if (admitted === "name-taken" && hello.ifTaken === "claim") claimSeat(connection, hello);
    else presence.drop(connection, admitted);
  }

  /** A seat has one claim at a time, so that whoever allows it knows whom they are answering. */
  function claimSeat(connection: Connection, hello: Hello): void {
    const holder = roster.named(hello.name);
    const earlier = holder && presence.claimantOf(holder);
    if (!holder || (earlier && earlier.claim?.hello.token !== hello.token)) {
      presence.drop(connection, "name-taken");
      return;
    }
    presence.drop(earlier);
    connection.claim = { hello, holder };
    companyChanged();
  }

  /** Gives a guest's seat to the browser that claims it, or refuses to, if `giver` may decide that. */
  function answerClaim(giver: RosterEntry, { type, name }: { type: "allow" | "refuse"; name: string }): void {
    const holder = roster.named(name);
    const claimant = holder && presence.claimantOf(holder);
    if (!holder || !claimant?.claim) return;
    const mayGive = seatGivers(holder.name, roster.company([]), game()).includes(giver.name);
    const { hello } = claimant.claim;
    if (type === "refuse" && (mayGive || giver === holder)) {
      roster.revokeToken(hello.token, "refused");
      presence.drop(claimant, "refused");
    }
    if (type === "refuse" || !mayGive) return;
    roster.revokeToken(holder.token, "reseated");
    presence.drop(presence.connectionOf(holder), "reseated");
    holder.token = hello.token;
    record({ type: "reseat", player: holder.name, seal: sealOf(hello.token), by: giver.name });
    welcome(claimant, holder, hello);
  }

  /** Removes a guest for good, unless they are the opener or have a seat in a game that is being played. */
  function expel(name: string): void {
    const guest = roster.named(name);
    if (!guest || guest === roster.opener) return;
    if (game()?.inPlay && game()?.players.has(guest.name)) return;
    roster.revokeToken(guest.token, "removed");
    roster.dropTally(guest);
    remove(guest, "removed");
  }

  /** Takes a guest off the roster. Anyone who was claiming their seat reconnects, and finds the name free. */
  function remove(guest: RosterEntry, reason: CloseReason): void {
    roster.remove(guest);
    presence.drop(presence.connectionOf(guest), reason);
    presence.drop(presence.claimantOf(guest));
  }

  return { greet, answerClaim, expel, remove };
}
