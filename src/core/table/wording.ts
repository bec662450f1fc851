// What the terminal and the page say alike. Names were checked on joining, so they hold no control codes.
import type { TableText } from "../language/table.ts";
import { printable } from "../language/text.ts";
import { wordsOf } from "../language/words.ts";
import { decidingWin, isWeighted, type Seat } from "../rules/rules.ts";
import type { Duel, DuelForfeit, DuelRound } from "./duel.ts";
import type { Guest, News } from "./guest.ts";
import type { Knockout, RoundNews } from "./knockout.ts";
import { type Terms, tidy } from "./messages.ts";
import { awaitedBy, awaitsFirstGame, isSettled, lobbyOf, type SeatedGuest, statusInGame } from "./status.ts";

export function describeTerms(say: TableText, { rules, players, firstTo, pick, timeout }: Terms): string {
  return say.table.terms(players, say.game.goal(firstTo, isWeighted(rules)), pick, timeout);
}

export const questionOf = ({ question }: Pick<Terms, "question">): string => printable(tidy(question));

/** A duel's seats, with this person's first if they are in it. */
export const seatsFor = (duel: Duel, me: string): readonly [Seat, Seat] => (duel.players[1] === me ? [1, 0] : [0, 1]);

/** Where this guest stands, in a sentence or two. */
export function headline(say: TableText, guest: SeatedGuest): string {
  const { game, place } = guest;
  const { headlines } = say.table;
  const names = (people: readonly string[]) => people.map(say.person);
  if (!game || awaitsFirstGame(guest)) return describeLobby(say, guest);
  if (game.phase === "over") return describeOwnResult(say, game, place.name);
  const status = statusInGame(game, place.name);
  const duel = game.duelOf(place.name);
  if (duel) {
    const opponent = say.person(duel.opponentOf(place.name));
    const isAtRisk =
      game.terms.pick === "loser" && game.meetings.some((earlier) => earlier.duel?.ending?.goesOn === place.name);
    if (guest.mustPick) return `${isAtRisk ? `${headlines["at-risk"]} ` : ""}${headlines.yourMove(opponent)}`;
    const lostKey = status === "picked" && !guest.picked && duel.awaited().includes(place.name);
    return lostKey ? headlines.lostKey : headlines.waitingFor([opponent]);
  }
  if (status === "drawing") return headlines.drawing;
  const awaited = game.isInRunning(place.name) ? awaitedBy(game, place.name) : [];
  const standing = headlines[status as "watching" | "bye" | "through" | "at-risk" | "out" | "safe" | "left"];
  return awaited.length > 0 ? `${standing} ${headlines.waitingFor(names(awaited))}` : standing;
}

/** What the next game is waiting for. */
export function describeLobby(say: TableText, guest: SeatedGuest): string {
  const { headlines } = say.table;
  const { willing, undecided, isReady } = lobbyOf(guest);
  if (guest.game && !isReady) return willing.length > 0 ? headlines.wantRematch(willing.map(say.person)) : "";
  if (undecided.length > 0) return headlines.waitingFor(undecided.map(say.person));
  const isRematch = willing.some((name) => guest.game?.members.has(name));
  const missing = (isRematch ? 2 : guest.place.terms.players) - willing.length;
  return missing > 0 ? headlines.waitingForMore(missing) : headlines.starting;
}

/** Whose time is running out in the guest's duel. Empty in the moment when the guest's own key is on its way. */
export function countdown(say: TableText, { game, place, mustPick }: SeatedGuest, seconds: number): string {
  if (mustPick) return say.table.countdown(seconds);
  const duel = game?.duelOf(place.name);
  const opponent = duel?.opponentOf(place.name);
  return opponent && duel?.awaited().includes(opponent) ? say.table.countdown(seconds, say.person(opponent)) : "";
}

export function describeResult(say: TableText, { result, terms }: Knockout): string {
  return result === null ? say.table.nobody : say.table.result[terms.pick](say.person(result));
}

function describeOwnResult(say: TableText, game: Knockout, me: string): string {
  const { headlines, ownResult } = say.table;
  if (game.result === me) return ownResult[game.terms.pick];
  const isSafe = game.terms.pick === "loser" && game.members.has(me);
  return `${isSafe ? `${headlines.safe} ` : ""}${describeResult(say, game)}`;
}

export function describeForfeits(say: TableText, forfeits: readonly DuelForfeit[]): string[] {
  return forfeits.map(({ player, reason }) => say.table.forfeits[reason](say.person(player)));
}

/** Why the result isn't that of a last duel played out, if it isn't. */
export function resultReasons(say: TableText, game: Knockout): string[] {
  const { decidingForfeits, result, terms } = game;
  const isByLot = terms.pick === "loser" && decidingForfeits.length > 1 && result;
  return [...describeForfeits(say, decidingForfeits), ...(isByLot ? [say.table.byLot(say.person(result))] : [])];
}

/** The result as one line, to paste into a chat. */
export function resultLine(say: TableText, game: Knockout): string {
  const parts = [questionOf(game.terms), describeResult(say, game), ...resultReasons(say, game)];
  return [...parts, say.table.fingerprint(game.fingerprint)].filter(Boolean).join(" ");
}

/** Empty until there has been a rematch. */
export function describeTally(say: TableText, { company, game, place }: SeatedGuest): string {
  if (!game || game.number < 2) return "";
  const named = company.tally.filter(([name, count]) => count > 0 || company.tally.length <= 4 || name === place.name);
  const mineFirst = named.toSorted(([a], [b]) => Number(b === place.name) - Number(a === place.name));
  return say.table.tally[game.terms.pick](mineFirst.map(([name, count]) => `${say.person(name)} ${count}`).join(", "));
}

export function roundVerdict(
  say: TableText,
  terms: Terms,
  duel: Duel,
  { signs, outcome }: DuelRound,
  me: string,
): string {
  const win = decidingWin(terms.rules, ...signs);
  if (!win) return say.table.tie;
  const [winner, why] = [duel.players[outcome === 1 ? 0 : 1], wordsOf(terms.rules, say.language).why(win)];
  return winner === me ? say.table.ownRound(why) : say.table.roundWon(say.person(winner), why);
}

/** The points after a round, this person's first, where a duel can have more than one win. */
export function roundScore(terms: Terms, { duel, points }: RoundNews, me: string): string {
  return terms.firstTo > 1
    ? ` (${seatsFor(duel, me)
        .map((seat) => points[seat])
        .join("–")})`
    : "";
}

/** The sentences for one piece of news. There may be none. */
export function describeNews(say: TableText, guest: SeatedGuest, news: News): string[] {
  const { table, person } = say;
  const { name: me, terms } = guest.place;
  const isGroup = (guest.game?.members.size ?? 0) > 2;
  switch (news.kind) {
    case "joined":
    case "left":
    case "away":
    case "back":
    case "claim":
      return [table.comings[news.kind](person(news.name))];
    case "reseated":
      return [table.comings.reseated(person(news.player))];
    case "resigned":
    case "over":
      return [];
    case "drawn":
      return isGroup ? [table.drawn[terms.pick]] : [];
    case "round": {
      const { name } = wordsOf(terms.rules, say.language);
      const shown = seatsFor(news.duel, me).map(
        (seat) => `${say.game.caption(person(news.duel.players[seat]), name(news.signs[seat]))}.`,
      );
      return [`${shown.join(" ")} ${roundVerdict(say, terms, news.duel, news, me)}${roundScore(terms, news, me)}`];
    }
    case "duel": {
      if (!isGroup) return [];
      const { winner, goesOn, forfeits, duel } = news;
      const ending = winner
        ? table.duelWon[terms.pick](person(winner), person(duel.opponentOf(winner)))
        : goesOn && table.byLot(person(goesOn));
      return [...describeForfeits(say, forfeits), ...(ending ? [ending] : [])];
    }
  }
}

/** Why a guest is no longer at the table, or can't reach it just now. Empty when all is well. */
export function describeTrouble(say: TableText, guest: Guest): string {
  const { parting, lostAt } = guest;
  if (!parting) return lostAt ? say.table.reconnecting : "";
  if (parting === "closed") return "";
  return isSettled(guest) ? say.table.closedAfterGame : say.table.partings[parting];
}
