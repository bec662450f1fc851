import type { Menu } from "../../engine/language/answer.ts";
import { isWeighted } from "../../engine/rules/rules.ts";
import { toJson } from "../../engine/strings.ts";
import type { Output } from "../../ui/node/output.ts";
import { plainDisplay } from "../../ui/terminal/display.ts";
import { helpLines } from "../../ui/terminal/menu.ts";
import { jsonPromptView } from "../../ui/terminal/prompt.ts";
import type { Knockout } from "../table/knockout.ts";
import type { Terms } from "../table/messages.ts";
import type { News } from "../table/news.ts";
import { seatsIn } from "../table/next-game.ts";
import type { SeatedGuest } from "../table/status.ts";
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
export function jsonTableView(output: Output, menu: Required<Menu>, { name, terms }: SeatedGuest): TableView {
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

  return {
    ...jsonPromptView(output, () => helpLines(menu, plainDisplay)),
    ask() {},
    news: tell,
    caughtUp() {},
    note() {},
    finish: (game) => output.print(finalEvent(terms, game)),
  };
}
