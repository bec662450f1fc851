import { type Bracket, meetingsOf, survivorOf } from "../../core/table/bracket.ts";
import { visibleWidth } from "../columns.ts";
import { clip, widthOf } from "../display.ts";

/** The width of " ─┬ " between one column of names and the next. */
const joint = 4;

/** One line a player, with whoever goes on from each duel to its right. A bye is a longer line. `mark` may colour a name. */
export function bracketLines(
  bracket: Bracket,
  columns: number,
  mark = (_name: string, text: string) => text,
): string[] {
  const meetings = meetingsOf(bracket);
  const stages = meetings.at(-1)?.stage ?? 0;
  const longest = Math.max(
    ...meetings.flatMap(({ sides }) => sides).map((side) => (typeof side === "string" ? widthOf(side) : 0)),
  );
  const nameWidth = Math.max(2, Math.min(longest, Math.floor((columns + joint) / (stages + 1)) - joint));
  const pad = (line: string, width: number, fill: string) =>
    line + fill.repeat(Math.max(0, width - visibleWidth(line)));

  const shown = (name: string) => mark(name, clip(name, nameWidth));

  function draw(part: Bracket): string[] {
    if (typeof part === "string") return [shown(part)];
    const width = part.stage * (nameWidth + joint) - joint + 2;
    const [[top = "", ...between] = [], [bottom = "", ...below] = []] = part.sides.map(draw);
    const survivor = survivorOf(part);
    return [
      `${pad(`${top} `, width, "─")}┬ ${survivor === undefined ? "?" : shown(survivor ?? "-")}`,
      ...between.map((line) => `${pad(line, width, " ")}│`),
      `${pad(`${bottom} `, width, "─")}┘`,
      ...below,
    ];
  }
  return draw(bracket);
}
