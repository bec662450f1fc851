import { timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { type WebSocket, WebSocketServer } from "ws";
import { pulse, type Wire } from "../../core/table/guest.ts";
import type { Host } from "../../core/table/host.ts";

const messageBytes = 1024;
const connectionLimit = 256;
const requestMilliseconds = 5000;
/** A player who is this far behind in reading is dropped, and may reconnect. */
const backlogBytes = 16 * 2 ** 20;
const closeMilliseconds = 500;

export interface Server {
  readonly address: AddressInfo;
  close(): void;
}

export interface ServerSetup {
  readonly host: Host;
  readonly secret: string;
  readonly page: string;
  readonly address: string;
  readonly port: number;
}

/** Serves the page and its socket at any path that ends with the secret, so a proxy may keep or strip its prefix. */
export async function startServer({ host, secret, page, address, port }: ServerSetup): Promise<Server> {
  function hasSecret({ url = "" }: IncomingMessage): boolean {
    const given = Buffer.from(url.split("?")[0]?.replace(/\/$/, "").split("/").at(-1) ?? "");
    return given.length === secret.length && timingSafeEqual(given, Buffer.from(secret));
  }

  const compressed = gzipSync(page);
  function respond(request: IncomingMessage, response: ServerResponse): void {
    const headers = {
      "Cache-Control": "no-store",
      "Referrer-Policy": "no-referrer",
      "X-Frame-Options": "DENY",
      Connection: "close",
    };
    if (!hasSecret(request)) {
      response.writeHead(404, headers).end();
      return;
    }
    const gzip = request.headers["accept-encoding"]?.includes("gzip");
    response.writeHead(200, {
      ...headers,
      "Content-Type": "text/html; charset=utf-8",
      ...(gzip && { "Content-Encoding": "gzip" }),
    });
    response.end(gzip ? compressed : page);
  }

  const server = createServer({ requestTimeout: requestMilliseconds, connectionsCheckingInterval: 1000 }, respond);
  server.maxConnections = connectionLimit;
  server.timeout = requestMilliseconds;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: messageBytes });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (hasSecret(request)) sockets.handleUpgrade(request, socket, head, (webSocket) => attach(host, webSocket));
    else socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => socket.destroy());
  });
  await once(server.listen(port, address), "listening");
  const heartbeat = setInterval(() => host.flush(true), pulse);

  return {
    address: server.address() as AddressInfo,
    close() {
      clearInterval(heartbeat);
      server.close().closeAllConnections();
      for (const socket of sockets.clients) wireOf(socket).close();
    },
  };
}

/** Closing gives the last messages a moment to arrive, but doesn't wait on a peer that never answers. */
export function wireOf(socket: WebSocket): Wire {
  return {
    send: (text) => (socket.bufferedAmount > backlogBytes ? socket.terminate() : socket.send(text)),
    close() {
      socket.close();
      setTimeout(() => socket.terminate(), closeMilliseconds).unref();
    },
  };
}

function attach(host: Host, socket: WebSocket): void {
  const line = host.connect(wireOf(socket));
  socket.on("message", (data) => line.message(data.toString()));
  socket.on("ping", line.waste).on("pong", line.waste).on("close", line.closed);
  socket.on("error", () => wireOf(socket).close());
}
