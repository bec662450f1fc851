// What `rps host` and `rps join` share: who the guest is, and how their visit ended.

import { friendsText } from "../core/language/friends.ts";
import type { Language } from "../core/language/languages.ts";
import { tableText } from "../core/language/table.ts";
import { joinWords } from "../core/language/text.ts";
import type { Guest } from "../core/table/guest.ts";
import { freshMemory, type Memory } from "../core/table/memory.ts";
import { maxNameLength, readName } from "../core/table/names.ts";
import { closedAfterGame } from "../core/table/status.ts";
import { describeTrouble } from "../core/table/wording.ts";
import type { MemoryFile } from "../node/table/memory-file.ts";
import { dialLink } from "../node/table/sockets.ts";
import { playAtTable, type TableOptions } from "../terminal/table/play.ts";
import { type CommandContext, CommandError } from "./command.ts";
import type { OptionValues, ValueOption } from "./options.ts";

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
