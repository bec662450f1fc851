import { excerpt } from "../../language/text.ts";
import { dialLink } from "../../net/dial.ts";
import { readLink } from "../../net/link.ts";
import { SeatFile } from "../../net/seat-file.ts";
import { playSeat } from "../../terminal/friends/play.ts";
import { defineCommand } from "../command.ts";
import { UsageError } from "../errors.ts";
import { checkParting, memoryFor, nameOption } from "../seating.ts";

export const command = defineCommand({
  operands: ["LINK"],
  options: { name: nameOption, json: "flag" },
  describe: (say) => ({ summary: say.join.summary, options: say.host.options }),

  async run(context, { name, json = false }, [given = ""]) {
    const { say, language } = context;
    const link = readLink(given);
    if (!link) throw new UsageError(say.join.notALink(excerpt(given, 100)));
    const file = new SeatFile(link, name ?? "");
    const memory = file.reclaim() ?? memoryFor(name);
    const client = await playSeat(context, {
      language,
      json,
      memory,
      dial: dialLink(link),
      remember: (kept) => file.save(kept),
    });
    const mayReturn = client.parting === "closed" || client.parting === "host-lost" || client.parting === "unreachable";
    if (!mayReturn) file.remove();
    checkParting(say, client);
  },
});
