import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { renderUnicodeCompact } from "uqr";
import { printable, toJson } from "../../language/text.ts";
import { dialHub } from "../../net/dial.ts";
import { isLoopback, linkUnder, reachableAddress, readUrl } from "../../net/link.ts";
import { type Server, startServer } from "../../net/server.ts";
import { Hub } from "../../room/hub.ts";
import { limits } from "../../room/messages.ts";
import { classic } from "../../rules/rule-sets.ts";
import { createSecret } from "../../seal/seal.ts";
import { wrap } from "../../terminal/display.ts";
import { playSeat } from "../../terminal/friends/play.ts";
import { type Context, defineCommand } from "../command.ts";
import { Failure } from "../errors.ts";
import { oneOf, rulesOption, seconds, text, type Valued, wholeNumber } from "../options.ts";
import { checkParting, memoryFor, nameOption } from "../seating.ts";

const questionOption: Valued<string> = {
  placeholder: "TEXT",
  takes: (say) => say.host.someQuestion(limits.question),
  read: (given) => (given.length <= limits.question ? given.trim() : undefined),
};
const urlOption: Valued<URL> = { placeholder: "URL", takes: (say) => say.host.someUrl, read: readUrl };

export const command = defineCommand({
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
  describe: (say) => say.host,

  async run(context, values) {
    const { say, language, stop } = context;
    const {
      players = 2,
      rules = classic,
      question = "",
      pick = "winner",
      timeout = 120,
      port = 0,
      json = false,
    } = values;
    const address = values.listen || "0.0.0.0";
    const hub = new Hub(
      { rules: rules.name, players, firstTo: values["first-to"] ?? 1, pick, timeout, question },
      setImmediate,
    );
    const secret = createSecret();
    const page = readFileSync(join(__dirname, "page.html"), "utf8");
    const server = await startServer({ hub, secret, page, address, port }).catch(({ code }: NodeJS.ErrnoException) => {
      throw new Failure(
        code === "EADDRINUSE"
          ? say.host.portInUse(port)
          : say.host.cantListen(printable(`${address}:${port}`), String(code)),
      );
    });
    try {
      // The link is given out only once the host is seated, so the host is always the first member.
      const onSeated = () => invite(context, server, secret, values.url, json);
      const client = await playSeat(context, {
        language,
        json,
        memory: memoryFor(values.name),
        dial: dialHub(hub),
        remember() {},
        onSeated,
      });
      if (hub.expectedBack.length > 0 && !stop.aborted) context.warn(say.friends.holdingResult(hub.expectedBack));
      while (hub.expectedBack.length > 0 && !stop.aborted) await delay(100);
      checkParting(say, client);
    } finally {
      hub.close();
      server.close();
    }
  },
});

function invite(
  { say, output, display }: Context,
  { address }: Server,
  secret: string,
  url: URL | undefined,
  json: boolean,
): void {
  const host = reachableAddress(address, networkInterfaces());
  const place = `${host.includes(":") ? `[${host}]` : host}:${address.port}`;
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
    ...wrap(isLoopback(host) ? say.host.onThisMachine(place) : say.host.onNetwork(place), columns),
    ...wrap(say.host.invite, columns),
    ...(fits ? code.map((row) => colours.bgBlack(colours.whiteBright(row))) : []),
    colours.bold(link),
  );
}
