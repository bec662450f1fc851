// What may be typed at a table besides a move.

import { simplify } from "../../engine/language/answer.ts";
import { excerpt } from "../../engine/strings.ts";
import { nameKey } from "../names.ts";
import { lobbyOf, type SeatedGuest } from "../table/status.ts";
import { type FriendsText, friendsText } from "../text/commands.ts";

const kinds = ["again", "watch", "start", "remove", "allow", "refuse"] as const;

export interface TableCommand {
  readonly kind: (typeof kinds)[number];
  /** Whom it is about, as typed. */
  readonly name: string;
}

/** Commands are understood in every language. */
export function readTableCommand(text: string): TableCommand | undefined {
  const [first = "", ...rest] = text.trim().split(/\s+/);
  const wordsFor = (kind: TableCommand["kind"]) => Object.values(friendsText).flatMap(({ commands }) => commands[kind]);
  const kind = kinds.find((known) => wordsFor(known).map(simplify).includes(simplify(first)));
  return kind && { kind, name: rest.join(" ") };
}

/** Carries a command out. If it can't be, gives the reason to show. */
export function runTableCommand(
  say: FriendsText,
  guest: SeatedGuest,
  { kind, name }: TableCommand,
): string | undefined {
  const lobby = lobbyOf(guest);
  const { console: text } = say;
  if (kind === "again" || kind === "watch" || kind === "start") {
    if (!lobby.isBetweenGames) return text.notNow;
    if (kind === "start" && !lobby.mayStart) return lobby.runsTable ? text.needsTwo : text.openerOnly;
    guest.ask(kind === "again" ? { type: "ready", ready: true } : { type: kind });
    return undefined;
  }
  const target = guest.company.people.find((other) => nameKey(other.name) === nameKey(name))?.name;
  if (kind === "remove" && !lobby.isOpener) return text.openerOnly;
  if (!target) return text.nobodyCalled(excerpt(name));
  if (kind === "remove" && !lobby.mayRemove(target)) return text.cantRemove;
  if (kind !== "remove" && !lobby.claims.includes(target)) return text.noClaim;
  guest.ask({ type: kind, name: target });
  return undefined;
}
