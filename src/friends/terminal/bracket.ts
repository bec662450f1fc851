import { printable } from "../../engine/strings.ts";
import { clip, padRight, widthOf } from "../../ui/terminal/layout.ts";
import type { GameView } from "../table/view.ts";

/** The width of " ─┬ " between one column of names and the next. */
const joint = 4;

/** One line a player, with whoever goes on from each duel to its right. A bye is a longer line. `mark` may colour a name. */
export function bracketLines(
  { duels, players }: GameView,
  columns: number,
  mark = (_name: string, text: string) => text,
) {
  const room = Math.floor((columns + joint) / ((duels.at(-1)?.stage ?? 0) + 1)) - joint;
  const nameWidth = Math.max(2, Math.min(Math.max(...players.map(widthOf)), room));
  const shown = (name: string) => mark(name, clip(printable(name), nameWidth));

  function draw(part: string | number): string[] {
    const duel = typeof part === "number" && duels[part];
    if (!duel) return [shown(String(part))];
    const width = duel.stage * (nameWidth + joint) - joint + 2;
    const [top = "", ...between] = draw(duel.from[0]);
    const [bottom = "", ...below] = draw(duel.from[1]);
    return [
      `${padRight(`${top} `, width, "─")}┬ ${duel.ending ? shown(duel.ending.goesOn) : "?"}`,
      ...between.map((line) => `${padRight(line, width)}│`),
      `${padRight(`${bottom} `, width, "─")}┘`,
      ...below,
    ];
  }
  return draw(duels.length - 1);
}
