import type { Host } from "./host.ts";
import type { Dial } from "./wire.ts";

/** Connects a guest to a host in the same program: the same messages as anyone's, with no socket. */
export function dialHost(host: Pick<Host, "connect">): Dial {
  return (events) => {
    const connection = host.connect({
      send: (text) => queueMicrotask(() => events.message(text)),
      close: () => queueMicrotask(() => events.close()),
    });
    queueMicrotask(events.open);
    return {
      send: (text) => queueMicrotask(() => connection.message(text)),
      close: () => queueMicrotask(connection.closed),
    };
  };
}
