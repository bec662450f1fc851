// What `rps host` and `rps join` share: who the guest is, and how their time at the table ended.

import type { Language } from "../../engine/language/languages.ts";
import { type CommandContext, CommandError } from "../../ui/commands/command.ts";
import type { OptionValues, ValueOption } from "../../ui/commands/options.ts";
import { maxNameLength, readName } from "../names.ts";
import { memoryFile } from "../node/memory-file.ts";
import { dialLink } from "../node/sockets.ts";
import type { Guest } from "../table/guest.ts";
import { freshMemory, type Memory } from "../table/protocol.ts";
import { closedAfterGame, describeTrouble } from "../table/wording.ts";
import { playAtTable, type TableOptions } from "../terminal/play.ts";
import { tableText } from "../text/table.ts";

const nameOption: ValueOption<string> = {
  placeholder: "NAME",
  takes: (language) => tableText[language].table.someName(maxNameLength),
  read: readName,
};

export const guestOptions = { name: nameOption, watch: "flag", json: "flag" } as const;

type GuestValues = OptionValues<typeof guestOptions>;
type Opener = Pick<TableOptions, "memory" | "onSeated">;

/** A new guest's memory. Without `--name` they get their user name, with a number if someone else has it. */
export function memoryFor({ name, watch }: GuestValues): Memory {
  const ownName = readName(process.env.USER ?? process.env.USERNAME ?? "") ?? "Player";
  return freshMemory(name ?? ownName, { plays: !watch, ifTaken: name ? "refuse" : "number" });
}

/** Fails with the cause, unless the last game was finished or the guest chose to go. */
export function checkExit(language: Language, guest: Guest): void {
  if (guest.parting === "quit" || guest.parting === "closed" || closedAfterGame(guest)) return;
  throw new CommandError(describeTrouble(tableText[language], guest));
}

/** Joins a table on another process's server. The guest's memory is kept on disk, so that `rps join` can take their seat back. */
export async function joinTable(context: CommandContext, link: URL, values: GuestValues, opener?: Opener) {
  const file = memoryFile(link, values.name ?? "");
  const seat = opener ?? { memory: file.recover() ?? memoryFor(values) };
  const guest = await playAtTable(context, { ...seat, json: values.json, dial: dialLink(link), remember: file.save });
  // Someone who was removed keeps their memory, so that they stay out.
  const mayReturn = ["closed", "host-lost", "unreachable", "removed"].includes(guest.parting ?? "");
  if (!mayReturn) file.remove();
  checkExit(context.language, guest);
}
