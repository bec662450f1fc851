import type { Catalogue } from "../language/languages.ts";
import type { Client } from "../room/client.ts";
import { limits, readName } from "../room/messages.ts";
import { freshMemory, type Memory } from "../room/participant.ts";
import { describeParting } from "../room/wording.ts";
import { Failure } from "./errors.ts";
import type { Valued } from "./options.ts";

export const nameOption: Valued<string> = {
  placeholder: "NAME",
  takes: (say) => say.host.someName(limits.name),
  read: readName,
};

/** Without a name, the user's is used, with a number if someone else has it. */
export function memoryFor(name: string | undefined): Memory {
  return name
    ? freshMemory(name)
    : freshMemory(readName(process.env.USER ?? process.env.USERNAME ?? "") ?? "Player", true);
}

/** Fails with the cause, unless the game was finished or the player chose to go. */
export function checkParting(say: Catalogue, client: Client): void {
  const cause = describeParting(say, client);
  if (cause && client.parting !== "quit") throw new Failure(cause);
}
