// Where each guest stands, and what they may do. The terminal and the page only word and draw this.

import { isDecided, type Pairing, pairingsOf, survivorOf, unfinishedDuels } from "./bracket.ts";
import type { Guest } from "./guest.ts";
import type { Knockout } from "./knockout.ts";
import type { Company, Terms } from "./messages.ts";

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

export function statusAfterDuel({ pick }: Terms, goesOn: boolean): Status {
  if (pick === "winner") return goesOn ? "through" : "out";
  return goesOn ? "at-risk" : "safe";
}

export function statusInGame(game: Knockout, player: string): Status {
  const duel = game.duelOf(player);
  if (!game.players.has(player)) return "watching";
  if (!game.isInRunning(player)) return statusAfterDuel(game.terms, false);
  if (game.players.get(player)?.forfeitReason === "left") return "left";
  if (game.phase === "draw") return "drawing";
  if (duel) return duel.sealBy(player) ? "picked" : "choosing";
  if (!game.lastDuelOf(player)) return "bye";
  return statusAfterDuel(game.terms, true);
}

export function statusOf({ name, here, ready }: Company["people"][number], game: Knockout | undefined): Status {
  if (!here) return "away";
  if (game?.inPlay) return statusInGame(game, name);
  if (ready) return "ready";
  return game ? "here" : "watching";
}

/** Those whose duels must end before this player's next can start. */
export function awaitedBy(game: Knockout, player: string): string[] {
  const isNext = ({ duel, branches }: Pairing) =>
    !duel && branches.some((branch) => survivorOf(branch) === player) && !branches.every(isDecided);
  const next = game.pairings.find(isNext);
  return next ? unfinishedDuels(pairingsOf(next)).flatMap(({ players }) => players) : [];
}

/** A guest who has been let in and told who else is there. */
export type SeatedGuest = Guest & { readonly name: string; readonly terms: Terms; readonly company: Company };

export const isSeated = (guest: Guest): guest is SeatedGuest => guest.name !== undefined && guest.company !== undefined;

/** What a guest can see and do between games. The host checks each request again. */
export function lobbyOf({ name: me, company, game }: SeatedGuest) {
  const isBetweenGames = !game?.inPlay;
  const names = company.people.map(({ name }) => name);
  const ready = company.people.filter(({ here, ready }) => here && ready).map(({ name }) => name);
  const isOpener = company.opener === me;
  const runsTable = isOpener || company.openerGone;
  return {
    isBetweenGames,
    isOpener,
    /** Whether this guest may start a game or allow a claim. */
    runsTable,
    /** Those who are here and want to play. */
    ready,
    isReady: ready.includes(me),
    /** The last game's players who haven't asked for another. */
    undecided: names.filter((name) => game?.players.has(name) && !ready.includes(name)),
    mayStart: isBetweenGames && ready.length >= 2 && runsTable,
    mayRemove: (name: string) => isOpener && name !== me && (isBetweenGames || !game?.players.has(name)),
    mayAllow: (name: string) => runsTable && company.claims.includes(name) && (isBetweenGames || isAway(company, name)),
  };
}

/** How many more must be ready for the next game to start by itself. A rematch needs only two. */
export function playersMissing(guest: SeatedGuest): number {
  const { ready } = lobbyOf(guest);
  const isRematch = ready.some((name) => guest.game?.players.has(name));
  return (isRematch ? 2 : guest.terms.players) - ready.length;
}

/** Whether the next game is waiting for nothing but its roll call. */
export function isStarting(guest: SeatedGuest): boolean {
  const { isBetweenGames, isReady, undecided } = lobbyOf(guest);
  return isBetweenGames && (isReady || !guest.game) && undecided.length === 0 && playersMissing(guest) <= 0;
}

export const isAway = ({ people }: Company, guestName: string): boolean =>
  people.some(({ name, here }) => name === guestName && !here);

/** Whether the table has gone, but only after the guest saw its last game end. */
export const closedAfterGame = ({ game, parting }: Guest): boolean =>
  game?.phase === "over" && (parting === "table-closed" || parting === "gone" || parting === "host-lost");

/** Whether to show a guest the lobby: there has been no game, or they only watched the last one and want to play next. */
export function isInLobby(guest: SeatedGuest): boolean {
  const { game, name, parting } = guest;
  if (!game) return true;
  return !game.inPlay && !parting && !game.players.has(name) && lobbyOf(guest).isReady;
}

/** Whether a finished game came out well for this player: they won or, where a loser is wanted, they are safe. */
export function cameOutWell({ players, result, terms }: Knockout, player: string): boolean {
  return players.has(player) && (terms.pick === "winner" ? result === player : result !== player);
}
