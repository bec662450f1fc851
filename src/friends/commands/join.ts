import { friendsText } from "../../core/language/friends.ts";
import { excerpt } from "../../core/language/text.ts";
import { readLink } from "../../node/table/link.ts";
import { MemoryFile } from "../../node/table/memory-file.ts";
import { defineCommand, UsageError } from "../command.ts";
import { guestOptions, joinTable, memoryFor } from "../joining.ts";

export const command = defineCommand({
  operands: ["LINK"],
  options: { ...guestOptions, reclaim: "flag" },

  async run(context, values, [given = ""]) {
    const link = readLink(given);
    if (!link) throw new UsageError(friendsText[context.language].join.notALink(excerpt(given, 100)));
    const file = new MemoryFile(link, values.name ?? "");
    await joinTable(context, link, file, { json: values.json ?? false, memory: file.reclaim() ?? memoryFor(values) });
  },
});
