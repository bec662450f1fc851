import { printable } from "../../engine/strings.ts";
import { displayOf } from "../../ui/terminal/display.ts";
import { clip } from "../../ui/terminal/layout.ts";
import { type Entrant, shortNameOf } from "../entrant.ts";
import type { ArenaText } from "../text/arena.ts";

const barWidth = 30;
const redrawEvery = 100;
/** Milliseconds for which the line names a slow bot, after the last word of it. */
const slowShownFor = 2000;

/** Shows one changing line on standard error, if that can be drawn on, while `work` runs. */
export async function withStatusLine<Result>(
  work: (show: (line: () => string) => void) => Promise<Result>,
): Promise<Result> {
  const display = displayOf(process.stderr, process.env);
  // A carriage return, since a saved cursor position would be stale after Ctrl-Z.
  const draw = (text: string) => display.canDraw && process.stderr.write(`\r${clip(text, display.columns - 1)}\x1b[K`);
  let drawnAt = -redrawEvery;
  try {
    return await work((line) => {
      if (performance.now() - drawnAt < redrawEvery) return;
      drawnAt = performance.now();
      draw(line());
    });
  } finally {
    if (drawnAt >= 0) draw("");
  }
}

/** As m:ss or h:mm:ss. */
function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const twoDigits = (count: number) => String(count % 60).padStart(2, "0");
  return hours ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}` : `${minutes}:${twoDigits(seconds)}`;
}

/** The listeners that draw a tournament's progress: a bar with the time left, or else the bot that is holding it up. */
export function tournamentProgress({ arena }: ArenaText, show: (line: () => string) => void) {
  let first: { done: number; at: number } | undefined;
  let counts = { done: 0, total: 0 };
  let slow = { name: "", seconds: 0, until: 0 };

  function line(): string {
    const { done, total } = counts;
    if (performance.now() < slow.until) return arena.slow(done, total, slow.name, slow.seconds);
    first ??= { done, at: performance.now() };
    const timeEach = (performance.now() - first.at) / (done - first.done);
    const left = done > first.done ? duration(timeEach * (total - done)) : undefined;
    const bar = "█".repeat(Math.round((barWidth * done) / total)).padEnd(barWidth, "░");
    return `${bar} ${arena.progress(done, total, left)}`;
  }
  return {
    onProgress(done: number, total: number): void {
      counts = { done, total };
      show(line);
    },
    onSlow(bot: Entrant, seconds: number): void {
      slow = { name: printable(shortNameOf(bot)), seconds, until: performance.now() + slowShownFor };
      show(line);
    },
  };
}
