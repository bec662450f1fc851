// What may be typed at a table besides a move.

import { signOfName, simplify } from "../../engine/language/answer.ts";
import { excerpt } from "../../engine/strings.ts";
import { nameKey } from "../names.ts";
import type { SeatedGuest } from "../table/guest.ts";
import { commandWords, type FriendsText } from "../text/commands.ts";

interface TableCommand {
  readonly kind: keyof typeof commandWords;
  /** Whom it is about, as typed. */
  readonly name: string;
}

/** A sign's name is never a command. */
export function readCommand({ terms }: SeatedGuest, text: string): TableCommand | undefined {
  const [first = "", ...rest] = text.trim().split(/\s+/);
  const kinds = Object.keys(commandWords) as TableCommand["kind"][];
  const kind = kinds.find((known) => commandWords[known].map(simplify).includes(simplify(first)));
  return kind && !signOfName(text, terms.rules) ? { kind, name: rest.join(" ") } : undefined;
}

/** Carries a command out. If it can't be, gives the reason to show. */
export function runCommand({ console: text }: FriendsText, guest: SeatedGuest, { kind, name }: TableCommand): string {
  if ((kind === "start" || kind === "remove") && !guest.own.runsTable) return text.openerOnly;
  if (kind === "remove") {
    const target = guest.company.people.find((other) => nameKey(other.name) === nameKey(name))?.name;
    if (!target) return text.nobodyCalled(excerpt(name));
    if (!guest.own.removable.includes(target)) return text.cantRemove;
    guest.ask({ type: "remove", name: target });
    return "";
  }
  if (guest.game?.phase === "duels") return text.notNow;
  if (kind === "start" && guest.company.next.players.length < 2) return text.needsTwo;
  guest.ask(kind === "again" ? { type: "ready", ready: true } : { type: kind });
  return "";
}
