import { WebSocket } from "ws";
import type { Dial } from "../../core/table/guest.ts";
import { wireOf } from "./server.ts";

/** Room for the largest rules. */
const messageBytes = 4 * 2 ** 20;

export function dialLink(link: URL): Dial {
  return (events) => {
    const socket = new WebSocket(link, { maxPayload: messageBytes });
    let cause: "refused" | "unknown-link" | undefined;
    socket.on("open", events.open).on("message", (data) => events.message(data.toString()));
    socket.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "ECONNREFUSED") cause = "refused";
    });
    socket.on("unexpected-response", (_request, { statusCode }) => {
      // A proxy answers 502 when its own connection is refused.
      if (statusCode === 404 || statusCode === 502) cause = statusCode === 404 ? "unknown-link" : "refused";
      socket.terminate();
    });
    socket.on("close", () => events.close(cause));
    return wireOf(socket);
  };
}
