// What the shared table code needs from a browser: a socket, and somewhere to keep the seat through a reload.
import type { Dial } from "../../core/table/guest.ts";
import type { Memory } from "../../core/table/participant.ts";

export const dial: Dial = (events) => {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${location.pathname}`);
  socket.onopen = events.open;
  socket.onmessage = ({ data }) => events.message(String(data));
  socket.onclose = () => events.close();
  return { send: (text) => socket.send(text), close: () => socket.close() };
};

// Local rather than session storage, because tapping the link again on a phone opens a new tab.
const storageKey = `rps ${location.pathname}`;

/** A browser that blocks storage can still play. It only can't come back after a reload. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const recall = (): Memory | undefined =>
  withStorage((storage) => JSON.parse(storage.getItem(storageKey) ?? "null")) ?? undefined;
export const remember = (memory: Memory): void =>
  withStorage((storage) => storage.setItem(storageKey, JSON.stringify(memory)));
export const forget = (): void => withStorage((storage) => storage.removeItem(storageKey));
