import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { readOpening } from "../table/messages.ts";
import { notOpenedStatus } from "../table/opening.ts";
import { isLoopback, secretIn } from "./link.ts";
import { createPages, headers, type PageFiles } from "./pages.ts";
import { attach, wireOf } from "./sockets.ts";
import type { Tables } from "./tables.ts";

const maxBytesFromGuest = 1024;
/** Room for the largest rules. */
const maxOpeningBytes = 2 * 2 ** 20;
const requestMilliseconds = 5000;

export interface Server {
  readonly address: AddressInfo;
  /** Closes its tables too. */
  close(): void;
}

export interface ServerSetup extends PageFiles {
  readonly tables: Tables;
  readonly address: string;
  readonly port: number;
  readonly connections: number;
  /** The link to pass on for a new table, if the `origin` at which its opener's browser found the server won't do. */
  linkFor?(secret: string, origin: string | undefined): string | undefined;
}

/** Only the end of a path counts, so a proxy may keep or strip its prefix. */
const lastSegment = ({ url = "" }: IncomingMessage) => url.split("?")[0]?.split("/").at(-1) ?? "";

/** Where to send someone whose chat app has added to a table's link. It doesn't look for the table, so it gives away nothing. */
function mendedLink({ url = "" }: IncomingMessage): string | undefined {
  const { secret, tail } = secretIn(url.split("?")[0] ?? "") ?? {};
  return tail ? `./${"../".repeat(tail.split("/").length - 1)}${secret}` : undefined;
}

/** Serves the pages, each table's socket at the path that ends with its secret, and the opening of tables. */
export async function startServer(setup: ServerSetup): Promise<Server> {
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
      response.end(JSON.stringify(table?.host.door ?? {}));
    } else {
      servePage(request, response, name, table !== undefined);
    }
  }

  const server = createServer({ requestTimeout: requestMilliseconds, connectionsCheckingInterval: 1000 }, respond);
  server.maxConnections = setup.connections;
  server.timeout = requestMilliseconds;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: maxBytesFromGuest });
  server.on("upgrade", (request, socket, head) => {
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
    close() {
      tables.close();
      server.close().closeAllConnections();
      for (const socket of sockets.clients) wireOf(socket).close();
    },
  };
}

/** Handles a request to open a table, and gives the HTTP status to answer with. */
async function open({ tables, linkFor }: ServerSetup, request: IncomingMessage): Promise<number> {
  const secret = lastSegment(request);
  if (!tables.takesOpenings || !/^[0-9a-f]{32}$/.test(secret)) return 404;
  if (!tables.admitsOpening(addressOf(request))) return notOpenedStatus["too-fast"];
  const length = Number(request.headers["content-length"] ?? Number.POSITIVE_INFINITY);
  if (length > maxOpeningBytes) return notOpenedStatus["too-large"];
  const opening = readOpening(await text(request));
  if (typeof opening === "string") return opening === "version" ? notOpenedStatus.version : 400;
  if (tables.find(secret)) return 409;
  return tables.open(secret, opening, length, linkFor?.(secret, request.headers.origin))
    ? 201
    : notOpenedStatus["no-room"];
}

/** The client's address. `X-Forwarded-For` is believed only from a proxy on this machine. */
function addressOf({ socket: { remoteAddress = "" }, headers }: IncomingMessage): string {
  if (!isLoopback(remoteAddress)) return remoteAddress;
  const hops = String(headers["x-forwarded-for"] ?? "").split(",");
  const forwarded = hops.at(-1)?.trim();
  return forwarded || remoteAddress;
}
