import { mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { errorCode } from "../../ui/node/errors.ts";

/** In milliseconds. A lock this old may have been left by a killed process, so nobody waits for it any longer. */
const maxAge = 20_000;

/**
 * Takes the lock, a folder, once no other process holds it, and gives the function that releases it. Gives undefined if
 * the lock has been held for too long. It is never taken over, since two waiters could then both take it.
 */
export async function takeLock(lock: string, stop: AbortSignal): Promise<(() => void) | undefined> {
  mkdirSync(dirname(lock), { recursive: true, mode: 0o700 });
  while (true) {
    try {
      mkdirSync(lock);
      return () => rmSync(lock, { recursive: true, force: true });
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
    const taken = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - taken) > maxAge) return undefined;
    await delay(50);
    stop.throwIfAborted();
  }
}
