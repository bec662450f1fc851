// What a guest needs from a browser: a socket, and somewhere to keep their seat through a reload.

import { keysStartingWith, loadItem, removeItem, saveItem } from "../../../ui/web/storage.ts";
import { type Dial, type Memory, memoryLifetime } from "../../table/protocol.ts";
import type { Preview } from "../../table/view.ts";
import type { FinishedGame } from "../../table/wording.ts";
import { withTimeout } from "../../timeout.ts";

/** Undefined when the server can't be reached. */
export function fetchPreview(path = location.pathname): Promise<Preview | "unknown-link" | undefined> {
  return withTimeout(5000, async (signal) => {
    const response = await fetch(path, { headers: { Accept: "application/json" }, signal });
    if (response.status === 404) return "unknown-link";
    return response.ok ? response.json() : undefined;
  }).catch(() => undefined);
}

/** A browser doesn't say why a socket failed to open, so the server is asked whether the table is still there. */
export const dial: Dial = (events) => {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${location.pathname}`);
  socket.onclose = () =>
    void fetchPreview().then((found) => events.close(found === "unknown-link" ? found : undefined));
  socket.onmessage = ({ data }) => events.message(String(data));
  socket.onopen = () => {
    socket.onclose = () => events.close();
    events.open();
  };
  return { send: (text) => socket.readyState === socket.OPEN && socket.send(text), close: () => socket.close() };
};

/** It is in local rather than session storage, because tapping the link again on a phone opens a new tab. */
interface StoredSeat {
  readonly at: number;
  readonly memory: Memory;
  /** The number of the latest game, until it ends. */
  readonly inPlay?: number;
  /** The latest game, once it has ended, to show after the table has closed. */
  readonly finished?: FinishedGame & { readonly number: number; readonly me: string };
}

const prefix = "seat ";

export const loadSeat = (): StoredSeat | undefined => loadItem(prefix + location.pathname);

export const saveSeat = (seat: Omit<StoredSeat, "at">): void =>
  saveItem(prefix + location.pathname, { ...seat, at: Date.now() });

export const forgetSeat = (): void => removeItem(prefix + location.pathname);

const ageOf = (key: string) => Date.now() - (loadItem<StoredSeat>(key)?.at ?? 0);

export function forgetOldSeats(): void {
  for (const key of keysStartingWith(prefix)) if (ageOf(key) > memoryLifetime) removeItem(key);
}

/** The path of the table that this browser was last at. */
export function lastTablePath(): string | undefined {
  const [latest] = keysStartingWith(prefix).sort((a, b) => ageOf(a) - ageOf(b));
  return latest?.slice(prefix.length);
}
