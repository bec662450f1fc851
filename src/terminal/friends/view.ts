import type { Output } from "../../io/output.ts";
import type { Catalogue } from "../../language/languages.ts";
import { excerpt, toJson } from "../../language/text.ts";
import { survivorOf } from "../../room/bracket.ts";
import type { Participant } from "../../room/participant.ts";
import type { News, Room } from "../../room/room.ts";
import { describeNews, describeResult, describeTerms, questionOf, roundVerdict } from "../../room/wording.ts";
import { type Display, wrap } from "../display.ts";
import type { Screens } from "../game/screens.ts";
import type { PromptView } from "../game/view.ts";
import { drawHands, handsWidth } from "../hands.ts";
import { bracketLines } from "./bracket.ts";

/** What one player of a shared game is shown. */
export interface FriendsView extends PromptView {
  welcome(): void;
  news(news: News): void;
  /** After a run of news. */
  caughtUp(): void;
  /** Before the move is asked for. */
  turn(opponent: string, round: number): void;
  /** Something for a person, which a program has no use for. */
  note(text: string): void;
  finish(): void;
}

export function finalEvent(room: Room | undefined): string {
  const over = room?.phase === "over";
  const { pick = "winner", question } = room?.terms ?? {};
  return toJson({
    event: "final",
    [pick]: over ? room.result : null,
    fingerprint: over ? room.fingerprint : null,
    question: question || undefined,
  });
}

function jsonOf(news: News, room: Room): object {
  switch (news.kind) {
    case "joined":
    case "left":
      return { event: news.kind, name: news.player };
    case "drawn":
      return { event: "start", players: [...room.members.keys()] };
    case "round":
      return { event: "round", round: news.round, players: news.duel.players, signs: news.signs, wins: news.wins };
    case "duel":
      return { event: "duel", players: news.duel.players, winner: news.winner, forfeits: news.forfeits };
  }
}

export function jsonFriendsView(output: Output, prompts: PromptView, { room, name }: Participant): FriendsView {
  return {
    ...prompts,
    welcome: () => output.print(toJson({ event: "seated", name, ...room.terms })),
    news: (news) => output.print(toJson(jsonOf(news, room))),
    caughtUp() {},
    turn() {},
    note() {},
    finish: () => output.print(finalEvent(room)),
  };
}

export function textFriendsView(
  { say, output, display, echoed }: { say: Catalogue; output: Output; display: Display; echoed: boolean },
  screens: Screens,
  { room, name }: Participant,
): FriendsView {
  const { bold, dim, green, red, yellow } = display.colours;
  const { terms } = room;
  const print = (text: string, paint: (text: string) => string = String) =>
    output.print(...wrap(text, display.columns).map((line) => paint(line)));
  let bracketShown = "";

  /** Drawn at the start and as each stage is completed. */
  function showBracket(): void {
    const open = room.meetings.filter((meeting) => survivorOf(meeting) === undefined);
    const stage = String(Math.min(...open.map((meeting) => meeting.stage)));
    if (!room.bracket || terms.players === 2 || stage === bracketShown) return;
    bracketShown = stage;
    output.print("", ...bracketLines(room.bracket, Math.min(display.columns, 120)), "");
  }

  function showOwnRound(round: News & { kind: "round" }): void {
    const { players } = round.duel;
    const [mine, theirs] = players[0] === name ? ([0, 1] as const) : ([1, 0] as const);
    const paint = round.outcome === 0 ? yellow : (round.outcome === 1) === (mine === 0) ? green : red;
    const hand = (seat: 0 | 1) => ({
      sign: round.signs[seat],
      caption: say.game.caption(excerpt(players[seat], 9), say.signs[round.signs[seat]]),
      paint,
    });
    output.print(...drawHands(hand(mine), hand(theirs)));
    const score = terms.firstTo > 1 ? ` (${round.wins[mine]}–${round.wins[theirs]})` : "";
    print(roundVerdict(say, terms, players, round) + score, (text) => bold(paint(text)));
  }

  return {
    welcome() {
      if (terms.question) print(questionOf(terms), bold);
      print(`${say.friends.youAre(name)} ${describeTerms(say, terms)}`);
    },
    news(news) {
      const drawsHands =
        news.kind === "round" && news.duel.players.includes(name) && display.drawn && display.columns >= handsWidth;
      if (drawsHands) showOwnRound(news);
      else for (const sentence of describeNews(say, terms, news)) print(sentence);
    },
    caughtUp: showBracket,
    turn(opponent, round) {
      output.print("");
      print(say.friends.turn(round, opponent), bold);
      output.print(...screens.menu());
    },
    ask: () => output.write(`${say.game.askMove} `),
    answered(text) {
      // A piped move isn't repeated here: it is still a secret.
      if (!echoed || text === undefined) output.print("");
    },
    refuse: (_input, message) => output.print(...screens.refusal(message)),
    help: () => output.print(...screens.help()),
    note: (text) => print(text, dim),
    finish() {
      if (room.phase !== "over") return;
      if (terms.players === 2) output.print("");
      if (terms.question) print(questionOf(terms), bold);
      print(describeResult(say, room), (text) => bold(green(text)));
      print(say.friends.fingerprint(room.fingerprint));
      print(say.friends.compare, dim);
    },
  };
}
