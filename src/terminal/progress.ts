import { clip, displayOf } from "./display.ts";

const barWidth = 30;
const redrawEvery = 100;

/** Shows one changing line on standard error, if that can be drawn on, while `work` runs. */
export async function withStatusLine<Result>(
  work: (show: (line: () => string) => void) => Promise<Result>,
): Promise<Result> {
  const display = displayOf(process.stderr, process.env);
  // It never saves the cursor's place, which would be stale after Ctrl-Z.
  const draw = (text: string) => display.drawn && process.stderr.write(`\r${clip(text, display.columns - 1)}\x1b[K`);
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

/** Makes the function that gives a bar, and the time left as m:ss or h:mm:ss. Its first call sets the starting point. */
export function progressOf(words: (done: number, total: number, left: string | undefined) => string) {
  let first: { done: number; at: number } | undefined;
  return (done: number, total: number): string => {
    first ??= { done, at: performance.now() };
    const seconds = Math.ceil((((performance.now() - first.at) / (done - first.done)) * (total - done)) / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const parts = [...(hours ? [hours] : []), minutes, seconds % 60].map((part, index) =>
      `${part}`.padStart(index ? 2 : 1, "0"),
    );
    const bar = "█".repeat(Math.round((barWidth * done) / total)).padEnd(barWidth, "░");
    return `${bar} ${words(done, total, done > first.done ? parts.join(":") : undefined)}`;
  };
}
