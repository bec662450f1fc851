import { toJson } from "../../core/language/text.ts";
import { isWeighted } from "../../core/rules/rules.ts";
import type { News } from "../../core/table/guest.ts";
import type { Knockout } from "../../core/table/knockout.ts";
import type { Terms } from "../../core/table/messages.ts";
import type { SeatedGuest } from "../../core/table/status.ts";
import type { Output } from "../../node/output.ts";
import type { PromptView } from "../solo/view.ts";
import type { TableView } from "./view.ts";

/** `game` is a finished one, if there is any. */
export function finalEvent(terms: Terms | undefined, game: Knockout | undefined): string {
  const forfeits = game?.decidingForfeits ?? [];
  return toJson({
    event: "final",
    [terms?.pick ?? "winner"]: game?.result ?? null,
    fingerprint: game?.fingerprint ?? null,
    question: terms?.question || undefined,
    forfeits: forfeits.length > 0 ? forfeits : undefined,
  });
}

/** One object a line, and no prompts. */
export function jsonTableView(output: Output, prompts: PromptView, { place: { name, terms } }: SeatedGuest): TableView {
  const emit = (event: object) => output.print(toJson(event));
  // Giving up a game and then leaving the table are one departure to a program.
  const gone = new Set<string>();
  emit({ event: "seated", name, ...terms, rules: terms.rules.name });

  function tell(news: News): void {
    if (news.kind === "drawn") emit({ event: "start", players: [...news.game.members.keys()] });
    else if (news.kind === "round") {
      const { round, duel, signs, wins, points } = news;
      emit({
        event: "round",
        round,
        players: duel.players,
        signs,
        wins,
        points: isWeighted(terms.rules) ? points : undefined,
      });
    } else if (news.kind === "duel")
      emit({ event: "duel", players: news.duel.players, winner: news.winner, forfeits: news.forfeits });
    else if ("name" in news || "player" in news) {
      const [event, who] = [news.kind === "resigned" ? "left" : news.kind, "name" in news ? news.name : news.player];
      if (event !== "left" || !gone.has(who)) emit({ event, name: who });
      if (event === "left") gone.add(who);
      if (event === "joined") gone.delete(who);
    }
  }

  return { ...prompts, news: tell, caughtUp() {}, note() {}, finish: (game) => output.print(finalEvent(terms, game)) };
}
