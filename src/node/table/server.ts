import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { type WebSocket, WebSocketServer } from "ws";
import { readOpening, type Wire } from "../../core/table/messages.ts";
import { refusalStatus } from "../../core/table/opening.ts";
import { isLoopback } from "./link.ts";
import { type HostedTable, openingBytes, type Tables } from "./tables.ts";

const messageBytes = 1024;
const requestMilliseconds = 5000;
/** A guest who is this far behind in reading is dropped, and may reconnect. */
const backlogBytes = 16 * 2 ** 20;
const closeMilliseconds = 500;

const headers = {
  "Cache-Control": "no-store",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  Connection: "close",
};

export interface Server {
  readonly address: AddressInfo;
  close(): void;
}

export interface ServerSetup {
  readonly tables: Tables;
  /** The page of a table. */
  readonly page: string;
  /** The files of the game against the computer, on a server that offers it. */
  readonly solo?: ReadonlyMap<string, Buffer>;
  readonly address: string;
  readonly port: number;
  readonly connections: number;
  /** The link to pass on for a new table, given where its opener's browser is, if that isn't the link to use. */
  linkFor?(secret: string, origin: string | undefined): string | undefined;
}

/** Only the end of a path counts, so a proxy may keep or strip its prefix. */
const lastSegment = ({ url = "" }: IncomingMessage) => url.split("?")[0]?.split("/").at(-1) ?? "";

/** Serves the pages, each table's socket at the path that ends with its secret, and the opening of tables. */
export async function startServer(setup: ServerSetup): Promise<Server> {
  const { tables } = setup;
  // A page learns from its root element which of its screens to show, and what else the server has.
  const marked = (html: string | Buffer, attribute: string) => String(html).replace("<html", `<html ${attribute}`);
  const tablePage = fileServer(".html", marked(setup.page, 'data-screen="table"'));
  const missingPage = fileServer(".html", marked(setup.page, 'data-screen="missing"'), 404);
  const files = new Map([...(setup.solo ?? [])].map(([name, bytes]) => [name, fileServer(extname(name), bytes)]));
  if (setup.solo) {
    const home = fileServer(".html", marked(setup.solo.get("index.html") ?? "", 'data-friends="friends"'));
    files
      .set("", home)
      .set("index.html", home)
      .set("friends", fileServer(".html", marked(setup.page, 'data-screen="opening"')));
  }

  function respond(request: IncomingMessage, response: ServerResponse): void {
    const secret = lastSegment(request);
    const table = tables.find(secret);
    // A chat may add a full stop or a bracket to a link. This answer is the same whether or not there is such a table.
    const [, meant, slash] = /\/([0-9a-f]{32})(?:(\/)|[.,;:!)'>]+)(?:\?|$)/.exec(request.url ?? "") ?? [];
    if (request.method === "PUT")
      void open(setup, request)
        .catch(() => 400)
        .then((status) => response.writeHead(status, headers).end());
    else if (meant) response.writeHead(302, { ...headers, Location: `${slash ? ".." : "."}/${meant}` }).end();
    else if (request.headers.accept === "application/json") {
      response
        .writeHead(table ? 200 : 404, { ...headers, "Content-Type": "application/json" })
        .end(JSON.stringify(table?.host.door ?? {}));
    } else if (table) tablePage(request, response);
    else (files.get(secret) ?? missingPage)(request, response);
  }

  const server = createServer({ requestTimeout: requestMilliseconds, connectionsCheckingInterval: 1000 }, respond);
  server.maxConnections = setup.connections;
  server.timeout = requestMilliseconds;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: messageBytes });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    const table = tables.find(lastSegment(request));
    const refusal = table ? (table.meter?.wait ?? 0) > 2000 && "429 Too Many Requests" : "404 Not Found";
    if (refusal) socket.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    else if (table) sockets.handleUpgrade(request, socket, head, (webSocket) => attach(table, webSocket));
  });
  await once(server.listen(setup.port, setup.address), "listening");

  return {
    address: server.address() as AddressInfo,
    close() {
      server.close().closeAllConnections();
      for (const socket of sockets.clients) wireOf(socket).close();
    },
  };
}

const contentTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

function fileServer(extension: string, content: string | Buffer, status = 200) {
  const compressed = gzipSync(content);
  return (request: IncomingMessage, response: ServerResponse) => {
    const gzip = request.headers["accept-encoding"]?.includes("gzip");
    const kind = { "Content-Type": contentTypes[extension], ...(gzip && { "Content-Encoding": "gzip" }) };
    response.writeHead(status, { ...headers, ...kind }).end(gzip ? compressed : content);
  };
}

/** Gives the status to answer with. */
async function open({ tables, linkFor }: ServerSetup, request: IncomingMessage): Promise<number> {
  const secret = lastSegment(request);
  if (!tables.takesOpenings || !/^[0-9a-f]{32}$/.test(secret)) return 404;
  if (!tables.admitsOpening(addressOf(request))) return refusalStatus["too-fast"];
  if (!(Number(request.headers["content-length"]) <= openingBytes)) return refusalStatus["too-large"];
  const opening = readOpening(await text(request));
  if (typeof opening === "string") return opening === "version" ? refusalStatus.version : 400;
  if (tables.find(secret)) return 409;
  return tables.open(secret, opening, linkFor?.(secret, request.headers.origin)) ? 201 : refusalStatus["no-room"];
}

/** Only a proxy on this machine is believed about whom it speaks for. */
function addressOf({ socket: { remoteAddress = "" }, headers }: IncomingMessage): string {
  const forwarded =
    isLoopback(remoteAddress) &&
    String(headers["x-forwarded-for"] ?? "")
      .split(",")
      .at(-1)
      ?.trim();
  return forwarded || remoteAddress;
}

/** Closing gives the last messages a moment to arrive, but doesn't wait on a peer that never answers. */
export function wireOf(socket: WebSocket): Wire {
  return {
    send: (text) => (socket.bufferedAmount > backlogBytes ? socket.terminate() : socket.send(text)),
    close() {
      if (socket.readyState === socket.CLOSED) return;
      socket.close();
      setTimeout(() => socket.terminate(), closeMilliseconds).unref();
    },
  };
}

/** A table that is over its share of the server is read more slowly. Nothing of it is lost. */
function attach({ host, meter }: HostedTable, socket: WebSocket): void {
  // A connection costs a handshake, and the log that it may ask for.
  meter?.add(10 + (host.game?.log.length ?? 0) / 100);
  const line = host.connect(wireOf(socket));
  function pace(): void {
    meter?.add(1);
    if (!meter?.wait || socket.isPaused) return;
    socket.pause();
    setTimeout(() => socket.resume(), meter.wait).unref();
  }
  socket.on("message", (data) => line.message(data.toString())).on("message", pace);
  socket.on("ping", line.noise).on("pong", line.noise).on("ping", pace).on("close", line.closed);
  socket.on("error", () => wireOf(socket).close());
}
