import { toJson } from "../../core/language/text.ts";
import { isWeighted } from "../../core/rules/rules.ts";
import type { Knockout } from "../../core/table/knockout.ts";
import type { Terms } from "../../core/table/messages.ts";
import type { News } from "../../core/table/news.ts";
import { seatsIn } from "../../core/table/next-game.ts";
import type { SeatedGuest } from "../../core/table/status.ts";
import type { Output } from "../../node/output.ts";
import type { PromptView } from "../solo/view.ts";
import type { TableView } from "./view.ts";

/** The last line of the output. `game` is the last one that finished, if any did. */
export function finalEvent(terms: Terms | undefined, game: Knockout | undefined): string {
  const forfeits = game?.decidingForfeits ?? [];
  return toJson({
    event: "final",
    [terms?.pick ?? "winner"]: game?.result ?? null,
    fingerprint: game?.fingerprint ?? null,
    question: terms?.question || undefined,
    forfeits: forfeits.length > 0 ? forfeits : undefined,
    givenByOpponent: game?.givenByOpponent.length ? game.givenByOpponent : undefined,
  });
}

/** One object a line, and no prompts. */
export function jsonTableView(output: Output, prompts: PromptView, { name, terms }: SeatedGuest): TableView {
  const emit = (event: object) => output.print(toJson(event));
  // Giving up a game and then leaving the table are one departure to a program.
  const gone = new Set<string>();
  emit({ event: "seated", name, ...terms, players: seatsIn(terms), rules: terms.rules.name });

  function eventFor(news: News): object | undefined {
    switch (news.kind) {
      case "over":
        return undefined;
      case "drawn":
        return { event: "start", players: [...news.game.players.keys()] };
      case "round": {
        const { round, duel, signs, wins } = news;
        const points = isWeighted(terms.rules) ? news.points : undefined;
        return { event: "round", round, players: duel.players, signs, wins, points };
      }
      case "duel":
        return { event: "duel", players: news.duel.players, winner: news.winner, forfeits: news.forfeits };
      case "resigned":
      case "left":
        if (gone.has(news.name)) return undefined;
        gone.add(news.name);
        return { event: "left", name: news.name };
      default:
        if (news.kind === "joined") gone.delete(news.name);
        return { event: news.kind, name: news.name };
    }
  }

  function tell(news: News): void {
    const event = eventFor(news);
    if (event) emit(event);
  }

  return { ...prompts, news: tell, caughtUp() {}, note() {}, finish: (game) => output.print(finalEvent(terms, game)) };
}
