import type { Language } from "../core/language/languages.ts";
import { tableText } from "../core/language/table.ts";
import type { Guest } from "../core/table/guest.ts";
import { limits, readName } from "../core/table/messages.ts";
import { freshMemory, type Memory } from "../core/table/participant.ts";
import { describeParting } from "../core/table/wording.ts";
import { Failure } from "./command.ts";
import type { Valued } from "./options.ts";

export const nameOption: Valued<string> = {
  placeholder: "NAME",
  takes: (language) => tableText[language].table.someName(limits.name),
  read: readName,
};

/** Without a name, the user's is used, with a number if someone else has it. */
export function memoryFor(name: string | undefined): Memory {
  return name
    ? freshMemory(name)
    : freshMemory(readName(process.env.USER ?? process.env.USERNAME ?? "") ?? "Player", true);
}

/** Fails with the cause, unless the game was finished or the player chose to go. */
export function checkParting(language: Language, guest: Guest): void {
  const cause = describeParting(tableText[language], guest);
  if (cause && guest.parting !== "quit") throw new Failure(cause);
}
