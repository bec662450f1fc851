import type { Menu } from "../../engine/language/answer.ts";
import type { Seat } from "../../engine/rules/rules.ts";
import { excerpt, joinWords } from "../../engine/strings.ts";
import { resultOf } from "../../ui/result.ts";
import { echoesInput, type Paint, type Streams } from "../../ui/terminal/display.ts";
import { drawHands, handOf, handsWidth } from "../../ui/terminal/hands.ts";
import { paragraph, widthOf } from "../../ui/terminal/layout.ts";
import { helpLines, menuLines } from "../../ui/terminal/menu.ts";
import type { PromptView } from "../../ui/terminal/prompt.ts";
import { byesOf, isDecided } from "../table/bracket.ts";
import type { Knockout, RoundNews } from "../table/knockout.ts";
import type { News } from "../table/news.ts";
import { cameOutWell, closedAfterGame, lobbyOf, type SeatedGuest } from "../table/status.ts";
import {
  describeGamesSoFar,
  describeLobby,
  describeNews,
  describeResult,
  describeRoundAndScore,
  describeTerms,
  headline,
  outcomeFor,
  questionOf,
  resultReasons,
  seatsFor,
} from "../table/wording.ts";
import type { FriendsText } from "../text/commands.ts";
import { bracketLines } from "./bracket.ts";

/** What one guest at a table is shown. */
export interface TableView extends PromptView {
  /** Shows the prompt for a move. */
  ask(): void;
  news(news: News): void;
  /** Called after a run of news, and before any prompt. A `notice` is shown once, however often it is given. */
  caughtUp(notice: string): void;
  /** Shows the time left beside an open prompt. Undefined where the terminal has no room or can't be drawn on. */
  readonly showClock?: (text: string) => void;
  /** A remark for a person. The JSON view leaves it out. */
  note(text: string): void;
  /** `game` is the last one that they saw end, if any. */
  finish(game: Knockout | undefined): void;
}

interface TextViewOptions {
  readonly say: FriendsText;
  readonly menu: Required<Menu>;
  readonly guest: SeatedGuest;
  readonly oneGame: boolean;
  readonly isHosting: boolean;
}

export function textTableView(streams: Streams, { say, menu, guest, oneGame, isHosting }: TextViewOptions): TableView {
  const { output, display } = streams;
  const { bold, dim, green, red, yellow } = display.colours;
  const { name: me, terms } = guest;
  const shown = new Map<string, string>();

  const print = (text: string, paint?: Paint) => output.print(...paragraph(text, display.columns, paint));

  /** Whether `content` differs from what this part of the screen last showed. */
  function isNew(part: string, content: string): boolean {
    const before = shown.get(part);
    shown.set(part, content);
    return before !== content;
  }

  /** Draws the bracket at the start, and as each stage is completed. */
  function showBracket({ bracket, pairings, players, number, inPlay }: Knockout): void {
    const undecided = pairings.filter((pairing) => !isDecided(pairing));
    const stage = Math.min(...undecided.map((pairing) => pairing.stage));
    if (!bracket || players.size === 2 || !isNew("bracket", `${number} ${stage} ${inPlay}`)) return;
    const mark = (name: string, text: string) => (name === guest.player ? display.colours.inverse(text) : text);
    output.print("", ...bracketLines(bracket, Math.min(display.columns, 120), mark, inPlay), "");
    if (terms.pick === "loser") print(say.console.losersGoOn, dim);
    const byes = byesOf(bracket);
    if (stage === 1 && byes.length > 0) print(say.table.byes(byes));
  }

  function showOwnRound(round: RoundNews): void {
    const [mine, theirs] = seatsFor(round.duel, me);
    const paint = { win: green, lose: red, tie: yellow, foul: yellow }[resultOf(outcomeFor(round.duel, round, me))];
    const hand = (seat: Seat, player: string) => handOf(menu, player, round.signs[seat], paint);
    output.print(...drawHands(hand(mine, say.round.you), hand(theirs, excerpt(round.duel.players[theirs], 9))));
    print(describeRoundAndScore(say, guest, round), (text) => bold(paint(text)));
  }

  function showResult(game: Knockout): void {
    showBracket(game);
    if (game.players.size === 2) output.print("");
    print(questionOf(terms), bold);
    const isGood = cameOutWell(game, guest.player);
    const ownPaint = isGood ? green : red;
    const paint = guest.player ? ownPaint : String;
    print(describeResult(say, game), (text) => bold(paint(text)));
    for (const reason of resultReasons(say, game)) print(reason);
    if (terms.pick === "loser" && isGood) print(say.table.headlines.safe, green);
    print(describeGamesSoFar(say, guest));
    print(say.table.fingerprint(game.fingerprint));
    print(say.table.compare, dim);
  }

  /** What may be typed between games. */
  function lobbyHint(): string {
    const { mayStart, isReady, isStarting, watches } = lobbyOf(guest);
    if (guest.game && !isReady && !watches && !oneGame) {
      const offer = guest.player ? say.console.howToRematch : say.console.howToPlayNext;
      return joinWords(offer, isHosting && say.console.howToClose, mayStart && say.console.howToStart);
    }
    const mayClose = isHosting && watches && guest.game !== undefined && !oneGame;
    return joinWords(mayClose && say.console.howToClose, mayStart && !isStarting && say.console.howToStart);
  }

  function showClock(text: string): void {
    const column = Math.min(display.columns, 60) - widthOf(text) - 1;
    // The cursor is saved, moved along its own line, and put back.
    if (isNew("clock", text)) output.write(`\x1b7\x1b[${Math.max(1, column)}G ${yellow(text)}\x1b8`);
  }

  print(questionOf(terms), bold);
  print(`${say.table.youAre(me)} ${describeTerms(say, terms)}`);

  return {
    showClock: display.canDraw && echoesInput(streams) && display.columns >= 50 ? showClock : undefined,
    news(news) {
      const drawsHands =
        news.kind === "round" &&
        news.duel.players.includes(guest.player) &&
        display.canDraw &&
        display.columns >= handsWidth;
      const isOwnDoing = "name" in news && news.name === me && news.kind !== "reseated";
      if (drawsHands) showOwnRound(news);
      else if (news.kind === "over") showResult(news.game);
      else if (!isOwnDoing) for (const sentence of describeNews(say, guest, news)) print(sentence);
    },
    caughtUp(notice) {
      const { game, mustPick } = guest;
      const { isBetweenGames, isStarting } = lobbyOf(guest);
      if (game && !isBetweenGames) showBracket(game);
      const duel = game?.duelOf(me);
      const standing = isBetweenGames ? describeLobby(say, guest) : headline(say, guest);
      const hasOpponentSealed = duel && !mustPick && duel.seals[seatsFor(duel, me)[1]];
      // These steps are over in a moment, so they get no line.
      const isPassing = isStarting || game?.phase === "draw" || hasOpponentSealed;
      if (!isPassing && isNew("headline", `${game?.number} ${duel?.id} ${duel?.round} ${standing}`)) {
        if (mustPick) output.print("");
        print(standing, bold);
        if (mustPick) output.print(...menuLines(menu, display));
        if (isHosting && game && !isBetweenGames && !game.isInRunning(me)) print(say.console.stillHosting, dim);
      }
      const hint = isBetweenGames ? lobbyHint() : "";
      if (isNew("hint", hint)) print(hint, dim);
      if (isNew("notice", notice)) print(notice, yellow);
    },
    ask: () => output.write(`${say.round.askMove} `),
    answered(text) {
      // A piped move isn't repeated here: it is still a secret.
      if (!echoesInput(streams) || text === undefined) output.print("");
    },
    refuse: (_input, message) => print(message, yellow),
    help() {
      output.print(...helpLines(menu, display));
      print(say.console.guestHelp);
      if (lobbyOf(guest).isOpener) print(say.console.openerHelp);
    },
    note: (text) => print(text, dim),
    finish(game) {
      if (guest.parting === "quit" && (!game || game !== guest.game)) print(say.table.partings.quit, dim);
      else if (guest.parting !== "quit" && closedAfterGame(guest)) print(say.table.closedAfterGame, dim);
    },
  };
}
