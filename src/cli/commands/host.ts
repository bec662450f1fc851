import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { renderUnicodeCompact } from "uqr";
import { friendsText } from "../../core/language/friends.ts";
import { tableText } from "../../core/language/table.ts";
import { printable, toJson } from "../../core/language/text.ts";
import { createSecret } from "../../core/seal.ts";
import { Host } from "../../core/table/host.ts";
import { limits } from "../../core/table/messages.ts";
import { dialHost } from "../../node/table/dial.ts";
import { isLoopback, linkUnder, reachableAddress, readUrl } from "../../node/table/link.ts";
import { type Server, startServer } from "../../node/table/server.ts";
import { wrap } from "../../terminal/display.ts";
import { playSeat } from "../../terminal/table/play.ts";
import { type Context, defineCommand, Failure } from "../command.ts";
import { oneOf, rulesOption, seconds, text, type Valued, wholeNumber } from "../options.ts";
import { rulesArgument } from "../rules-argument.ts";
import { checkParting, memoryFor, nameOption } from "../seating.ts";

const questionOption: Valued<string> = {
  placeholder: "TEXT",
  takes: (language) => friendsText[language].host.someQuestion(limits.question),
  read: (given) => (given.length <= limits.question ? given.trim() : undefined),
};
const urlOption: Valued<URL> = {
  placeholder: "URL",
  takes: (language) => friendsText[language].host.someUrl,
  read: readUrl,
};

export const command = defineCommand({
  name: "host",
  operands: [],
  options: {
    name: nameOption,
    players: wholeNumber(2, limits.players),
    "first-to": wholeNumber(1, limits.firstTo),
    rules: rulesOption,
    question: questionOption,
    pick: oneOf({ winner: "winner", loser: "loser" }),
    timeout: seconds(0.1, limits.timeout),
    listen: text("ADDRESS"),
    port: wholeNumber(0, 65_535),
    url: urlOption,
    json: "flag",
  },

  async run(context, values) {
    const { language, stop } = context;
    const say = friendsText[language];
    const { players = 2, question = "", pick = "winner", timeout = 120, port = 0, json = false } = values;
    const rules = await rulesArgument(language, values.rules);
    const address = values.listen || "0.0.0.0";
    const host = new Host({ rules, players, firstTo: values["first-to"] ?? 1, pick, timeout, question }, setImmediate);
    const secret = createSecret();
    const page = readFileSync(join(import.meta.dirname, "page.html"), "utf8");
    const server = await startServer({ host, secret, page, address, port }).catch(({ code }: NodeJS.ErrnoException) => {
      throw new Failure(
        code === "EADDRINUSE"
          ? say.host.portInUse(port)
          : say.host.cantListen(printable(`${address}:${port}`), String(code)),
      );
    });
    try {
      // The link is given out only once the host is seated, so the host is always the first member.
      const onSeated = () => invite(context, server, secret, values.url, json);
      const guest = await playSeat(context, {
        language,
        json,
        memory: memoryFor(values.name),
        dial: dialHost(host),
        remember() {},
        onSeated,
      });
      if (host.expectedBack.length > 0 && !stop.aborted)
        context.warn(tableText[language].table.holdingResult(host.expectedBack));
      while (host.expectedBack.length > 0 && !stop.aborted) await delay(100);
      checkParting(language, guest);
    } finally {
      host.close();
      server.close();
    }
  },
});

function invite(
  { language, output, display }: Context,
  { address }: Server,
  secret: string,
  url: URL | undefined,
  json: boolean,
): void {
  const say = friendsText[language];
  const reached = reachableAddress(address, networkInterfaces());
  const place = `${reached.includes(":") ? `[${reached}]` : reached}:${address.port}`;
  const link = linkUnder(url ?? new URL(`http://${place}`), secret);
  if (json) {
    output.print(toJson({ event: "invite", url: link, address: address.address, port: address.port }));
    return;
  }
  const { colours, columns } = display;
  // White on black whatever the terminal's own colours, since many scanners can't read an inverted code.
  const code = renderUnicodeCompact(link, { border: 2 }).split("\n");
  const fits = code.every((row) => row.length <= columns);
  // The code comes late, so that it is still whole on a screen of 24 rows.
  output.print(
    ...wrap(isLoopback(reached) ? say.host.onThisMachine(place) : say.host.onNetwork(place), columns),
    ...wrap(say.host.invite, columns),
    ...(fits ? code.map((row) => colours.bgBlack(colours.whiteBright(row))) : []),
    colours.bold(link),
  );
}
