// The server's pages and files.
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { dropOldest, getOrCreate } from "../../engine/collections.ts";
import { linkUnder } from "../table/open-table.ts";

export const headers = {
  "Cache-Control": "no-store",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  Connection: "close",
};

const contentTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};
const mostCached = 32;

export interface PageFiles {
  /** The page of a table. */
  readonly page: string;
  /** What a chat shows beside a link. */
  readonly picture: Buffer;
  /** The files of the game against the computer, on a server that offers it and lets people open tables. */
  readonly solo?: ReadonlyMap<string, Buffer>;
  /** Where people reach the server, if that was given. */
  readonly publicUrl?: URL;
}

/** The picture's full address, since chats don't follow a relative one. A proxy that strips a prefix needs `publicUrl`. */
function pictureUrl({ headers, url = "" }: IncomingMessage, publicUrl: URL | undefined): string {
  const scheme = headers["x-forwarded-proto"] === "https" ? "https" : "http";
  const reached = `${scheme}://${headers.host}${url.split("?")[0]?.replace(/[^/]*$/, "")}icon.png`;
  const address = publicUrl ? linkUnder(publicUrl, "icon.png") : reached;
  return /^[\w.:/~%[\]-]{1,300}$/.test(address) ? address : "icon.png";
}

/** Makes the function that answers with a table's page, the file of that name, or else the page for a dead link. */
export function createPages({ page, picture, solo, publicUrl }: PageFiles) {
  // A page learns from its root element which of its screens to show, and where a table can be opened.
  const friends = solo ? ' data-friends="friends"' : "";
  const marked = (html: string | Buffer, screen: string) =>
    String(html).replace("<html", `<html data-screen="${screen}"${friends}`);
  const files = new Map<string, string | Buffer>([["icon.png", picture], ...(solo ?? [])]);
  if (solo) {
    const home = marked(solo.get("index.html") ?? "", "solo");
    files.set("", home).set("index.html", home).set("friends", marked(page, "open"));
  }
  const tablePage = marked(page, "table");
  const missingPage = marked(page, "missing");
  const cache = new Map<string, { plain: string | Buffer; compressed: Buffer }>();

  return (request: IncomingMessage, response: ServerResponse, name: string, isTable: boolean): void => {
    const content = isTable ? tablePage : (files.get(name) ?? missingPage);
    const isPage = typeof content === "string";
    const image = isPage ? pictureUrl(request, publicUrl) : "";
    const key = files.has(name) ? `file ${name}` : `table ${isTable}`;
    const { plain, compressed } = getOrCreate(cache, `${key} ${image}`, () => {
      const plain = isPage ? content.replace('content="icon.png"', `content="${image}"`) : content;
      return { plain, compressed: gzipSync(plain) };
    });
    dropOldest(cache, mostCached);
    const gzip = request.headers["accept-encoding"]?.includes("gzip");
    const type = contentTypes[isPage ? ".html" : extname(name)];
    const status = isTable || files.has(name) ? 200 : 404;
    response.writeHead(status, { ...headers, "Content-Type": type, ...(gzip && { "Content-Encoding": "gzip" }) });
    response.end(gzip ? compressed : plain);
  };
}
