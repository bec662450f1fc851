// What the terminal and the page say alike. Names were checked on joining, so they hold no control codes.
import type { Catalogue } from "../language/languages.ts";
import { printable } from "../language/text.ts";
import { decidingWin } from "../rules/judge.ts";
import { ruleSets } from "../rules/rule-sets.ts";
import type { Client } from "./client.ts";
import type { DuelRound } from "./duel.ts";
import type { Terms } from "./messages.ts";
import type { News, Room } from "./room.ts";

export function describeTerms({ friends }: Catalogue, { players, firstTo, pick, timeout }: Terms): string {
  return friends.terms(players, firstTo, pick, timeout);
}

export function roundVerdict(
  say: Catalogue,
  terms: Terms,
  players: readonly [string, string],
  { signs, outcome }: DuelRound,
): string {
  const win = decidingWin(ruleSets[terms.rules], ...signs);
  return win ? say.friends.roundWon(players[outcome === 1 ? 0 : 1], say.why(win)) : say.friends.tie;
}

/** The sentences for one piece of news. There may be none. */
export function describeNews(say: Catalogue, terms: Terms, news: News): string[] {
  const { friends } = say;
  switch (news.kind) {
    case "joined":
      return [friends.joined(news.player, news.present, terms.players)];
    case "left":
      return [friends.left(news.player)];
    case "drawn":
      return terms.players > 2 ? [friends.drawn] : [];
    case "round": {
      const { players } = news.duel;
      const shown = friends.shown(players[0], news.signs[0], players[1], news.signs[1]);
      return [
        `${shown} ${roundVerdict(say, terms, players, news)}${terms.firstTo > 1 ? ` (${news.wins.join("–")})` : ""}`,
      ];
    }
    case "duel": {
      const forfeits = news.forfeits.map(({ player, reason }) => friends.forfeits[reason](player));
      if (!news.winner && news.goesOn) forfeits.push(friends.byLot(news.goesOn));
      const rival = news.duel.players.find((player) => player !== news.winner);
      return terms.players > 2 && news.winner && rival ? [...forfeits, friends.duelWon(news.winner, rival)] : forfeits;
    }
  }
}

export function describeResult({ friends }: Catalogue, { result, terms }: Room): string {
  return result === null ? friends.nobody : friends.result[terms.pick](result);
}

/** Why a game ended without a result. */
export function describeParting({ friends }: Catalogue, { parting }: Client): string {
  return !parting || parting === "over" || parting === "closed" ? "" : friends.partings[parting];
}

export const questionOf = (terms: Terms): string => printable(terms.question);
