import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import { friendsText } from "../../core/language/friends.ts";
import { tableText } from "../../core/language/table.ts";
import { toJson } from "../../core/language/text.ts";
import { createSecret } from "../../core/seal.ts";
import { dialHost } from "../../core/table/guest.ts";
import { Host } from "../../core/table/host.ts";
import { defaultTimeout, limits, type Terms } from "../../core/table/messages.ts";
import { linkUnder, openTable } from "../../core/table/opening.ts";
import type { SeatedGuest } from "../../core/table/status.ts";
import { SeatFile } from "../../node/table/seat-file.ts";
import { Tables } from "../../node/table/tables.ts";
import { invitation } from "../../terminal/table/invitation.ts";
import { visitTable } from "../../terminal/table/play.ts";
import { refuseTogether } from "../arguments.ts";
import { type Context, defineCommand, Failure } from "../command.ts";
import { type Listening, listen, listenOptions, urlOption } from "../listening.ts";
import { oneOf, rulesOption, seconds, type Valued, type Values, wholeNumber } from "../options.ts";
import { rulesArgument } from "../rules-argument.ts";
import { checkParting, memoryFor, seatingOptions, visitLink } from "../seating.ts";

const questionOption: Valued<string> = {
  placeholder: "TEXT",
  takes: (language) => friendsText[language].host.someQuestion(limits.question),
  read: (given) => (given.length <= limits.question ? given.trim() : undefined),
};

const options = {
  players: wholeNumber(2, limits.players),
  "first-to": wholeNumber(1, limits.firstTo),
  rules: rulesOption,
  question: questionOption,
  pick: oneOf({ winner: "winner", loser: "loser" }),
  timeout: seconds(0.1, limits.timeout),
  on: urlOption,
  ...listenOptions,
  ...seatingOptions,
} as const;

/** The result is kept for those who lack it for a move's time, and at least for this many seconds. */
const shortestHold = 20;

export const command = defineCommand({
  name: "host",
  operands: [],
  options,

  async run(context, values) {
    for (const other of ["listen", "port", "url"] as const) refuseTogether(context.say, values, ["on", other]);
    const { players = 2, "first-to": firstTo = 1, question = "", pick = "winner", timeout = defaultTimeout } = values;
    const terms = {
      rules: await rulesArgument(context.language, values.rules),
      players,
      firstTo,
      pick,
      timeout,
      question,
    };
    await (values.on ? openElsewhere(context, values, terms, values.on) : hostHere(context, values, terms));
  },
});

async function openElsewhere(
  context: Context,
  values: Values<typeof options>,
  terms: Terms,
  server: URL,
): Promise<void> {
  const memory = memoryFor(values);
  const link = await openTable(server, terms, memory);
  if (typeof link === "string") throw new Failure(tableText[context.language].table.notOpened[link]);
  const json = values.json ?? false;
  const onSeated = ({ place }: SeatedGuest) => invite(context, json, place.link ?? link.href, []);
  await visitLink(context, link, new SeatFile(link, values.name ?? ""), { json, memory, onSeated });
}

async function hostHere(context: Context, values: Values<typeof options>, terms: Terms): Promise<void> {
  const { language } = context;
  const { json = false } = values;
  const [memory, secret, tables] = [memoryFor(values), createSecret(), new Tables()];
  let server: Listening | undefined;
  try {
    server = await listen(language, values, { tables, connections: 256 });
    const { base, notes, address } = server;
    const link = linkUnder(base, secret);
    const host = new Host({ terms, opener: memory }, { soon: setImmediate, link });
    tables.add(secret, { host });
    const onSeated = () => invite(context, json, link, notes, { address: address.address, port: address.port });
    const guest = await visitTable(context, {
      language,
      json,
      memory,
      isHosting: true,
      dial: dialHost(host),
      remember() {},
      onSeated,
    });
    // The host has yet to hear of its own seat's departure, which may end the game.
    await nextTurn();
    await holdResult(context, host);
    checkParting(language, guest);
  } finally {
    tables.close();
    server?.close();
  }
}

async function holdResult({ language, stop, warn }: Context, host: Host): Promise<void> {
  const polls = 10 * Math.max(shortestHold, host.terms.timeout);
  // Counting polls, and not the clock, leaves out any time in which this process was suspended.
  for (let poll = 0; poll < polls && host.owedResult.length > 0 && !stop.aborted; poll++) {
    if (poll === 20) warn(friendsText[language].host.holdingResult(host.owedResult));
    await delay(100);
  }
}

function invite(
  { language, output, display }: Context,
  json: boolean,
  url: string,
  notes: readonly string[],
  where = {},
): void {
  if (json) output.print(toJson({ event: "invite", url, ...where }));
  else output.print(...invitation(display, [...notes, friendsText[language].host.invite], url));
}
