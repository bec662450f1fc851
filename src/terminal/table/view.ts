import type { TableText } from "../../core/language/table.ts";
import { excerpt, toJson } from "../../core/language/text.ts";
import { isWeighted, type Seat } from "../../core/rules/rules.ts";
import { survivorOf } from "../../core/table/bracket.ts";
import type { Participant } from "../../core/table/participant.ts";
import type { News, Table } from "../../core/table/table.ts";
import { describeNews, describeResult, describeTerms, questionOf, roundVerdict } from "../../core/table/wording.ts";
import type { Output } from "../../node/output.ts";
import { type Display, wrap } from "../display.ts";
import { drawHands, handOf, handsWidth } from "../hands.ts";
import type { Screens } from "../solo/screens.ts";
import type { PromptView } from "../solo/view.ts";
import { bracketLines } from "./bracket.ts";

/** What one player of a shared game is shown. */
export interface TableView extends PromptView {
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

export function finalEvent(table: Table | undefined): string {
  const over = table?.phase === "over";
  const { pick = "winner", question } = table?.terms ?? {};
  return toJson({
    event: "final",
    [pick]: over ? table.result : null,
    fingerprint: over ? table.fingerprint : null,
    question: question || undefined,
  });
}

function jsonOf(news: News, table: Table): object {
  switch (news.kind) {
    case "joined":
    case "left":
      return { event: news.kind, name: news.player };
    case "drawn":
      return { event: "start", players: [...table.members.keys()] };
    case "round":
      return {
        event: "round",
        round: news.round,
        players: news.duel.players,
        signs: news.signs,
        wins: news.wins,
        points: isWeighted(table.terms.rules) ? news.points : undefined,
      };
    case "duel":
      return { event: "duel", players: news.duel.players, winner: news.winner, forfeits: news.forfeits };
  }
}

export function jsonTableView(output: Output, prompts: PromptView, { table, name }: Participant): TableView {
  return {
    ...prompts,
    welcome: () => output.print(toJson({ event: "seated", name, ...table.terms, rules: table.terms.rules.name })),
    news: (news) => output.print(toJson(jsonOf(news, table))),
    caughtUp() {},
    turn() {},
    note() {},
    finish: () => output.print(finalEvent(table)),
  };
}

export function textTableView(
  { say, output, display, echoed }: { say: TableText; output: Output; display: Display; echoed: boolean },
  screens: Screens,
  { table, name }: Participant,
): TableView {
  const { bold, dim, green, red, yellow } = display.colours;
  const { terms } = table;
  const print = (text: string, paint: (text: string) => string = String) =>
    output.print(...wrap(text, display.columns).map((line) => paint(line)));
  let bracketShown = "";

  /** Drawn at the start and as each stage is completed. */
  function showBracket(): void {
    const open = table.meetings.filter((meeting) => survivorOf(meeting) === undefined);
    const stage = String(Math.min(...open.map((meeting) => meeting.stage)));
    if (!table.bracket || terms.players === 2 || stage === bracketShown) return;
    bracketShown = stage;
    output.print("", ...bracketLines(table.bracket, Math.min(display.columns, 120)), "");
  }

  function showOwnRound(round: News & { kind: "round" }): void {
    const { players } = round.duel;
    const [mine, theirs] = players[0] === name ? ([0, 1] as const) : ([1, 0] as const);
    const paint = round.outcome === 0 ? yellow : (round.outcome === 1) === (mine === 0) ? green : red;
    const menu = { rules: terms.rules, language: say.language, first: 1 };
    const hand = (seat: Seat) => handOf(menu, excerpt(players[seat], 9), round.signs[seat], paint);
    output.print(...drawHands(hand(mine), hand(theirs)));
    const score = terms.firstTo > 1 ? ` (${round.points[mine]}–${round.points[theirs]})` : "";
    print(roundVerdict(say, terms, players, round) + score, (text) => bold(paint(text)));
  }

  return {
    welcome() {
      if (terms.question) print(questionOf(terms), bold);
      print(`${say.table.youAre(name)} ${describeTerms(say, terms)}`);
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
      print(say.table.turn(round, opponent), bold);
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
      if (table.phase !== "over") return;
      if (terms.players === 2) output.print("");
      if (terms.question) print(questionOf(terms), bold);
      print(describeResult(say, table), (text) => bold(green(text)));
      print(say.table.fingerprint(table.fingerprint));
      print(say.table.compare, dim);
    },
  };
}
