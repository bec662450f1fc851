import { friendsText } from "../../core/language/friends.ts";
import { excerpt } from "../../core/language/text.ts";
import { dialLink } from "../../node/table/dial.ts";
import { readLink } from "../../node/table/link.ts";
import { SeatFile } from "../../node/table/seat-file.ts";
import { playSeat } from "../../terminal/table/play.ts";
import { defineCommand, UsageError } from "../command.ts";
import { checkParting, memoryFor, nameOption } from "../seating.ts";

export const command = defineCommand({
  name: "join",
  operands: ["LINK"],
  options: { name: nameOption, json: "flag" },

  async run(context, { name, json = false }, [given = ""]) {
    const { language } = context;
    const link = readLink(given);
    if (!link) throw new UsageError(friendsText[language].join.notALink(excerpt(given, 100)));
    const file = new SeatFile(link, name ?? "");
    const memory = file.reclaim() ?? memoryFor(name);
    const guest = await playSeat(context, {
      language,
      json,
      memory,
      dial: dialLink(link),
      remember: (kept) => file.save(kept),
    });
    const mayReturn = guest.parting === "closed" || guest.parting === "host-lost" || guest.parting === "unreachable";
    if (!mayReturn) file.remove();
    checkParting(language, guest);
  },
});
