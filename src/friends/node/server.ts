import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { notOpenedStatus } from "../table/open-table.ts";
import { readNewTable } from "../table/requests.ts";
import { previewOf } from "../table/view.ts";
import { isLoopback, secretIn } from "./link.ts";
import { createPages, headers, type PageFiles } from "./pages.ts";
import { attach, channelOf } from "./sockets.ts";
import type { Tables } from "./tables.ts";

const maxBytesFromGuest = 1024;
/** Large enough for the largest rule set. */
const maxTermsBytes = 2 * 2 ** 20;
const requestMilliseconds = 5000;

export type Server = Awaited<ReturnType<typeof startServer>>;

export interface ServerSetup extends PageFiles {
  readonly tables: Tables;
  readonly address: string;
  readonly port: number;
  readonly connections: number;
  /** The link to share for a new table, if other people couldn't reach the `origin` that its opener's browser used. */
  linkFor?(secret: string, origin: string | undefined): string | undefined;
}

/** Only the end of a path counts, so a proxy may keep or strip its prefix. */
const lastSegment = ({ url = "" }: IncomingMessage) => url.split("?")[0]?.split("/").at(-1) ?? "";

/** Where to redirect a duel's link that a chat app has percent-encoded, or a table's link with marks stuck to its end. */
function mendedLink({ url = "" }: IncomingMessage): string | undefined {
  const [, duel] = /\/%(?:25)*23(duel[\w.-]*)$/.exec(url) ?? [];
  if (duel) return `./#${duel}`;
  const { secret, tail } = secretIn(url.split("?")[0] ?? "") ?? {};
  return tail ? `./${"../".repeat(tail.split("/").length - 1)}${secret}` : undefined;
}

/** A request's first line and headers, less its `Upgrade`. */
function withoutUpgrade({ method, url, httpVersion, headers }: IncomingMessage): Buffer {
  const kept = Object.entries(headers).filter(([name]) => name !== "upgrade");
  const lines = [`${method} ${url} HTTP/${httpVersion}`, ...kept.map(([name, value]) => `${name}: ${value}`)];
  return Buffer.from(`${lines.join("\r\n")}\r\n\r\n`, "latin1");
}

/** Serves the pages, each table's socket at the path that ends with its secret, and the opening of tables. */
export async function startServer(setup: ServerSetup) {
  const { tables } = setup;
  const servePage = createPages(setup);

  function respond(request: IncomingMessage, response: ServerResponse): void {
    const name = lastSegment(request);
    const table = tables.find(name);
    const mended = mendedLink(request);
    if (request.method === "PUT") {
      void open(setup, request)
        .catch(() => 400)
        .then((status) => response.writeHead(status, headers).end());
    } else if (name === "healthz") {
      response.writeHead(200, { ...headers, "Content-Type": "text/plain" }).end("ok\n");
    } else if (mended) {
      response.writeHead(302, { ...headers, Location: mended }).end();
    } else if (request.headers.accept === "application/json") {
      response.writeHead(table ? 200 : 404, { ...headers, "Content-Type": "application/json" });
      response.end(JSON.stringify(table ? previewOf(table.host.table) : {}));
    } else {
      servePage(request, response, name, table !== undefined);
    }
  }

  const server = createServer({ requestTimeout: requestMilliseconds, connectionsCheckingInterval: 1000 }, respond);
  server.maxConnections = setup.connections;
  server.timeout = requestMilliseconds;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: maxBytesFromGuest });
  server.on("upgrade", (request, socket, head) => {
    if (request.headers.upgrade?.toLowerCase() !== "websocket") {
      // Node hands over every request that offers an upgrade, such as to h2c. It is read again without the offer.
      socket.unshift(Buffer.concat([withoutUpgrade(request), head]));
      server.emit("connection", socket);
      return;
    }
    socket.on("error", () => socket.destroy());
    const table = tables.find(lastSegment(request));
    const refuse = (status: string) =>
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    if (!table) refuse("404 Not Found");
    else if ((table.limiter?.millisecondsOver ?? 0) > 2000) refuse("429 Too Many Requests");
    else sockets.handleUpgrade(request, socket, head, (webSocket) => attach(table, webSocket));
  });
  await once(server.listen(setup.port, setup.address), "listening");

  return {
    address: server.address() as AddressInfo,
    /** Closes its tables too. */
    close() {
      tables.close();
      server.close().closeAllConnections();
      for (const socket of sockets.clients) channelOf(socket).close();
    },
  };
}

/** Handles a request to open a table, and gives the HTTP status to answer with. */
async function open({ tables, linkFor }: ServerSetup, request: IncomingMessage): Promise<number> {
  const secret = lastSegment(request);
  if (!tables.isShared || !/^[0-9a-f]{32}$/.test(secret)) return 404;
  if (!tables.admitsRequest(addressOf(request))) return notOpenedStatus["too-fast"];
  const length = Number(request.headers["content-length"] ?? Number.POSITIVE_INFINITY);
  if (length > maxTermsBytes) return notOpenedStatus["too-large"];
  const wanted = readNewTable(await text(request));
  if (typeof wanted === "string") return wanted === "version" ? notOpenedStatus.version : 400;
  if (tables.find(secret)) return 409;
  const link = linkFor?.(secret, request.headers.origin);
  return tables.open(secret, wanted, length, link) ? 201 : notOpenedStatus["no-room"];
}

/** The client's address. `X-Forwarded-For` is believed only from a proxy on this machine. */
function addressOf({ socket: { remoteAddress = "" }, headers }: IncomingMessage): string {
  if (!isLoopback(remoteAddress)) return remoteAddress;
  const hops = String(headers["x-forwarded-for"] ?? "").split(",");
  const forwarded = hops.at(-1)?.trim();
  return forwarded || remoteAddress;
}
