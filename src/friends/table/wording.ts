// What the terminal and the page both say of a table.

import { wordsOf } from "../../engine/language/words.ts";
import { decidingWin, isWeighted, judge, type Outcome, type Seat } from "../../engine/rules/rules.ts";
import { joinWords, printable } from "../../engine/strings.ts";
import { tidyText } from "../names.ts";
import type { TableText } from "../text/table.ts";
import { type DuelRound, isLive } from "./game.ts";
import { type Guest, isSeated, type SeatedGuest } from "./guest.ts";
import type { News, RoundNews } from "./news.ts";
import type { Terms } from "./protocol.ts";
import type { Request } from "./requests.ts";
import type { Result } from "./table.ts";
import type { Company, DuelView, GameView, PersonView } from "./view.ts";

/** A result, with what is needed to word it. It is plain data, so that a page can keep it. */
export type FinishedGame = Partial<Result> & { readonly terms: Pick<Terms, "pick" | "question"> };

/** In milliseconds. After this long with no answer, the host has probably gone. */
export const hostPatience = 30_000;

/** In milliseconds. A request that is answered sooner than this isn't worth a word. */
const usualAnswer = 700;

export const hasHostProbablyGone = ({ lostAt }: Guest): boolean =>
  lostAt !== undefined && performance.now() - lostAt > hostPatience;

/** Whether the table has gone, but only after the guest saw its last game end. */
export const closedAfterGame = ({ game, parting }: Guest): boolean =>
  game?.phase === "over" && (parting === "table-closed" || parting === "gone" || parting === "host-lost");

/** The guest's name if they are one of the latest game's players, and otherwise empty. */
export const playerOf = ({ own }: SeatedGuest): string => (own.isPlayer ? own.name : "");

/** A duel's seats, with this player's first if they are in it. */
export const seatsFor = ({ players }: DuelView, me: string): readonly [Seat, Seat] =>
  players?.[1] === me ? [1, 0] : [0, 1];

export const opponentOf = (duel: DuelView, me: string): string => duel.players?.[seatsFor(duel, me)[1]] ?? "";

/** A round's outcome for this guest or, if they only watch, for the duel's first player. */
export function outcomeFor(guest: SeatedGuest, duel: DuelView, { signs }: DuelRound): Outcome {
  const [mine, theirs] = seatsFor(duel, playerOf(guest));
  return judge(guest.terms.rules, signs[mine], signs[theirs]);
}

/** Whether a game came out well for a player: they won or, where a loser is wanted, they are safe. */
export const cameOutWell = ({ result, terms }: FinishedGame, me: string): boolean =>
  me !== "" && (terms.pick === "winner") === (result === me);

/** The players who skip the first stage. */
export const byesOf = ({ duels }: GameView): string[] =>
  duels.flatMap(({ stage, from }) => from.filter((one): one is string => stage > 1 && typeof one === "string"));

/** How a duel that has ended left one of its players. */
function statusAfter({ duels }: GameView, { pick }: Terms, duel: DuelView, player: string) {
  if (duel.ending?.goesOn !== player) return pick === "winner" ? "out" : "safe";
  if (duel.id === duels.length - 1) return pick;
  return pick === "winner" ? "through" : "at-risk";
}

/** Where a player stands in a game, going by their latest duel. */
function statusInGame(game: GameView, terms: Terms, player: string) {
  const duel = game.duels.filter(({ players }) => players?.includes(player)).at(-1);
  if (!duel) return "bye";
  if (duel.ending) return statusAfter(game, terms, duel, player);
  return duel.awaited.includes(player) ? "choosing" : "waiting";
}

/** As `statusAfter`, but nobody is shown as at risk once a later duel has settled that. */
export function statusInBracket(game: GameView, terms: Terms, duel: DuelView, player: string) {
  const then = statusAfter(game, terms, duel, player);
  const isSettled = ["safe", "loser"].includes(statusInGame(game, terms, player));
  return then === "at-risk" && isSettled ? "played-on" : then;
}

/** Whether the guest is playing, and the game in play could still name them. */
export function isStillPlaying({ game, terms, own }: SeatedGuest): boolean {
  if (game?.phase !== "duels" || !own.isPlayer || game.resigned.includes(own.name)) return false;
  return !["safe", "out"].includes(statusInGame(game, terms, own.name));
}

export function statusOf({ game, terms }: SeatedGuest, { name, here, isPlayer, watches, ready }: PersonView) {
  if (!here) return "away";
  if (game?.phase === "duels") return isPlayer ? statusInGame(game, terms, name) : "watching";
  if (watches) return "watching";
  return ready ? "ready" : "undecided";
}

export function describeTerms(say: TableText, { rules, players, firstTo, pick, timeout }: Terms): string {
  return say.table.terms(players, say.round.goal(firstTo, isWeighted(rules)), pick, timeout);
}

export const questionOf = ({ question }: Pick<Terms, "question">): string => printable(tidyText(question));

/** For a guest who has lost the host, a result comes with its game's number, since there may have been another. */
export const numberIfLost = (say: TableText, { lostAt, game }: Guest, result: string): string =>
  lostAt && game ? say.table.earlierGame(game.number, result) : result;

/** Where this guest stands, in a sentence or two. */
export function headline(say: TableText, guest: SeatedGuest): string {
  const { game, duel, own, terms } = guest;
  if (!game) return describeLobby(say, guest);
  if (game.phase === "over") return numberIfLost(say, guest, describeOwnResult(say, game, playerOf(guest)));
  if (!own.isPlayer) return own.watches ? say.table.watching.chosen : say.table.watching[own.isLate ? "late" : "full"];
  if (duel) return joinWords(describeStakes(say, guest, duel), describeTurn(say, guest, duel));
  const status = statusInGame(game, terms, own.name) as keyof typeof say.table.standing;
  return joinWords(
    say.table.standing[status],
    status === "bye" && terms.pick === "loser" && say.table.standing["at-risk"],
  );
}

/** Where a loser is wanted, what a duel decides for this player or, once it has ended, how it leaves them. */
export function describeStakes(say: TableText, { terms, game, own }: SeatedGuest, { id, ending }: DuelView): string {
  if (terms.pick === "winner") return "";
  const isLast = id === game?.duels.at(-1)?.id;
  if (!ending) return say.table.stakes[isLast ? "last" : "earlier"];
  if (ending.goesOn !== own.name) return say.table.standing.safe;
  return isLast ? say.table.ownResult.loser : say.table.standing["at-risk"];
}

/** Whose move it is in the guest's duel. */
export function describeTurn(say: TableText, { own, mustPick, picked, game }: SeatedGuest, duel: DuelView): string {
  const opponent = opponentOf(duel, own.name);
  if (mustPick) return say.table.yourMove(say.displayName(opponent));
  if (game?.resigned.includes(own.name)) return say.table.resigned;
  const isSending = (picked && !own.pick) || !duel.awaited.includes(opponent);
  return isSending ? say.table.sending : say.table.waitingFor([say.displayName(opponent)]);
}

/** Whose picks are awaited, and for how many more seconds: in the guest's own duel or, if they have none, in all. */
export function countdown(say: TableText, guest: SeatedGuest): { seconds: number; text: string } {
  const duels = guest.duel ? [guest.duel] : (guest.game?.duels.filter(isLive) ?? []);
  const left =
    Math.max(0, ...duels.map((duel) => duel.millisecondsLeft ?? 0)) - (performance.now() - guest.gameViewedAt);
  const seconds = Math.max(0, Math.ceil(left / 1000));
  const others = duels.flatMap(({ awaited }) => awaited).filter((name) => name !== playerOf(guest));
  if (guest.lostAt || guest.parting) return { seconds, text: "" };
  if (guest.mustPick) return { seconds, text: say.table.ownCountdown(seconds) };
  return { seconds, text: others.length > 0 ? say.table.countdown(seconds, others.map(say.displayName)) : "" };
}

/** What the next game is waiting for. */
export function describeLobby(say: TableText, { company, own, game, terms }: SeatedGuest): string {
  const { lobby } = say.table;
  const { players, undecided, missing, isRematch } = company.next;
  const opener = company.people.find(({ name }) => name === company.opener);
  const asking = players.filter((name) => !undecided.includes(name));
  if (game?.isCutShort) return "";
  if (!own.watches && !players.includes(own.name)) return lobby.noSeat;
  if (missing > 0 && terms.players && !isRematch) return describeFilling(say, company);
  if (missing > 0) return game || terms.players ? lobby.waitingForMore(missing) : lobby.waitingForFriends;
  if (undecided.includes(own.name)) return asking.length > 0 ? lobby.wantRematch(asking.map(say.displayName)) : "";
  if (undecided.length > 0) return say.table.waitingFor(undecided.map(say.displayName));
  if (own.runsTable || !opener) return lobby.yourStart;
  const name = say.displayName(opener.name);
  return opener.here ? lobby.waitingForStart(name) : lobby.openerAway(name, terms.timeout);
}

/** For a game that starts once enough people are here: who has come, and how many have yet to. */
function describeFilling({ table: { lobby } }: TableText, { people, next }: Company): string {
  const away = people.filter(({ name, here }) => !here && next.players.includes(name)).length;
  const toCome = next.missing - away;
  return joinWords(
    away > 0 && lobby.someAway(next.players.length, away),
    toCome > 0 ? lobby.waitingForMore(toCome) : lobby.startsOnReturn,
  );
}

export const mayStart = ({ game, own, company, lostAt }: SeatedGuest): boolean =>
  game?.phase !== "duels" && own.runsTable && company.next.players.length >= 2 && !lostAt;

/** For whoever may start the next game: who would be dealt in although they are away. Empty if nobody would. */
export function describeAbsent(say: TableText, guest: SeatedGuest): string {
  const { people, next } = guest.company;
  const away = people.filter(({ name, here }) => !here && next.players.includes(name));
  return mayStart(guest) && away.length > 0
    ? say.table.lobby.absent(away.map(({ name }) => say.displayName(name)))
    : "";
}

export const describeResult = (say: TableText, { result = "", terms }: FinishedGame): string =>
  say.table.result[terms.pick](say.displayName(result));

/** `me` is empty for someone who only watched. */
export function describeOwnResult(say: TableText, game: FinishedGame, me: string): string {
  if (game.result === me) return say.table.ownResult[game.terms.pick];
  return joinWords(game.terms.pick === "loser" && me !== "" && say.table.standing.safe, describeResult(say, game));
}

/** What part chance had in a round or a result. Empty if it had none. */
export function describeChance(say: TableText, { pickedFor = [], isByLot, isCutShort }: Partial<Result>): string {
  return joinWords(
    isCutShort && say.table.cutShort,
    pickedFor.length > 0 && say.table.pickedFor(pickedFor.map(say.displayName)),
    isByLot && say.table.byLot,
  );
}

/** The result as one line, to paste into a chat. */
export const resultLine = (say: TableText, game: FinishedGame): string =>
  joinWords(questionOf(game.terms), describeResult(say, game), describeChance(say, game));

/** The result of a game before the one on the screen, for someone who may have missed it. */
export function describeEarlierResult(say: TableText, { terms }: SeatedGuest, result: Result): string {
  const sentences = joinWords(describeResult(say, { ...result, terms }), describeChance(say, result));
  return say.table.earlierGame(result.number, sentences);
}

/** The games won or lost so far, this guest's first. Empty until there has been a rematch. */
export function describeTally(say: TableText, { company: { tally }, game, own, terms }: SeatedGuest): string {
  if (!game || game.number < 2) return "";
  const listed = tally.filter(([, count]) => count > 0 || tally.length <= 4);
  listed.sort(([a], [b]) => Number(b === own.name) - Number(a === own.name));
  const counts = listed.map(([name, count]) => `${say.displayName(name)} ${count}`);
  if (listed.length < tally.length) counts.push(`${say.table.everyoneElse} 0`);
  return say.table.tally[terms.pick](counts.join(", "));
}

/** Who won a round of a duel and why, and who was picked for. */
export function describeRound(say: TableText, guest: SeatedGuest, duel: DuelView, round: DuelRound): string {
  const { rules } = guest.terms;
  const win = decidingWin(rules, ...round.signs);
  const chance = describeChance(say, { pickedFor: round.pickedFor, isByLot: duel.ending?.isByLot });
  if (!win) return joinWords(!duel.ending && say.table.tie, chance);
  const winner = duel.players?.[round.signs.indexOf(win[0])] ?? "";
  const why = wordsOf(rules, say.language).why(win);
  const verdict =
    winner === playerOf(guest) ? say.table.ownRound(why) : say.table.roundWon(say.displayName(winner), why);
  return joinWords(verdict, chance);
}

/** As `describeRound`, then the score with this guest's first, if the duel goes to more than one win. */
export function describeRoundAndScore(say: TableText, guest: SeatedGuest, round: RoundNews): string {
  const points = seatsFor(round.duel, playerOf(guest)).map((seat) => round.points[seat]);
  return joinWords(describeRound(say, guest, round.duel, round), guest.terms.firstTo > 1 && `(${points.join("–")})`);
}

/** The sentences for one piece of news. There may be none: the latest result is left to `headline`. */
export function describeNews(say: TableText, guest: SeatedGuest, news: News): string[] {
  const { table, displayName } = say;
  const { terms, game } = guest;
  if ("name" in news) return [table.presence[news.kind](displayName(news.name))];
  if (news.kind === "over")
    return news.result.number === game?.number ? [] : [describeEarlierResult(say, guest, news.result)];
  if (news.kind === "round") {
    const { name } = wordsOf(terms.rules, say.language);
    const caption = (seat: Seat) =>
      say.round.caption(displayName(news.duel.players?.[seat] ?? ""), name(news.signs[seat]));
    const [mine, theirs] = seatsFor(news.duel, playerOf(guest));
    return [`${caption(mine)}. ${caption(theirs)}. ${describeRoundAndScore(say, guest, news)}`];
  }
  if (game?.players.length === 2) return [];
  if (news.kind === "start") return [table.drawn[terms.pick]];
  const { winner = "" } = news.duel.ending ?? {};
  return [table.duelWon[terms.pick](displayName(winner), displayName(opponentOf(news.duel, winner)))];
}

/** What someone who has lost the host can't know, given the last game that they saw. */
export function describeUnknown({ table: { unknown } }: TableText, game?: Pick<GameView, "number" | "phase">): string {
  if (!game) return unknown.any;
  return game.phase === "over" ? unknown.later(game.number) : unknown.result(game.number);
}

/** Why a guest is no longer at the table or can't reach it just now, and any request that is held up. Empty when all is well. */
export function describeTrouble(say: TableText, guest: Guest): string {
  const { parting, lostAt, game } = guest;
  const unknown = isSeated(guest) && describeUnknown(say, game);
  if (parting === "closed") return "";
  if (parting === "gone" || parting === "host-lost") return joinWords(say.table.exits[parting], unknown);
  if (parting) return closedAfterGame(guest) ? say.table.closedAfterGame : say.table.exits[parting];
  const requests = describeRequests(say, guest);
  if (hasHostProbablyGone(guest)) return joinWords(say.table.probablyGone, unknown, requests);
  if (guest.isLeaving) return say.table.leaving;
  return lostAt ? joinWords(say.table.reconnecting, game?.phase === "over" && unknown, requests) : requests;
}

function describeRequests({ table: { requests }, displayName }: TableText, guest: Guest): string {
  const isHeldUp = guest.lostAt || performance.now() - guest.askedAt > usualAnswer;
  const waiting = isHeldUp ? guest.waiting : [];
  function nameOf(request: Request): string {
    if (request.type === "remove") return requests.remove(displayName(request.name));
    return request.type === "pick" || request.type === "start" ? requests[request.type] : requests.other;
  }
  return joinWords(
    guest.missed.length > 0 && requests.missed(guest.missed.map(nameOf)),
    waiting.length > 0 && requests.waiting(waiting.map(nameOf)),
  );
}
