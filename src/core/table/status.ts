// Where each person stands, which the terminal and the page only word and draw.

import { meetingsOf, survivorOf } from "./bracket.ts";
import type { Guest, Welcome } from "./guest.ts";
import type { Knockout } from "./knockout.ts";
import type { Company } from "./messages.ts";

export type Status =
  /** Between games. */
  | "ready"
  | "here"
  | "watching"
  | "away"
  /** In a duel. */
  | "choosing"
  | "picked"
  /** Waiting for a duel: with none played yet, or after one when a winner or a loser is wanted. */
  | "drawing"
  | "bye"
  | "through"
  | "at-risk"
  /** With no more duels to play. */
  | "out"
  | "safe"
  | "left";

export function statusInGame(game: Knockout, player: string): Status {
  const wantsWinner = game.terms.pick === "winner";
  const duel = game.duelOf(player);
  if (!game.members.has(player)) return "watching";
  if (!game.isInRunning(player)) return wantsWinner ? "out" : "safe";
  if (game.members.get(player)?.out === "left") return "left";
  if (game.phase === "draw") return "drawing";
  if (duel) return duel.seals[duel.seatOf(player)] ? "picked" : "choosing";
  if (!game.lastDuelOf(player)) return "bye";
  return wantsWinner ? "through" : "at-risk";
}

export function statusOf({ name, here, ready }: Company["people"][number], game: Knockout | undefined): Status {
  if (!here) return "away";
  if (game && game.phase !== "over") return statusInGame(game, name);
  if (ready) return "ready";
  return game ? "here" : "watching";
}

/** Those whose duels must end before this player's next can start. */
export function awaitedBy(game: Knockout, player: string): string[] {
  const next = game.meetings.find(
    ({ duel, sides }) =>
      !duel &&
      sides.some((side) => survivorOf(side) === player) &&
      sides.some((side) => survivorOf(side) === undefined),
  );
  return (next ? meetingsOf(next) : []).flatMap(({ duel }) => (duel && !duel.ending ? duel.players : []));
}

/** A guest who has been let in and told who else is there. */
export type SeatedGuest = Guest & { readonly place: Welcome; readonly company: Company };

export const isSeated = (guest: Guest): guest is SeatedGuest =>
  guest.place !== undefined && guest.company !== undefined;

/** What a guest can see and do between games. The host has the last word. */
export function lobbyOf({ place, company, game }: SeatedGuest) {
  const isOpen = !game || game.phase === "over";
  const willing = company.people.filter(({ here, ready }) => here && ready).map(({ name }) => name);
  const isOpener = company.opener === place.name;
  const runsTable = isOpener || company.openerGone;
  return {
    isOpen,
    isOpener,
    isReady: willing.includes(place.name),
    willing,
    /** The last game's players who haven't asked for another. */
    undecided: company.people
      .filter(({ name }) => game?.members.has(name) && !willing.includes(name))
      .map(({ name }) => name),
    runsTable,
    mayStart: isOpen && willing.length >= 2 && runsTable,
    mayRemove: (name: string) => isOpener && name !== place.name && (isOpen || !game.members.has(name)),
    mayAllow: (name: string) =>
      runsTable &&
      company.claims.includes(name) &&
      (isOpen || company.people.some((person) => person.name === name && !person.here)),
  };
}

/** Whether the table has ended with nothing left undecided for this guest. */
export const isSettled = ({ game, parting }: Guest): boolean =>
  game?.phase === "over" && (parting === "table-closed" || parting === "gone" || parting === "host-lost");

/** Whether a guest has only a game to come to think of: there has been none, or they had no part in the last and want the next. */
export function awaitsFirstGame(guest: SeatedGuest): boolean {
  const { game, place, parting } = guest;
  return !game || (game.phase === "over" && !parting && !game.members.has(place.name) && lobbyOf(guest).isReady);
}
