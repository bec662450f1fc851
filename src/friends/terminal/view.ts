import type { Menu } from "../../engine/language/answer.ts";
import type { Seat } from "../../engine/rules/rules.ts";
import { excerpt, joinWords, printable } from "../../engine/strings.ts";
import { resultOf } from "../../ui/result.ts";
import { echoesInput, type Paint, type Streams } from "../../ui/terminal/display.ts";
import { drawHands, handOf, handsWidth } from "../../ui/terminal/hands.ts";
import { paragraph, widthOf } from "../../ui/terminal/layout.ts";
import { helpLines, menuLines } from "../../ui/terminal/menu.ts";
import type { PromptView } from "../../ui/terminal/prompt.ts";
import type { SeatedGuest } from "../table/guest.ts";
import type { News, RoundNews } from "../table/news.ts";
import type { Result } from "../table/table.ts";
import type { GameView } from "../table/view.ts";
import * as wording from "../table/wording.ts";
import type { FriendsText } from "../text/commands.ts";
import { bracketLines } from "./bracket.ts";

/** What one guest at a table is shown. */
export interface TableView extends PromptView {
  /** Shows the prompt for a move. */
  ask(): void;
  news(news: News): void;
  /** Shows whatever has changed in where the guest stands. Called after a run of news, and before any prompt. */
  showState?(): void;
  /** Redraws the clock beside an open prompt. Gives true if the prompt must make way for something urgent. */
  updatePrompt?(): boolean;
  /** A remark for a person. The JSON view leaves it out. */
  note(text: string): void;
  finish(result: Result | undefined): void;
}

export interface ConsoleSeat {
  readonly say: FriendsText;
  readonly menu: Required<Menu>;
  readonly guest: SeatedGuest;
  readonly isHosting: boolean;
  /** Whether a person is typing, as against a pipe. */
  readonly isTyped: boolean;
  /** Whether to go once a game has ended, as a program would want. */
  readonly oneGame: boolean;
}

/** The time left is repeated as it passes each of these, in seconds. */
const warnings = [30, 10, 5];

export function textTableView(streams: Streams, { say, menu, guest, oneGame, isHosting }: ConsoleSeat): TableView {
  const { output, display } = streams;
  const { bold, dim, green, red, yellow, inverse } = display.colours;
  const { terms } = guest;
  const me = guest.own.name;
  const hasClock = display.canDraw && echoesInput(streams) && display.columns >= 50;
  const shown = new Map<string, string>();

  const print = (text: string, paint?: Paint) => output.print(...paragraph(printable(text), display.columns, paint));

  /** Whether `content` differs from what this part of the screen last showed. */
  function isNew(part: string, content: string): boolean {
    const before = shown.get(part);
    shown.set(part, content);
    return before !== content;
  }

  /** Draws the bracket at the start, and as each stage is completed. */
  function showBracket(game: GameView): void {
    const stage = Math.min(...game.duels.filter(({ ending }) => !ending).map((duel) => duel.stage));
    if (game.players.length === 2 || !isNew("bracket", `${game.number} ${stage}`)) return;
    const mark = (name: string, text: string) => (name === wording.playerOf(guest) ? inverse(text) : text);
    output.print("", ...bracketLines(game, Math.min(display.columns, 120), mark), "");
    if (terms.pick === "loser") print(say.console.losersGoOn, dim);
    const byes = wording.byesOf(game);
    if (stage === 1 && byes.length > 0) print(say.table.byes(byes));
  }

  function showOwnRound(round: RoundNews): void {
    const [mine, theirs] = wording.seatsFor(round.duel, me);
    const outcome = resultOf(wording.outcomeFor(guest, round.duel, round));
    const paint = { win: green, lose: red, tie: yellow, foul: yellow }[outcome];
    const hand = (seat: Seat, player: string) => handOf(menu, player, round.signs[seat], paint);
    output.print(...drawHands(hand(mine, say.round.you), hand(theirs, excerpt(wording.opponentOf(round.duel, me), 9))));
    print(wording.describeRoundAndScore(say, guest, round), (text) => bold(paint(text)));
  }

  function showResult(game: GameView & wording.FinishedGame): void {
    showBracket(game);
    if (game.players.length === 2) output.print("");
    print(wording.questionOf(terms), bold);
    const isGood = wording.cameOutWell(game, wording.playerOf(guest));
    const ownPaint = isGood ? green : red;
    print(wording.describeResult(say, game), (text) => bold(guest.own.isPlayer ? ownPaint(text) : text));
    if (terms.pick === "loser" && isGood) print(say.table.standing.safe, green);
    print(wording.describeChance(say, game));
    print(wording.describeTally(say, guest));
  }

  /** What may be typed between games. */
  function lobbyHint(): string {
    const { own, game } = guest;
    const offersRematch = game !== undefined && !oneGame;
    const offer = own.isPlayer ? say.console.howToRematch : say.console.howToPlayNext;
    return joinWords(
      offersRematch && !own.ready && !own.watches && offer,
      offersRematch && !own.ready && isHosting && say.console.howToClose,
      wording.mayStart(guest) && say.console.howToStart,
      wording.describeAbsent(say, guest),
    );
  }

  /** A lost connection, or else the time left. `key` changes when that is worth saying again. */
  function notice(): { key: string; text: string; paint: Paint } {
    const trouble = wording.describeTrouble(say, guest);
    if (trouble) return { key: trouble, text: trouble, paint: yellow };
    const { seconds, text } = wording.countdown(say, guest);
    if (!text || (guest.mustPick && hasClock)) return { key: "", text: "", paint: dim };
    const warning = warnings.findLast((limit) => seconds <= limit && limit < terms.timeout);
    return { key: `${shown.get("headline")} ${warning}`, text, paint: warning ? yellow : dim };
  }

  print(wording.questionOf(terms), bold);
  print(`${say.table.youAre(me)} ${wording.describeTerms(say, terms)}`);

  return {
    news(news) {
      const hasRoom = display.canDraw && display.columns >= handsWidth;
      if (news.kind === "round" && hasRoom && news.duel.players?.includes(wording.playerOf(guest))) showOwnRound(news);
      else if (news.kind === "over" && news.result.number === guest.game?.number) showResult(guest.game);
      else if (!("name" in news && news.name === me)) print(wording.describeNews(say, guest, news).join(" "));
    },
    showState() {
      const { game, duel, mustPick } = guest;
      const inPlay = game?.phase === "duels";
      if (inPlay) showBracket(game);
      const standing = inPlay ? wording.headline(say, guest) : wording.describeLobby(say, guest);
      const isOverInAMoment = standing.endsWith(say.table.sending);
      if (!isOverInAMoment && isNew("headline", `${game?.number} ${duel?.id} ${duel?.last?.round} ${standing}`)) {
        if (mustPick) output.print("");
        print(standing, bold);
        if (mustPick) output.print(...menuLines(menu, display));
        if (isHosting && inPlay && !duel) print(say.console.stillHosting, dim);
      }
      const hint = inPlay || game?.isCutShort ? "" : lobbyHint();
      if (isNew("hint", hint)) print(hint, dim);
      const { key, text, paint } = notice();
      if (isNew("notice", key)) print(text, paint);
    },
    updatePrompt() {
      const { seconds, text } = wording.countdown(say, guest);
      const column = Math.min(display.columns, 60) - widthOf(text) - 1;
      const paint = seconds <= Math.max(...warnings) ? yellow : dim;
      // The cursor is saved, moved along its own line, and put back.
      if (hasClock && isNew("clock", text)) output.write(`\x1b7\x1b[${Math.max(1, column)}G ${paint(text)}\x1b8`);
      return notice().key !== shown.get("notice");
    },
    ask: () => output.write(`${say.round.askMove} `),
    answered(text) {
      // A piped move isn't repeated here: it is still a secret.
      if (!echoesInput(streams) || text === undefined) output.print("");
    },
    refuse: (_input, message) => print(message, yellow),
    help() {
      output.print(...helpLines(menu, display));
      print(joinWords(say.console.guestHelp, guest.own.runsTable && say.console.openerHelp));
    },
    note: (text) => print(text, dim),
    finish(result) {
      const sawLastResult = result !== undefined && result.number === guest.game?.number;
      const isWorthSaying = guest.parting === "quit" ? !sawLastResult : wording.closedAfterGame(guest);
      if (isWorthSaying) print(wording.describeTrouble(say, guest), dim);
    },
  };
}
