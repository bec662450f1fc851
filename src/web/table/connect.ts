// What a guest needs from a browser: a socket, and somewhere to keep their place through a reload.

import type { Memory } from "../../core/table/contestant.ts";
import type { Dial, GuestHooks } from "../../core/table/guest.ts";
import { type Door, readDoor } from "../../core/table/messages.ts";
import { forget, keep, keysFrom, recall } from "../storage.ts";

/** Undefined when the server can't be reached. */
export async function askDoor(): Promise<Door | "unknown-link" | undefined> {
  try {
    const response = await fetch(location.pathname, {
      headers: { Accept: "application/json" },
      signal: AbortSignal.timeout(5000),
    });
    if (response.status === 404) return "unknown-link";
    const door = readDoor(await response.text());
    return typeof door === "string" ? undefined : door;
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
const keptMilliseconds = 7 * 24 * 3600 * 1000;

interface Kept {
  readonly at: number;
  readonly memory: Memory;
}

/** The hooks that keep one guest's memory, and notice when another tab has changed it. */
export function keepSeat(): Pick<GuestHooks, "remember" | "isSuperseded"> {
  const stored = () => JSON.stringify(recall<Kept>(keyOf(location.pathname))?.memory);
  let known = stored();
  return {
    remember(memory) {
      keep(keyOf(location.pathname), { at: Date.now(), memory } satisfies Kept);
      known = stored();
    },
    isSuperseded: () => (stored() ?? known) !== known,
  };
}

export const forgetSeat = (): void => forget(keyOf(location.pathname));

/** Also clears the seats that have been left for a week. */
export function recallSeat(): Memory | undefined {
  for (const key of keysFrom(keyOf(""))) if (Date.now() - (recall<Kept>(key)?.at ?? 0) > keptMilliseconds) forget(key);
  return recall<Kept>(keyOf(location.pathname))?.memory;
}
