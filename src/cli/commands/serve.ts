import { once } from "node:events";
import { friendsText } from "../../core/language/friends.ts";
import { toJson } from "../../core/language/text.ts";
import { linkUnder } from "../../core/table/opening.ts";
import { Tables } from "../../node/table/tables.ts";
import { invitation } from "../../terminal/table/invitation.ts";
import { defineCommand } from "../command.ts";
import { type Listening, listen, listenOptions } from "../listening.ts";
import { seconds, wholeNumber } from "../options.ts";
import { keepHeapSmall } from "../process.ts";

export const command = defineCommand({
  name: "serve",
  operands: [],
  options: {
    ...listenOptions,
    tables: wholeNumber(1, 1_000_000),
    rate: wholeNumber(1, 1_000_000),
    idle: seconds(1, 604_800),
    json: "flag",
  },

  async run({ language, output, display, stop }, { tables: most = 2000, rate = 30, idle = 3600, json, ...where }) {
    keepHeapSmall();
    const tables = new Tables({ tables: most, rate, idle });
    let server: Listening | undefined;
    try {
      server = await listen(language, where, { tables, connections: 256 + 16 * most });
      const url = linkUnder(server.base, "");
      const notes = [...server.notes, friendsText[language].serve.invite];
      output.print(
        ...(json
          ? [toJson({ event: "serving", url, address: server.address.address, port: server.address.port })]
          : invitation(display, notes, url)),
      );
      if (!stop.aborted) await once(stop, "abort");
    } finally {
      tables.close();
      server?.close();
    }
  },
});
