import { excerpt } from "../../engine/strings.ts";
import { defineCommand, UsageError } from "../../ui/commands/command.ts";
import { readLink } from "../node/link.ts";
import { MemoryFile } from "../node/memory-file.ts";
import { friendsText } from "../text/commands.ts";
import { guestOptions, joinTable, memoryFor } from "./guest.ts";

export const command = defineCommand({
  operands: ["LINK"],
  options: guestOptions,

  async run(context, values, [given = ""]) {
    const link = readLink(given);
    if (!link) throw new UsageError(friendsText[context.language].join.notALink(excerpt(given, 100)));
    const file = new MemoryFile(link, values.name ?? "");
    await joinTable(context, link, file, { json: values.json ?? false, memory: file.recover() ?? memoryFor(values) });
  },
});
