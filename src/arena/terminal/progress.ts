import { displayOf } from "../../ui/terminal/display.ts";
import { clip } from "../../ui/terminal/layout.ts";

const barWidth = 30;
const redrawEvery = 100;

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

/** Makes a function that gives a progress bar and the time left, which it reckons from its first call. */
export function progressBar(words: (done: number, total: number, left: string | undefined) => string) {
  let first: { done: number; at: number } | undefined;
  return (done: number, total: number): string => {
    first ??= { done, at: performance.now() };
    const timeEach = (performance.now() - first.at) / (done - first.done);
    const left = done > first.done ? duration(timeEach * (total - done)) : undefined;
    const bar = "█".repeat(Math.round((barWidth * done) / total)).padEnd(barWidth, "░");
    return `${bar} ${words(done, total, left)}`;
  };
}
