// What the terminal and the page say alike. Names were checked on joining, so they hold no control codes.
import type { TableText } from "../language/table.ts";
import { printable } from "../language/text.ts";
import { wordsOf } from "../language/words.ts";
import { decidingWin, isWeighted } from "../rules/rules.ts";
import type { DuelRound } from "./duel.ts";
import type { Guest } from "./guest.ts";
import type { Terms } from "./messages.ts";
import type { News, Table } from "./table.ts";

export function describeTerms(say: TableText, { rules, players, firstTo, pick, timeout }: Terms): string {
  return say.table.terms(players, say.game.goal(firstTo, isWeighted(rules)), pick, timeout);
}

export function roundVerdict(
  say: TableText,
  terms: Terms,
  players: readonly [string, string],
  { signs, outcome }: DuelRound,
): string {
  const win = decidingWin(terms.rules, ...signs);
  return win
    ? say.table.roundWon(players[outcome === 1 ? 0 : 1], wordsOf(terms.rules, say.language).why(win))
    : say.table.tie;
}

/** The sentences for one piece of news. There may be none. */
export function describeNews(say: TableText, terms: Terms, news: News): string[] {
  switch (news.kind) {
    case "joined":
      return [say.table.joined(news.player, news.present, terms.players)];
    case "left":
      return [say.table.left(news.player)];
    case "drawn":
      return terms.players > 2 ? [say.table.drawn] : [];
    case "round": {
      const { players } = news.duel;
      const { name } = wordsOf(terms.rules, say.language);
      const shown = say.table.shown(players[0], name(news.signs[0]), players[1], name(news.signs[1]));
      return [
        `${shown} ${roundVerdict(say, terms, players, news)}${terms.firstTo > 1 ? ` (${news.points.join("–")})` : ""}`,
      ];
    }
    case "duel": {
      const forfeits = news.forfeits.map(({ player, reason }) => say.table.forfeits[reason](player));
      if (!news.winner && news.goesOn) forfeits.push(say.table.byLot(news.goesOn));
      const rival = news.duel.players.find((player) => player !== news.winner);
      return terms.players > 2 && news.winner && rival
        ? [...forfeits, say.table.duelWon(news.winner, rival)]
        : forfeits;
    }
  }
}

export function describeResult(say: TableText, { result, terms }: Table): string {
  return result === null ? say.table.nobody : say.table.result[terms.pick](result);
}

/** Why a game ended without a result. */
export function describeParting(say: TableText, { parting }: Guest): string {
  return !parting || parting === "over" || parting === "closed" ? "" : say.table.partings[parting];
}

export const questionOf = (terms: Terms): string => printable(terms.question);
