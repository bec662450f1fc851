// What a guest needs from a browser: a socket, and somewhere to keep their memory through a reload.

import { keysStartingWith, loadItem, removeItem, saveItem } from "../../../ui/web/storage.ts";
import type { GuestHooks } from "../../table/guest.ts";
import { type Memory, memoryLifetime } from "../../table/memory.ts";
import { type Door, readDoor } from "../../table/messages.ts";
import type { FinishedGame } from "../../table/status.ts";
import type { Dial } from "../../table/wire.ts";
import { withTimeout } from "../../timeout.ts";

/** Undefined when the server can't be reached. */
export async function askDoor(): Promise<Door | "unknown-link" | undefined> {
  try {
    return await withTimeout(5000, async (signal) => {
      const response = await fetch(location.pathname, { headers: { Accept: "application/json" }, signal });
      if (response.status === 404) return "unknown-link";
      const door = readDoor(await response.text());
      return typeof door === "string" ? undefined : door;
    });
  } catch {
    return undefined;
  }
}

/** A browser doesn't say why a socket failed to open, so the door is asked whether the table is still there. */
export const dial: Dial = (events) => {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${location.pathname}`);
  socket.onclose = () => void askDoor().then((door) => events.close(door === "unknown-link" ? door : undefined));
  socket.onmessage = ({ data }) => events.message(String(data));
  socket.onopen = () => {
    socket.onclose = () => events.close();
    events.open();
  };
  return { send: (text) => socket.readyState === socket.OPEN && socket.send(text), close: () => socket.close() };
};

// Local rather than session storage, because tapping the link again on a phone opens a new tab.
const keyOf = (path: string) => `seat ${path}`;

interface StoredMemory {
  readonly at: number;
  readonly memory: Memory;
}

/** The hooks that keep one guest's memory, and notice when another tab has changed it. */
export function storeMemory(): Pick<GuestHooks, "remember" | "isSuperseded"> {
  const stored = () => JSON.stringify(loadItem<StoredMemory>(keyOf(location.pathname))?.memory);
  let known = stored();
  return {
    remember(memory) {
      saveItem(keyOf(location.pathname), { at: Date.now(), memory } satisfies StoredMemory);
      known = stored();
    },
    isSuperseded() {
      const now = stored();
      return now !== undefined && now !== known;
    },
  };
}

export const forgetMemory = (): void => removeItem(keyOf(location.pathname));

interface StoredResult {
  readonly game: FinishedGame;
  /** Their name if they played in it, and otherwise empty. */
  readonly player: string;
}

// It starts as a seat's key does, so that it is cleared with the seats.
const resultKey = () => `${keyOf(location.pathname)} result`;

/** Keeps the table's latest result for after it has closed. */
export function saveResult(finished: FinishedGame, player: string): void {
  const { result, decidingForfeits, givenByOpponent, fingerprint, terms } = finished;
  const game = {
    result,
    decidingForfeits,
    givenByOpponent,
    fingerprint,
    terms: { pick: terms.pick, question: terms.question },
  };
  saveItem(resultKey(), { at: Date.now(), game, player });
}

export const forgetResult = (): void => removeItem(resultKey());

export const loadResult = (): StoredResult | undefined => loadItem(resultKey());

/** Also clears the seats that have been left for a week. */
export function loadMemory(): Memory | undefined {
  for (const key of keysStartingWith(keyOf(""))) {
    const age = Date.now() - (loadItem<StoredMemory>(key)?.at ?? 0);
    if (age > memoryLifetime) removeItem(key);
  }
  return loadItem<StoredMemory>(keyOf(location.pathname))?.memory;
}
