// What `rps host` and `rps serve` share: starting the server, and saying where it can be reached.
import { networkInterfaces } from "node:os";
import isInsideContainer from "is-inside-container";
import isWsl from "is-wsl";
import type { Language } from "../../engine/language/languages.ts";
import { printable } from "../../engine/strings.ts";
import { CommandError } from "../../ui/commands/command.ts";
import { type OptionValues, textOption, type ValueOption, wholeNumber } from "../../ui/commands/options.ts";
import { errorCode } from "../../ui/node/errors.ts";
import { isLoopback, networkAddresses, readUrl } from "../node/link.ts";
import { type Server, type ServerSetup, startServer } from "../node/server.ts";
import { readPicture, readTablePage } from "../node/site.ts";
import { linkUnder } from "../table/open-table.ts";
import { friendsText } from "../text/commands.ts";

export const urlOption: ValueOption<URL> = {
  placeholder: "URL",
  takes: (language) => friendsText[language].host.someUrl,
  read: readUrl,
};

export const listenOptions = { listen: textOption("ADDRESS"), port: wholeNumber(0, 65_535), url: urlOption };

export interface Listening extends Server {
  /** What links start with. */
  readonly base: URL;
  /** Who can reach it, and what to try if they can't. */
  readonly notes: readonly string[];
}

/** Starts the server, or fails with the reason. With no port given, it takes `usualPort` if that is free. */
export async function listen(
  language: Language,
  { listen, port, url }: OptionValues<typeof listenOptions>,
  setup: Pick<ServerSetup, "tables" | "connections" | "solo">,
  usualPort = 0,
): Promise<Listening> {
  const say = friendsText[language].host;
  const address = listen || "0.0.0.0";
  const files = { page: readTablePage(), picture: readPicture() };
  /** The link for a page to share, if its own address is one such as "localhost" that other phones can't reach. */
  function linkFor(secret: string, origin = ""): string | undefined {
    const isOnlyPageLocal = isLoopback(URL.parse(origin)?.hostname ?? "") && !isLoopback(base.hostname);
    return url || isOnlyPageLocal ? linkUnder(base, secret) : undefined;
  }
  async function start(wanted: number): Promise<Server> {
    try {
      return await startServer({ ...setup, ...files, publicUrl: url, address, port: wanted, linkFor });
    } catch (error) {
      const code = errorCode(error);
      if (code !== "EADDRINUSE") throw new CommandError(say.cantListen(printable(`${address}:${wanted}`), code));
      if (port === undefined && wanted !== 0) return start(0);
      throw new CommandError(say.portInUse(wanted));
    }
  }
  const server = await start(port ?? usualPort);

  const bound = server.address;
  const isEverywhere = bound.address === "0.0.0.0" || bound.address === "::";
  const [best, ...others] = isEverywhere ? networkAddresses(networkInterfaces()) : [];
  const host = isEverywhere ? (best?.address ?? "127.0.0.1") : bound.address;
  const place = `${host.includes(":") ? `[${host}]` : host}:${bound.port}`;
  const base = url ?? new URL(`http://${place}`);
  const isGuess = !url && !isLoopback(host);
  const notes = [isLoopback(host) ? say.onThisMachine(place) : say.onNetwork(place)];
  const otherAddresses = others.map((other) => `${other.address} (${printable(other.name)})`);
  if (isGuess && others.length > 0) notes.push(say.otherAddresses(otherAddresses));
  if (isGuess && (isWsl || isInsideContainer())) notes.push(say.inContainer(isWsl));
  return { ...server, base, notes };
}
