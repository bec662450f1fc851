import type { GameNews } from "./knockout.ts";
import type { Company } from "./messages.ts";

/** Something that has happened at a table, to tell a guest of. */
export type News =
  GameNews | { readonly kind: "joined" | "left" | "away" | "back" | "claim" | "watching"; readonly name: string };

/** Who has come, gone, chosen to watch or claimed a seat between one company and the next. */
export function companyNews(before: Company | undefined, after: Company): News[] {
  const wasHere = new Map(before?.people.map(({ name, here }) => [name, here]));
  const names = new Set(after.people.map(({ name }) => name));
  const news: News[] = [];
  const watched = new Map(before?.people.map(({ name, watches }) => [name, watches]));
  for (const { name, here, watches } of after.people) {
    if (!wasHere.has(name)) news.push({ kind: "joined", name });
    if (here !== (wasHere.get(name) ?? true)) news.push({ kind: here ? "back" : "away", name });
    if (watches && watched.get(name) === false) news.push({ kind: "watching", name });
  }
  for (const name of wasHere.keys()) if (!names.has(name)) news.push({ kind: "left", name });
  for (const name of after.claims) if (!before?.claims.includes(name)) news.push({ kind: "claim", name });
  return news;
}
