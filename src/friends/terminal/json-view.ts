import type { Menu } from "../../engine/language/answer.ts";
import { isWeighted } from "../../engine/rules/rules.ts";
import { toJson } from "../../engine/strings.ts";
import type { Output } from "../../ui/node/output.ts";
import { plainDisplay } from "../../ui/terminal/display.ts";
import { helpLines } from "../../ui/terminal/menu.ts";
import { jsonPromptView } from "../../ui/terminal/prompt.ts";
import type { SeatedGuest } from "../table/guest.ts";
import type { News } from "../table/news.ts";
import { limits, type Terms } from "../table/protocol.ts";
import type { Result } from "../table/table.ts";
import type { TableView } from "./view.ts";

/** The last line of the output. */
export function finalEvent(terms?: Terms, { result, pickedFor = [] }: Partial<Result> = {}): string {
  const question = terms?.question || undefined;
  return toJson({ event: "final", [terms?.pick ?? "winner"]: result ?? null, question, pickedFor });
}

/** One object a line, and no prompts. */
export function jsonTableView(output: Output, menu: Required<Menu>, { own, terms }: SeatedGuest): TableView {
  const emit = (event: object) => output.print(toJson(event));
  // Leaving a game and then the table are one departure to a program.
  const gone = new Set<string>();
  emit({
    event: "seated",
    name: own.name,
    ...terms,
    players: terms.players ?? limits.players,
    rules: terms.rules.name,
  });

  function tell(news: News): void {
    if (news.kind === "start") emit({ event: "start", players: news.game.players });
    else if (news.kind === "duel")
      emit({ event: "duel", players: news.duel.players, winner: news.duel.ending?.winner });
    else if (news.kind === "round") {
      const { round, duel, signs, wins, pickedFor } = news;
      const points = isWeighted(terms.rules) ? news.points : undefined;
      emit({ event: "round", round, players: duel.players, signs, wins, points, pickedFor });
    } else if (news.kind === "resigned" || news.kind === "left") {
      if (!gone.has(news.name)) emit({ event: "left", name: news.name });
      gone.add(news.name);
    } else if (news.kind !== "over") {
      if (news.kind === "joined") gone.delete(news.name);
      emit({ event: news.kind, name: news.name });
    }
  }

  return {
    ...jsonPromptView(output, () => helpLines(menu, plainDisplay)),
    ask() {},
    news: tell,
    note() {},
    finish: (result) => output.print(finalEvent(terms, result)),
  };
}
