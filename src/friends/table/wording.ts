// What the terminal and the page both say of a table. Names were checked on joining, so they hold no control codes.

import { wordsOf } from "../../engine/language/words.ts";
import { decidingWin, isWeighted, type Outcome, type Seat } from "../../engine/rules/rules.ts";
import { joinWords, printable } from "../../engine/strings.ts";
import { tidyText } from "../names.ts";
import type { TableText } from "../text/table.ts";
import type { Duel, DuelForfeit, DuelRound } from "./duel.ts";
import type { Guest } from "./guest.ts";
import type { Knockout, RoundNews } from "./knockout.ts";
import type { Terms } from "./messages.ts";
import type { News } from "./news.ts";
import {
  awaitedBy,
  closedAfterGame,
  type FinishedGame,
  lobbyOf,
  personOf,
  type SeatedGuest,
  type Status,
  statusInGame,
} from "./status.ts";

/** In milliseconds. After this long with no answer, the host has probably gone. */
export const hostPatience = 30_000;

export const hasHostProbablyGone = ({ lostAt }: Guest): boolean => Date.now() - (lostAt ?? Date.now()) > hostPatience;

export function describeTerms(say: TableText, { rules, players, firstTo, pick, timeout }: Terms): string {
  return say.table.terms(players, say.round.goal(firstTo, isWeighted(rules)), pick, timeout);
}

export const questionOf = ({ question }: Pick<Terms, "question">): string => printable(tidyText(question));

/** A duel's seats, with this guest's first if they are in it. */
export const seatsFor = (duel: Duel, me: string): readonly [Seat, Seat] => (duel.players[1] === me ? [1, 0] : [0, 1]);

/** A round's outcome for this guest or, if they only watch, for the duel's first player. */
export const outcomeFor = (duel: Duel, { outcome }: DuelRound, me: string): Outcome =>
  duel.players[1] === me ? ((0 - outcome) as Outcome) : outcome;

/** Where this guest stands, in a sentence or two. */
export function headline(say: TableText, guest: SeatedGuest): string {
  const { game, player } = guest;
  const { headlines } = say.table;
  if (!game) return describeLobby(say, guest);
  if (!game.inPlay) return describeOwnResult(say, game, player);
  if (!player) return describeWatching(say, guest);
  const duel = game.duelOf(player);
  if (duel) return joinWords(describeStakes(say, game, duel), describeTurn(say, guest, duel));
  const status = statusInGame(game, player) as Extract<Status, keyof typeof headlines>;
  const isAtRisk = game.terms.pick === "loser" && (status === "bye" || status === "drawing");
  const awaited = game.isInRunning(player) ? awaitedBy(game, player).map(say.guestName) : [];
  return joinWords(
    headlines[status],
    isAtRisk && headlines["at-risk"],
    awaited.length > 0 && headlines.waitingFor(awaited),
  );
}

function describeWatching(say: TableText, guest: SeatedGuest): string {
  const { firstGame = 0, passedOver } = personOf(guest) ?? {};
  const isLate = firstGame > (guest.game?.number ?? 0);
  return say.table.watching[isLate ? "late" : (passedOver ?? "chosen")];
}

/** Where a loser is wanted, what a duel decides for its players. */
export function describeStakes(say: TableText, { terms, pairings }: Knockout, duel: Duel): string {
  if (terms.pick === "winner") return "";
  return duel === pairings.at(-1)?.duel ? say.table.stakes.last : say.table.stakes.earlier;
}

/** Whose move it is in the guest's duel. */
export function describeTurn(say: TableText, { name, mustPick }: SeatedGuest, duel: Duel): string {
  const opponent = say.guestName(duel.opponentOf(name));
  return mustPick ? say.table.headlines.yourMove(opponent) : say.table.headlines.waitingFor([opponent]);
}

/** What the next game is waiting for. */
export function describeLobby(say: TableText, guest: SeatedGuest): string {
  const { headlines } = say.table;
  const { players, undecided, unseated, missing, isStarting, runsTable } = lobbyOf(guest);
  if (unseated.includes(guest.name)) return headlines.noSeat;
  if (isStarting) return headlines.starting;
  if (missing > 0 && !guest.game && !guest.terms.players) return headlines.waitingForFriends;
  if (missing > 0) return headlines.waitingForMore(missing);
  if (undecided.includes(guest.name))
    return players.length > 0 ? headlines.wantRematch(players.map(say.guestName)) : "";
  if (undecided.length > 0) return headlines.waitingFor(undecided.map(say.guestName));
  return runsTable ? headlines.yourStart : headlines.waitingForStart(say.guestName(guest.company.opener ?? ""));
}

/** Whose time is running out in the guest's duel. Empty in the moment when the guest's own key is on its way. */
export function countdown(say: TableText, { game, name, mustPick }: SeatedGuest, seconds: number): string {
  if (mustPick) return say.table.countdown(seconds);
  const duel = game?.duelOf(name);
  const opponent = duel?.opponentOf(name);
  return opponent && duel?.awaited().includes(opponent) ? say.table.countdown(seconds, say.guestName(opponent)) : "";
}

export function describeResult(say: TableText, { result, terms }: FinishedGame): string {
  return result === null ? say.table.nobody : say.table.result[terms.pick](say.guestName(result));
}

/** `me` is empty for someone who only watched. */
export function describeOwnResult(say: TableText, game: FinishedGame, me: string): string {
  const { headlines, ownResult } = say.table;
  if (game.result === me) return ownResult[game.terms.pick];
  const isSafe = game.terms.pick === "loser" && me !== "";
  return joinWords(isSafe && headlines.safe, describeResult(say, game));
}

export function describeForfeits(say: TableText, forfeits: readonly DuelForfeit[]): string[] {
  return forfeits.map(({ player, reason, cause }) => say.table.forfeits[cause ?? reason](say.guestName(player)));
}

/** Why the result isn't that of a last duel played out, if it isn't, and any seat that an opponent gave back. */
export function resultReasons(say: TableText, game: FinishedGame): string[] {
  const { decidingForfeits, givenByOpponent, result, terms } = game;
  const reasons = describeForfeits(say, decidingForfeits);
  const isByLot = terms.pick === "loser" && decidingForfeits.length > 1;
  if (isByLot && result) reasons.push(say.table.byLot(say.guestName(result)));
  const given = givenByOpponent.map(({ player, by }) =>
    say.table.givenByOpponent(say.guestName(player), say.guestName(by)),
  );
  return [...reasons, ...new Set(given)];
}

/** The result as one line, to paste into a chat. */
export function resultLine(say: TableText, game: FinishedGame): string {
  const fingerprint = say.table.fingerprint(game.fingerprint);
  return joinWords(questionOf(game.terms), describeResult(say, game), ...resultReasons(say, game), fingerprint);
}

/** The games won or lost so far, this guest's first. Empty until there has been a rematch. */
export function describeGamesSoFar(say: TableText, { company, game, name: me }: SeatedGuest): string {
  if (!game || game.number < 2) return "";
  const showsZeros = company.tally.length <= 4;
  const own = company.tally.filter(([name]) => name === me);
  const others = company.tally.filter(([name, count]) => name !== me && (count > 0 || showsZeros));
  const counts = [...own, ...others].map(([name, count]) => `${say.guestName(name)} ${count}`);
  return say.table.tally[game.terms.pick](counts.join(", "));
}

/** Who won a round of a duel, and why. */
export function describeRound(
  say: TableText,
  { player: me, terms }: SeatedGuest,
  duel: Duel,
  { signs, outcome }: DuelRound,
): string {
  const win = decidingWin(terms.rules, ...signs);
  if (!win) return say.table.tie;
  const winner = duel.players[outcome === 1 ? 0 : 1];
  const why = wordsOf(terms.rules, say.language).why(win);
  return winner === me ? say.table.ownRound(why) : say.table.roundWon(say.guestName(winner), why);
}

/** Who won a round and why, then the score with this guest's first, if the duel goes to more than one win. */
export function describeRoundAndScore(say: TableText, guest: SeatedGuest, round: RoundNews): string {
  const verdict = describeRound(say, guest, round.duel, round);
  const points = seatsFor(round.duel, guest.player).map((seat) => round.points[seat]);
  return guest.terms.firstTo > 1 ? `${verdict} (${points.join("–")})` : verdict;
}

/** The sentences for one piece of news. There may be none. */
export function describeNews(say: TableText, guest: SeatedGuest, news: News): string[] {
  const { table, guestName } = say;
  const { player: me, terms } = guest;
  const isGroup = (guest.game?.players.size ?? 0) > 2;
  switch (news.kind) {
    case "joined":
    case "left":
    case "away":
    case "back":
    case "claim":
    case "watching":
    case "reseated":
      return [table.presence[news.kind](guestName(news.name))];
    case "resigned":
    case "over":
      return [];
    case "drawn":
      return isGroup ? [table.drawn[terms.pick]] : [];
    case "round": {
      const { name } = wordsOf(terms.rules, say.language);
      const shown = seatsFor(news.duel, me).map(
        (seat) => `${say.round.caption(guestName(news.duel.players[seat]), name(news.signs[seat]))}.`,
      );
      return [joinWords(...shown, describeRoundAndScore(say, guest, news))];
    }
    case "duel": {
      if (!isGroup) return [];
      const { winner, goesOn, forfeits, duel } = news;
      const sentences = describeForfeits(say, forfeits);
      if (winner) sentences.push(table.duelWon[terms.pick](guestName(winner), guestName(duel.opponentOf(winner))));
      else if (goesOn) sentences.push(table.byLot(guestName(goesOn)));
      return sentences;
    }
  }
}

/** Why a guest is no longer at the table, or can't reach it just now. Empty when all is well. */
export function describeTrouble(say: TableText, guest: Guest): string {
  const { parting, lostAt } = guest;
  if (!parting && hasHostProbablyGone(guest)) return say.table.probablyGone;
  if (guest.isLeaving) return say.table.leaving;
  if (!parting) return lostAt ? joinWords(say.table.reconnecting, guest.unsentAnswer && say.table.willSend) : "";
  if (parting === "closed") return "";
  return closedAfterGame(guest) ? say.table.closedAfterGame : say.table.partings[parting];
}
