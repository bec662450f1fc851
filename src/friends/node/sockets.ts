// A table's WebSockets, at both ends.
import { WebSocket } from "ws";
import { errorCode } from "../../ui/node/errors.ts";
import type { Channel, Dial, DialFailure } from "../table/protocol.ts";
import type { HostedTable } from "./tables.ts";

/** A peer that is this far behind in reading is sent no more views until it catches up. */
const backedUpBytes = 64 * 1024;
/** A peer that is this far behind in reading is dropped, and may reconnect. */
const maxBacklogBytes = 16 * 2 ** 20;
const closeMilliseconds = 500;
/** Large enough for the largest rule set. */
const maxBytesFromHost = 4 * 2 ** 20;

/** Closing gives the last messages a moment to arrive, but doesn't wait on a peer that never answers. */
export function channelOf(socket: WebSocket): Channel {
  return {
    send: (text) => (socket.bufferedAmount > maxBacklogBytes ? socket.terminate() : socket.send(text)),
    isBackedUp: () => socket.bufferedAmount > backedUpBytes,
    close() {
      if (socket.readyState === socket.CLOSED) return;
      socket.close();
      setTimeout(() => socket.terminate(), closeMilliseconds).unref();
    },
  };
}

/** Connects a guest's socket to a table. A table that is over its share of the server is read more slowly, with no loss. */
export function attach({ host, limiter, slots }: HostedTable, socket: WebSocket): void {
  // A connection costs a handshake, and a copy of the terms.
  limiter?.add(10 * slots);
  const connection = host.connect(channelOf(socket));
  function pace(): void {
    limiter?.add(1);
    if (!limiter?.millisecondsOver || socket.isPaused) return;
    socket.pause();
    setTimeout(() => socket.resume(), limiter.millisecondsOver).unref();
  }
  socket.on("message", (data) => connection.message(data.toString())).on("message", pace);
  socket.on("ping", connection.controlFrame).on("ping", pace);
  socket.on("pong", connection.controlFrame);
  socket.on("close", connection.closed);
  socket.on("error", () => channelOf(socket).close());
}

/** Connects a guest in this process to the table at a link. */
export function dialLink(link: URL): Dial {
  return (events) => {
    const socket = new WebSocket(link, { maxPayload: maxBytesFromHost });
    let cause: DialFailure | undefined;
    socket.on("open", events.open).on("message", (data) => events.message(data.toString()));
    socket.on("error", (error) => {
      if (errorCode(error) === "ECONNREFUSED") cause = "refused";
    });
    socket.on("unexpected-response", (_request, { statusCode }) => {
      if (statusCode === 404) cause = "unknown-link";
      // A proxy answers 502 when its own connection is refused.
      if (statusCode === 502) cause = "refused";
      socket.terminate();
    });
    socket.on("close", () => events.close(cause));
    return channelOf(socket);
  };
}
