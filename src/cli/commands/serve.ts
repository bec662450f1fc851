import { once } from "node:events";
import { join } from "node:path";
import { friendsText } from "../../core/language/friends.ts";
import { printable, toJson } from "../../core/language/text.ts";
import { linkUnder } from "../../core/table/opening.ts";
import { exportSite, readSoloSite } from "../../node/site.ts";
import { Tables } from "../../node/table/tables.ts";
import { invitation } from "../../terminal/table/invitation.ts";
import { refuseTogether } from "../arguments.ts";
import { type Context, defineCommand, Failure } from "../command.ts";
import { type Listening, listen, listenOptions } from "../listening.ts";
import { seconds, text, wholeNumber } from "../options.ts";
import { keepHeapSmall } from "../process.ts";

export const command = defineCommand({
  name: "serve",
  operands: [],
  options: {
    ...listenOptions,
    tables: wholeNumber(1, 1_000_000),
    rate: wholeNumber(1, 1_000_000),
    idle: seconds(1, 604_800),
    export: { ...text("FOLDER"), read: (given: string) => given || undefined },
    json: "flag",
  },

  async run(context, values) {
    const { language, output, display, stop } = context;
    for (const other of ["listen", "port", "url", "tables", "rate", "idle", "json"] as const)
      refuseTogether(context.say, values, ["export", other]);
    if (values.export) return exportTo(context, values.export);
    const { tables: most = 2000, rate = 30, idle = 3600, json } = values;
    keepHeapSmall();
    const tables = new Tables({ tables: most, rate, idle });
    let server: Listening | undefined;
    try {
      server = await listen(language, values, { tables, solo: readSoloSite(), connections: 256 + 16 * most });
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

async function exportTo({ language, output }: Context, folder: string): Promise<void> {
  const { serve } = friendsText[language];
  try {
    const inTheWay = await exportSite(folder);
    if (inTheWay.length > 0) throw new Failure(serve.inTheWay(inTheWay.map(printable)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new Failure(serve.cantExport(printable(folder), code)) : error;
  }
  output.print(serve.exported(printable(join(folder, "index.html"))));
}
