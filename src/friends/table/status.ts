// Where each guest stands, and what they may do. The terminal and the page only word and draw this.

import { isDecided, type Pairing, pairingsOf, survivorOf, unfinishedDuels } from "./bracket.ts";
import type { Guest } from "./guest.ts";
import type { Knockout } from "./knockout.ts";
import type { Company, Person, Terms } from "./messages.ts";
import { isPlayerIn, nextGame } from "./next-game.ts";
import { seatGivers } from "./seat-givers.ts";

export type Status =
  /** Between games. */
  | "ready"
  | "undecided"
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

export function statusOf(person: Person, game: Knockout | undefined): Status {
  if (!person.here) return "away";
  if (game?.inPlay) return isPlayerIn(game, person) ? statusInGame(game, person.name) : "watching";
  if (person.watches) return "watching";
  return person.ready ? "ready" : "undecided";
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

export const personOf = ({ name, company }: SeatedGuest): Person | undefined =>
  company.people.find((person) => person.name === name);

/** What a guest can see and do between games. The host checks each request again. */
export function lobbyOf(guest: SeatedGuest) {
  const { name: me, company, game, terms, lostAt } = guest;
  const { ready = false, watches = false } = personOf(guest) ?? {};
  const next = nextGame(company, game, terms);
  const isBetweenGames = !game?.inPlay;
  const isOpener = company.opener === me;
  const runsTable = isOpener || company.openerGone;
  const playersIfStarted = next.players.length + Number(next.undecided.includes(me));
  const giversOf = (name: string) => seatGivers(name, company, game);
  return {
    ...next,
    isBetweenGames,
    isOpener,
    /** Whether this guest may start a game. */
    runsTable,
    isReady: ready,
    watches,
    /** Whoever starts a game is in it, unless they watch. */
    playersIfStarted,
    mayStart: isBetweenGames && playersIfStarted >= 2 && runsTable && !lostAt,
    /** Whether the next game is waiting for nothing but its roll call. */
    isStarting: isBetweenGames && next.isDue,
    mayRemove: (name: string) => isOpener && name !== me && (isBetweenGames || !game?.players.has(name)),
    /** The claims that this guest may allow or refuse. */
    claims: company.claims.filter((name) => giversOf(name).includes(me)),
  };
}

export const isAway = ({ people }: Company, guestName: string): boolean =>
  people.some(({ name, here }) => name === guestName && !here);

/** Whether the table has gone, but only after the guest saw its last game end. */
export const closedAfterGame = ({ game, parting }: Guest): boolean =>
  game?.phase === "over" && (parting === "table-closed" || parting === "gone" || parting === "host-lost");

/** What is told of a finished game. It is plain data, so that a page can keep it. */
export interface FinishedGame
  extends Pick<Knockout, "result" | "decidingForfeits" | "givenByOpponent" | "fingerprint"> {
  readonly terms: Pick<Terms, "pick" | "question">;
}

/** Whether a finished game came out well for a player: they won or, where a loser is wanted, they are safe. */
export function cameOutWell({ result, terms }: FinishedGame, player: string): boolean {
  return player !== "" && (terms.pick === "winner" ? result === player : result !== player);
}
