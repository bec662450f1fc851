import { setTimeout as delay } from "node:timers/promises";
import { createSecret } from "../../engine/crypto.ts";
import { toJson } from "../../engine/strings.ts";
import { refuseTogether } from "../../ui/commands/arguments.ts";
import { type CommandContext, CommandError, defineCommand } from "../../ui/commands/command.ts";
import {
  choiceOption,
  type OptionValues,
  rulesOption,
  seconds,
  type ValueOption,
  wholeNumber,
} from "../../ui/commands/options.ts";
import { rulesArgument } from "../../ui/commands/rules-argument.ts";
import { maxQuestionLength } from "../names.ts";
import { Tables } from "../node/tables.ts";
import type { SeatedGuest } from "../table/guest.ts";
import { dialHost, Host } from "../table/host.ts";
import { linkUnder, openTable } from "../table/open-table.ts";
import { defaultTimeout, limits, type Terms } from "../table/protocol.ts";
import { invitation } from "../terminal/invitation.ts";
import { playAtTable } from "../terminal/play.ts";
import { friendsText } from "../text/commands.ts";
import { tableText } from "../text/table.ts";
import { checkExit, guestOptions, joinTable, memoryFor } from "./guest.ts";
import { type Listening, listen, listenOptions, urlOption } from "./listening.ts";

const questionOption: ValueOption<string> = {
  placeholder: "TEXT",
  takes: (language) => friendsText[language].host.someQuestion(maxQuestionLength),
  read: (given) => (given.length <= maxQuestionLength ? given.trim() : undefined),
};

const options = {
  players: wholeNumber(2, limits.players),
  "first-to": wholeNumber(1, limits.firstTo),
  rules: rulesOption,
  question: questionOption,
  pick: choiceOption(["winner", "loser"]),
  timeout: seconds(0.1, limits.timeout),
  on: urlOption,
  ...listenOptions,
  ...guestOptions,
} as const;

type Values = OptionValues<typeof options>;

/** The shortest wait, in seconds, for players who were away when the game ended. */
const minResultWait = 20;

export const command = defineCommand({
  options,

  async run(context, values) {
    for (const other of ["listen", "port", "url"] as const) refuseTogether(context.say, values, ["on", other]);
    const { players = 2, "first-to": firstTo = 1, question = "", pick = "winner", timeout = defaultTimeout } = values;
    const rules = await rulesArgument(context.language, values.rules);
    const terms = { rules, players, firstTo, pick, timeout, question };
    await (values.on ? openElsewhere(context, values, terms, values.on) : hostHere(context, values, terms));
  },
});

async function openElsewhere(context: CommandContext, values: Values, terms: Terms, server: URL): Promise<void> {
  const memory = memoryFor(values);
  const link = await openTable(server, terms, memory);
  if (typeof link === "string") throw new CommandError(tableText[context.language].table.notOpened[link]);
  const onSeated = (guest: SeatedGuest) => invite(context, values, guest.link ?? link.href);
  await joinTable(context, link, values, { memory, onSeated });
}

async function hostHere(context: CommandContext, values: Values, terms: Terms): Promise<void> {
  const { language, stop } = context;
  const memory = memoryFor(values);
  const secret = createSecret();
  const tables = new Tables();
  const server = await listen(language, values, { tables, connections: 256 });
  try {
    const link = linkUnder(server.base, secret);
    const host = new Host({ terms, opener: memory }, { defer: setImmediate, link });
    tables.add(secret, { host, slots: 1 });
    const onSeated = () => invite(context, values, link, server);
    stop.addEventListener("abort", () => {
      host.finish();
      host.close();
    });
    const seat = { json: values.json, memory, onSeated, isHosting: true };
    const guest = await playAtTable(context, { ...seat, dial: dialHost(host), remember() {} });
    host.finish();
    await holdResult(context, host);
    if (!stop.aborted) checkExit(language, guest);
  } finally {
    server.close();
  }
}

/** Keeps the table open until the result has reached every player, or for at most one timeout. */
async function holdResult({ language, stop, warn }: CommandContext, host: Host): Promise<void> {
  const polls = 10 * Math.max(minResultWait, host.table.terms.timeout);
  // It counts polls instead of reading the clock, so time spent suspended doesn't count.
  for (let poll = 0; poll < polls && host.owedResult.length > 0 && !stop.aborted; poll++) {
    if (poll === 20) warn(friendsText[language].host.holdingResult(host.owedResult));
    await delay(100);
  }
}

/** `server` is this program's own, if the table is on it. */
function invite({ language, output, display }: CommandContext, { json }: Values, url: string, server?: Listening) {
  const notes = [...(server?.notes ?? []), friendsText[language].host.invite];
  if (json)
    output.print(toJson({ event: "invite", url, address: server?.address.address, port: server?.address.port }));
  else output.print(...invitation(display, notes, url));
}
