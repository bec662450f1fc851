// What `rps host` and `rps join` share: who the guest is, and how their visit ended.

import type { Language } from "../../engine/language/languages.ts";
import { joinWords } from "../../engine/strings.ts";
import { type CommandContext, CommandError } from "../../ui/commands/command.ts";
import type { OptionValues, ValueOption } from "../../ui/commands/options.ts";
import { maxNameLength, readName } from "../names.ts";
import type { MemoryFile } from "../node/memory-file.ts";
import { dialLink } from "../node/sockets.ts";
import type { Guest } from "../table/guest.ts";
import { freshMemory, type Memory } from "../table/memory.ts";
import { closedAfterGame } from "../table/status.ts";
import { describeTrouble } from "../table/wording.ts";
import { playAtTable, type TableOptions } from "../terminal/play.ts";
import { friendsText } from "../text/commands.ts";
import { tableText } from "../text/table.ts";

const nameOption: ValueOption<string> = {
  placeholder: "NAME",
  takes: (language) => tableText[language].table.someName(maxNameLength),
  read: readName,
};

export const guestOptions = {
  name: nameOption,
  watch: "flag",
  json: "flag",
} as const;

/** A new guest's memory. Without `--name` they get their user name, with a number if someone else has it. */
export function memoryFor({ name, watch, reclaim }: OptionValues<typeof guestOptions> & { reclaim?: true }): Memory {
  const ownName = readName(process.env.USER ?? process.env.USERNAME ?? "") ?? "Player";
  const unlessReclaiming = name ? "refuse" : "number";
  return freshMemory(name ?? ownName, { plays: !watch, ifTaken: reclaim ? "claim" : unlessReclaiming });
}

/** Fails with the cause, unless the last game was finished or the guest chose to go. */
export function checkParting(language: Language, guest: Guest): void {
  const say = friendsText[language];
  if (guest.parting === "quit" || guest.parting === "closed" || closedAfterGame(guest)) return;
  throw new CommandError(
    joinWords(describeTrouble(say, guest), guest.parting === "name-taken" && say.join.howToReclaim),
  );
}

/** Joins a table on another process's server. The guest's memory is kept on disk, so that `rps join` can take their seat back. */
export async function joinTable(
  context: CommandContext,
  link: URL,
  file: MemoryFile,
  options: Pick<TableOptions, "json" | "memory" | "onSeated">,
): Promise<void> {
  const { language } = context;
  const guest = await playAtTable(context, {
    ...options,
    language,
    dial: dialLink(link),
    remember: (kept) => file.save(kept),
  });
  // Someone who was removed keeps their memory, so that they stay out.
  const mayReturn = ["closed", "host-lost", "unreachable", "removed"].includes(guest.parting ?? "");
  if (!mayReturn) file.remove();
  checkParting(language, guest);
}
