import { performance } from "node:perf_hooks";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LimitWatch } from "./limit-watch.ts";

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(performance, "now").mockImplementation(() => Date.now());
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** The seconds, by the clock, until a bot with 2 left runs out. It is never seen to work, and has these processes. */
function secondsUntilTimeout(processes) {
  const usage = () => ({ worked: 0, megabytesAtMost: 0, awake: () => new Map(processes()) });
  let isOver = false;
  const watch = new LimitWatch({ usage, program: {} }, { move: 1, bank: 1, memory: 1 }, 1, () => (isOver = true));
  const started = performance.now();
  watch.start("move");
  while (!isOver) vi.advanceTimersToNextTimer();
  watch.close();
  return Math.round((performance.now() - started) / 1000);
}

test.each([
  ["sleeps", () => [["bot", false]], 2],
  [
    "has a new child at every look",
    () => [
      ["bot", false],
      [`child ${performance.now()}`, true],
    ],
    2,
  ],
  ["always seems to be waiting for a core", () => [["bot", true]], 20],
])("a bot that %s", (_what, processes, seconds) => {
  expect(secondsUntilTimeout(processes)).toBe(seconds);
});
