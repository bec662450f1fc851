import stringWidth from "string-width";
import { type Bracket, meetingsOf, survivorOf } from "../../core/table/bracket.ts";

/** The width of " ─┬ " between one column of names and the next. */
const joint = 4;

function clip(name: string, width: number): string {
  const characters = [...name];
  if (stringWidth(name) <= width) return name;
  while (stringWidth(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}

/** One line a player, with whoever goes on from each duel to its right. A bye is a longer line. */
export function bracketLines(bracket: Bracket, columns: number): string[] {
  const meetings = meetingsOf(bracket);
  const stages = meetings.at(-1)?.stage ?? 0;
  const longest = Math.max(
    ...meetings.flatMap(({ sides }) => sides).map((side) => (typeof side === "string" ? stringWidth(side) : 0)),
  );
  const nameWidth = Math.max(2, Math.min(longest, Math.floor((columns + joint) / (stages + 1)) - joint));
  const pad = (line: string, width: number, fill: string) => line + fill.repeat(Math.max(0, width - stringWidth(line)));

  function draw(part: Bracket): string[] {
    if (typeof part === "string") return [clip(part, nameWidth)];
    const width = part.stage * (nameWidth + joint) - joint + 2;
    const [[top = "", ...between] = [], [bottom = "", ...below] = []] = part.sides.map(draw);
    const survivor = survivorOf(part);
    return [
      `${pad(`${top} `, width, "─")}┬ ${survivor === undefined ? "?" : clip(survivor ?? "-", nameWidth)}`,
      ...between.map((line) => `${pad(line, width, " ")}│`),
      `${pad(`${bottom} `, width, "─")}┘`,
      ...below,
    ];
  }
  return draw(bracket);
}
