// What `rps host` and `rps join` share: who is sitting down, and how it ended.

import { friendsText } from "../core/language/friends.ts";
import type { Language } from "../core/language/languages.ts";
import { tableText } from "../core/language/table.ts";
import { freshMemory, type Memory } from "../core/table/contestant.ts";
import type { Guest } from "../core/table/guest.ts";
import { limits, readName } from "../core/table/messages.ts";
import { isSettled } from "../core/table/status.ts";
import { describeTrouble } from "../core/table/wording.ts";
import { dialLink } from "../node/table/dial.ts";
import type { SeatFile } from "../node/table/seat-file.ts";
import { type Visit, visitTable } from "../terminal/table/play.ts";
import { type Context, Failure } from "./command.ts";
import type { Valued, Values } from "./options.ts";

const nameOption: Valued<string> = {
  placeholder: "NAME",
  takes: (language) => tableText[language].table.someName(limits.name),
  read: readName,
};

export const seatingOptions = {
  name: nameOption,
  watch: "flag",
  json: "flag",
} as const;

/** Without a name, the user's is used, with a number if someone else has it. */
export function memoryFor({ name, watch, reclaim }: Values<typeof seatingOptions> & { reclaim?: true }): Memory {
  const ownName = readName(process.env.USER ?? process.env.USERNAME ?? "") ?? "Player";
  return freshMemory(name ?? ownName, { plays: !watch, ifTaken: reclaim ? "claim" : name ? "refuse" : "number" });
}

/** Fails with the cause, unless the last game was finished or the person chose to go. */
export function checkParting(language: Language, guest: Guest): void {
  const say = friendsText[language];
  if (guest.parting === "quit" || guest.parting === "closed" || isSettled(guest)) return;
  throw new Failure(describeTrouble(say, guest) + (guest.parting === "name-taken" ? ` ${say.join.howToReclaim}` : ""));
}

/** Visits a table on another process's server. The place is kept on disk, so that `rps join` can take it back. */
export async function visitLink(
  context: Context,
  link: URL,
  file: SeatFile,
  visit: Pick<Visit, "json" | "memory" | "onSeated">,
): Promise<void> {
  const { language } = context;
  const guest = await visitTable(context, {
    ...visit,
    language,
    dial: dialLink(link),
    remember: (kept) => file.save(kept),
  });
  const mayReturn = guest.parting === "closed" || guest.parting === "host-lost" || guest.parting === "unreachable";
  if (!mayReturn) file.remove();
  checkParting(language, guest);
}
