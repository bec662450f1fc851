// What has happened at a table, worked out from one view and the next.
import type { DuelRound } from "./game.ts";
import type { Result } from "./table.ts";
import type { DuelView, GameView, View } from "./view.ts";

export interface RoundNews extends DuelRound {
  readonly kind: "round";
  /** As it stood after the round. */
  readonly duel: DuelView;
}

export type News =
  | { readonly kind: "joined" | "left" | "away" | "back" | "watching" | "resigned"; readonly name: string }
  | { readonly kind: "start"; readonly game: GameView }
  | RoundNews
  | { readonly kind: "duel"; readonly duel: DuelView }
  | { readonly kind: "over"; readonly result: Result };

/** The host sends a view after every round, so only a guest who was cut off misses any. */
export function newsBetween(before: View | undefined, after: View): News[] {
  const { game } = after;
  const news = before?.company === after.company ? [] : peopleNews(before, after);
  const lastTold = before?.own.results.at(-1)?.number ?? 0;
  const results = after.own.results.filter(({ number }) => number > lastTold);
  for (const result of results) if (result.number !== game?.number) news.push({ kind: "over", result });
  if (!game) return news;

  const earlier = before?.game?.number === game.number ? before.game : undefined;
  if (!earlier) news.push({ kind: "start", game });
  for (const name of game.resigned) if (!earlier?.resigned.includes(name)) news.push({ kind: "resigned", name });
  for (const duel of game.duels) {
    const was = earlier?.duels[duel.id];
    if (duel.last && duel.last.round !== was?.last?.round) news.push({ kind: "round", duel, ...duel.last });
    if (duel.ending && !was?.ending) news.push({ kind: "duel", duel });
  }
  for (const result of results) if (result.number === game.number) news.push({ kind: "over", result });
  return news;
}

function peopleNews(before: View | undefined, { company }: View): News[] {
  const news: News[] = [];
  const gone = new Map(before?.company.people.map((person) => [person.name, person]));
  for (const { name, here, watches } of company.people) {
    const was = gone.get(name);
    gone.delete(name);
    if (!was) news.push({ kind: "joined", name });
    if (here !== (was?.here ?? true)) news.push({ kind: here ? "back" : "away", name });
    if (watches && was?.watches === false) news.push({ kind: "watching", name });
  }
  for (const name of gone.keys()) news.push({ kind: "left", name });
  return news;
}
