import type { FriendsText } from "../../core/language/friends.ts";
import { excerpt } from "../../core/language/text.ts";
import type { Seat } from "../../core/rules/rules.ts";
import { byesOf, survivorOf } from "../../core/table/bracket.ts";
import type { News } from "../../core/table/guest.ts";
import type { Knockout, RoundNews } from "../../core/table/knockout.ts";
import { isSettled, lobbyOf, type SeatedGuest } from "../../core/table/status.ts";
import {
  describeLobby,
  describeNews,
  describeResult,
  describeTally,
  describeTerms,
  headline,
  questionOf,
  resultReasons,
  roundScore,
  roundVerdict,
  seatsFor,
} from "../../core/table/wording.ts";
import { echoesInput, type Streams, widthOf, wrap } from "../display.ts";
import { drawHands, handOf, handsWidth } from "../hands.ts";
import type { Screens } from "../solo/screens.ts";
import type { PromptView } from "../solo/view.ts";
import { bracketLines } from "./bracket.ts";

/** What one person at a table is shown. */
export interface TableView extends PromptView {
  news(news: News): void;
  /** After a run of news, and before any prompt. A `notice` is shown once, however often it is given. */
  caughtUp(notice: string): void;
  /** Beside an open prompt, leaving what has been typed alone. Only a terminal that can be drawn on has it. */
  readonly showClock?: (text: string) => void;
  /** Something for a person, which a program has no use for. */
  note(text: string): void;
  /** With the last game that they saw end, if any. */
  finish(game: Knockout | undefined): void;
}

interface Setting {
  readonly say: FriendsText;
  readonly screens: Screens;
  readonly guest: SeatedGuest;
  readonly oneGame: boolean;
  readonly isHosting: boolean;
}

export function textTableView(streams: Streams, { say, screens, guest, oneGame, isHosting }: Setting): TableView {
  const { output, display } = streams;
  const { bold, dim, green, red, yellow } = display.colours;
  const { name: me, terms } = guest.place;
  const shown = new Map<string, string>();

  function print(text: string, paint: (text: string) => string = String): void {
    if (text) output.print(...wrap(text, display.columns).map((line) => paint(line)));
  }

  /** Whether `content` differs from what this part of the screen last showed. */
  function isNew(part: string, content: string): boolean {
    const before = shown.get(part);
    shown.set(part, content);
    return before !== content;
  }

  /** Drawn at the start and as each stage is completed. */
  function showBracket({ bracket, meetings, members, number }: Knockout): void {
    const stage = Math.min(
      ...meetings.filter((meeting) => survivorOf(meeting) === undefined).map((meeting) => meeting.stage),
    );
    if (!bracket || members.size === 2 || !isNew("bracket", `${number} ${stage}`)) return;
    const mark = (name: string, text: string) => (name === me ? display.colours.inverse(text) : text);
    output.print("", ...bracketLines(bracket, Math.min(display.columns, 120), mark), "");
    if (terms.pick === "loser") print(say.console.losersGoOn, dim);
    const byes = byesOf(bracket);
    if (stage === 1 && byes.length > 0) print(say.table.byes(byes));
  }

  function showOwnRound(round: RoundNews): void {
    const seats = seatsFor(round.duel, me);
    const paint = round.outcome === 0 ? yellow : (round.outcome === 1) === (seats[0] === 0) ? green : red;
    const menu = { rules: terms.rules, language: say.language, first: 1 };
    const hand = (seat: Seat, player: string) => handOf(menu, player, round.signs[seat], paint);
    output.print(...drawHands(hand(seats[0], say.game.you), hand(seats[1], excerpt(round.duel.players[seats[1]], 9))));
    print(roundVerdict(say, terms, round.duel, round, me) + roundScore(terms, round, me), (text) => bold(paint(text)));
  }

  function showResult(game: Knockout): void {
    showBracket(game);
    if (game.members.size === 2) output.print("");
    print(questionOf(terms), bold);
    const isGood = (game.result === me) === (terms.pick === "winner");
    print(describeResult(say, game), (text) => bold(game.members.has(me) ? (isGood ? green : red)(text) : text));
    for (const reason of resultReasons(say, game)) print(reason);
    if (terms.pick === "loser" && game.members.has(me) && isGood) print(say.table.headlines.safe, green);
    print(describeTally(say, guest));
    print(say.table.fingerprint(game.fingerprint));
    print(say.table.compare, dim);
  }

  /** What may be typed between games. */
  function lobbyHint(): string {
    const { mayStart, isReady } = lobbyOf(guest);
    if (guest.game && !isReady && !oneGame) {
      const offer = guest.game.members.has(me) ? say.console.howToRematch : say.console.howToPlayNext;
      return [offer, isHosting && say.console.howToClose, mayStart && say.console.howToStart].filter(Boolean).join(" ");
    }
    const isDue = describeLobby(say, guest) === say.table.headlines.starting;
    return mayStart && !isDue ? say.console.howToStart : "";
  }

  function showClock(text: string): void {
    const column = Math.min(display.columns, 60) - widthOf(text) - 1;
    // The cursor is saved, moved along its own line, and put back.
    if (isNew("clock", text)) output.write(`\x1b7\x1b[${Math.max(1, column)}G ${yellow(text)}\x1b8`);
  }

  print(questionOf(terms), bold);
  print(`${say.table.youAre(me)} ${describeTerms(say, terms)}`);

  return {
    showClock: display.drawn && echoesInput(streams) && display.columns >= 50 ? showClock : undefined,
    news(news) {
      const drawsHands =
        news.kind === "round" && news.duel.players.includes(me) && display.drawn && display.columns >= handsWidth;
      if (drawsHands) showOwnRound(news);
      else if (news.kind === "over") showResult(news.game);
      else if (!("name" in news && news.name === me))
        for (const sentence of describeNews(say, guest, news)) print(sentence);
    },
    caughtUp(notice) {
      const { game, mustPick } = guest;
      const { isOpen } = lobbyOf(guest);
      if (game && !isOpen) showBracket(game);
      const duel = game?.duelOf(me);
      const standing = isOpen ? describeLobby(say, guest) : headline(say, guest);
      // The steps that take a moment aren't worth a line each.
      const isPassing =
        standing === say.table.headlines.starting ||
        game?.phase === "draw" ||
        (duel && !mustPick && duel.seals[seatsFor(duel, me)[1]]);
      if (!isPassing && isNew("headline", `${game?.number} ${duel?.id} ${duel?.round} ${standing}`)) {
        if (mustPick) output.print("");
        print(standing, bold);
        if (mustPick) output.print(...screens.menu());
        if (isHosting && game && !isOpen && !game.isInRunning(me)) print(say.console.stillHosting, dim);
      }
      const hint = isOpen ? lobbyHint() : "";
      if (isNew("hint", hint)) print(hint, dim);
      if (isNew("notice", notice)) print(notice, yellow);
    },
    ask: () => output.write(`${say.game.askMove} `),
    answered(text) {
      // A piped move isn't repeated here: it is still a secret.
      if (!echoesInput(streams) || text === undefined) output.print("");
    },
    refuse: (_input, message) => output.print(...screens.refusal(message)),
    help() {
      output.print(...screens.help());
      if (lobbyOf(guest).isOpener) print(say.console.openerHelp);
    },
    note: (text) => print(text, dim),
    finish(game) {
      if (guest.parting === "quit" && (!game || game !== guest.game)) print(say.table.partings.quit, dim);
      else if (guest.parting !== "quit" && isSettled(guest)) print(say.table.closedAfterGame, dim);
    },
  };
}
