// What may be typed at a table besides a move.

import { simplify } from "../../core/language/answer.ts";
import { type FriendsText, friendsText } from "../../core/language/friends.ts";
import { excerpt } from "../../core/language/text.ts";
import { likeness } from "../../core/table/messages.ts";
import { lobbyOf, type SeatedGuest } from "../../core/table/status.ts";

type OrderKind = keyof FriendsText["orders"];

export interface Order {
  readonly kind: OrderKind;
  /** Whom it is about, as typed. */
  readonly name: string;
}

/** Orders are understood in every language. */
export function readOrder(text: string): Order | undefined {
  const [first = "", ...rest] = text.trim().split(/\s+/);
  const meanings = Object.values(friendsText).flatMap(({ orders }) => Object.entries(orders));
  const kind = meanings.find(([, words]) => words.map(simplify).includes(simplify(first)))?.[0] as
    | OrderKind
    | undefined;
  return kind && { kind, name: rest.join(" ") };
}

/** Carries an order out, and gives what to tell the person if it can't be. */
export function obey(say: FriendsText, guest: SeatedGuest, { kind, name }: Order): string | undefined {
  const lobby = lobbyOf(guest);
  const { console: text } = say;
  if (kind === "again") {
    if (!lobby.isOpen) return text.notNow;
    guest.ask({ type: "ready", ready: true });
  } else if (kind === "start") {
    if (!lobby.mayStart) return lobby.isOpen ? (lobby.runsTable ? text.needsTwo : text.openerOnly) : text.notNow;
    guest.ask({ type: "start" });
  } else {
    const person = guest.company.people.find((other) => likeness(other.name) === likeness(name));
    if (!(kind === "allow" ? lobby.runsTable : lobby.isOpener)) return text.openerOnly;
    if (!person) return text.nobodyCalled(excerpt(name));
    if (kind === "remove" && !lobby.mayRemove(person.name)) return text.cantRemove;
    if (kind === "allow" && !guest.company.claims.includes(person.name)) return text.noClaim;
    if (kind === "allow" && !lobby.mayAllow(person.name)) return say.table.holderIsHere;
    guest.ask({ type: kind, name: person.name });
  }
  return undefined;
}
