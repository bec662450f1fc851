import { clip, padRight, widthOf } from "../../ui/terminal/layout.ts";
import { type Bracket, pairingsOf, survivorOf } from "../table/bracket.ts";

/** The width of " ─┬ " between one column of names and the next. */
const joint = 4;

/** One line a player, with whoever goes on from each duel to its right. A bye is a longer line. `mark` may colour a name. */
export function bracketLines(
  bracket: Bracket,
  columns: number,
  mark = (_name: string, text: string) => text,
  inPlay = true,
): string[] {
  const pairings = pairingsOf(bracket);
  const stages = pairings.at(-1)?.stage ?? 0;
  const names = pairings.flatMap(({ branches }) => branches).filter((branch) => typeof branch === "string");
  const longest = Math.max(...names.map(widthOf));
  const room = Math.floor((columns + joint) / (stages + 1)) - joint;
  const nameWidth = Math.max(2, Math.min(longest, room));
  const shown = (name: string) => mark(name, clip(name, nameWidth));

  function draw(part: Bracket): string[] {
    if (typeof part === "string") return [shown(part)];
    const width = part.stage * (nameWidth + joint) - joint + 2;
    const [top = "", ...between] = draw(part.branches[0]);
    const [bottom = "", ...below] = draw(part.branches[1]);
    const survivor = survivorOf(part);
    return [
      `${padRight(`${top} `, width, "─")}┬ ${survivor === undefined && inPlay ? "?" : shown(survivor ?? "-")}`,
      ...between.map((line) => `${padRight(line, width)}│`),
      `${padRight(`${bottom} `, width, "─")}┘`,
      ...below,
    ];
  }
  return draw(bracket);
}
