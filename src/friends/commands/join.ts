import { excerpt } from "../../engine/strings.ts";
import { defineCommand, UsageError } from "../../ui/commands/command.ts";
import { readLink } from "../node/link.ts";
import { friendsText } from "../text/commands.ts";
import { guestOptions, joinTable } from "./guest.ts";

export const command = defineCommand({
  operands: ["LINK"],
  options: guestOptions,

  async run(context, values, [given = ""]) {
    const link = readLink(given);
    if (!link) throw new UsageError(friendsText[context.language].join.notALink(excerpt(given, 100)));
    await joinTable(context, link, values);
  },
});
