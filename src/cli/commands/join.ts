import { friendsText } from "../../core/language/friends.ts";
import { excerpt } from "../../core/language/text.ts";
import { readLink } from "../../node/table/link.ts";
import { SeatFile } from "../../node/table/seat-file.ts";
import { defineCommand, UsageError } from "../command.ts";
import { memoryFor, seatingOptions, visitLink } from "../seating.ts";

export const command = defineCommand({
  name: "join",
  operands: ["LINK"],
  options: { ...seatingOptions, reclaim: "flag" },

  async run(context, values, [given = ""]) {
    const link = readLink(given);
    if (!link) throw new UsageError(friendsText[context.language].join.notALink(excerpt(given, 100)));
    const file = new SeatFile(link, values.name ?? "");
    await visitLink(context, link, file, { json: values.json ?? false, memory: file.reclaim() ?? memoryFor(values) });
  },
});
