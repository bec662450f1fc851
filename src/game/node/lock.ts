import { mkdirSync, rmSync, statSync, utimes } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { errorCode } from "../../ui/node/errors.ts";

/** In milliseconds. The holder touches its lock every second, so one that is this old was left by a killed process. */
const staleAfter = 10_000;

/** Makes the lock, a folder, unless it exists. A stale one is removed, for the next attempt to take. */
function tryToLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
    const touched = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - touched) > staleAfter) rmSync(lock, { recursive: true, force: true });
    return false;
  }
}

/** Runs `work` once no other process holds the lock on `file`. Waiting ends, with a rejection, when `stop` aborts. */
export async function withLock<Result>(file: string, stop: AbortSignal, work: () => Promise<Result>): Promise<Result> {
  const lock = `${file}.lock`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  while (!tryToLock(lock)) {
    await delay(50);
    stop.throwIfAborted();
  }
  const toucher = setInterval(() => utimes(lock, new Date(), new Date(), () => {}), 1000);
  try {
    return await work();
  } finally {
    clearInterval(toucher);
    rmSync(lock, { recursive: true, force: true });
  }
}
