// What `rps host` and `rps serve` share: starting the server, and saying where it can be reached.
import { networkInterfaces } from "node:os";
import isInsideContainer from "is-inside-container";
import isWsl from "is-wsl";
import { friendsText } from "../core/language/friends.ts";
import type { Language } from "../core/language/languages.ts";
import { printable } from "../core/language/text.ts";
import { linkUnder } from "../core/table/opening.ts";
import { readTablePage } from "../node/site.ts";
import { isLoopback, networkAddresses, readUrl } from "../node/table/link.ts";
import { type Server, type ServerSetup, startServer } from "../node/table/server.ts";
import { Failure } from "./command.ts";
import { text, type Valued, type Values, wholeNumber } from "./options.ts";

export const urlOption: Valued<URL> = {
  placeholder: "URL",
  takes: (language) => friendsText[language].host.someUrl,
  read: readUrl,
};

export const listenOptions = { listen: text("ADDRESS"), port: wholeNumber(0, 65_535), url: urlOption };

export interface Listening extends Server {
  /** What links start with. */
  readonly base: URL;
  /** Who can reach it, and what to try if they can't. */
  readonly notes: readonly string[];
}

/** Fails with the cause if the address or the port won't do. */
export async function listen(
  language: Language,
  { listen, port = 0, url }: Values<typeof listenOptions>,
  setup: Pick<ServerSetup, "tables" | "connections" | "solo">,
): Promise<Listening> {
  const say = friendsText[language].host;
  const address = listen || "0.0.0.0";
  const page = readTablePage();
  // A browser on this machine may be at "localhost", which is of no use to anyone's phone.
  const linkFor = (secret: string, origin = ""): string | undefined =>
    url || (isLoopback(URL.parse(origin)?.hostname ?? "") && !isLoopback(base.hostname))
      ? linkUnder(base, secret)
      : undefined;
  const server = await startServer({ ...setup, page, address, port, linkFor }).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new Failure(
        code === "EADDRINUSE" ? say.portInUse(port) : say.cantListen(printable(`${address}:${port}`), String(code)),
      );
    },
  );

  const bound = server.address;
  const isEverywhere = bound.address === "0.0.0.0" || bound.address === "::";
  const [best, ...others] = isEverywhere ? networkAddresses(networkInterfaces()) : [];
  const host = isEverywhere ? (best?.address ?? "127.0.0.1") : bound.address;
  const place = `${host.includes(":") ? `[${host}]` : host}:${bound.port}`;
  const base = url ?? new URL(`http://${place}`);
  const isGuess = !url && !isLoopback(host);
  const notes = [
    isLoopback(host) ? say.onThisMachine(place) : say.onNetwork(place),
    isGuess &&
      others.length > 0 &&
      say.otherAddresses(others.map((other) => `${other.address} (${printable(other.name)})`)),
    isGuess && (isWsl || isInsideContainer()) && say.enclosed(isWsl),
  ];
  return { ...server, base, notes: notes.filter((note) => note !== false) };
}
