import { once } from "node:events";
import { join } from "node:path";
import { excerpt, printable, toJson } from "../../engine/strings.ts";
import { refuseTogether } from "../../ui/commands/arguments.ts";
import { type CommandContext, CommandError, defineCommand, UsageError } from "../../ui/commands/command.ts";
import { folderOption, seconds, wholeNumber } from "../../ui/commands/options.ts";
import { keepHeapSmall } from "../../ui/commands/process.ts";
import { errorCode } from "../../ui/node/errors.ts";
import { exportSite, readSoloSite } from "../node/site.ts";
import { Tables } from "../node/tables.ts";
import { linkUnder } from "../table/open-table.ts";
import { invitation } from "../terminal/invitation.ts";
import { friendsText } from "../text/commands.ts";
import { listen, listenOptions } from "./listening.ts";

/** The default port is fixed, because a browser files its saved rounds under the address and port. */
const usualPort = 7770;

export const command = defineCommand({
  options: {
    ...listenOptions,
    tables: wholeNumber(1, 1_000_000),
    rate: wholeNumber(1, 1_000_000),
    idle: seconds(1, 604_800),
    export: folderOption,
    json: "flag",
  },

  async run(context, values) {
    const { language, output, display, stop } = context;
    const serverOptions = ["listen", "port", "url", "tables", "rate", "idle", "json"] as const;
    for (const other of serverOptions) refuseTogether(context.say, values, ["export", other]);
    if (values.export) return exportTo(context, values.export);
    const { tables: maxTables = 2000, rate = 30, idle = 3600, json } = values;
    keepHeapSmall();
    const tables = new Tables({ tables: maxTables, rate, idle });
    const wanted = values.port ?? portFromEnvironment(context);
    const setup = { tables, solo: readSoloSite(), connections: 256 + 16 * maxTables };
    const server = await listen(language, { ...values, port: wanted }, setup, usualPort);
    const url = linkUnder(server.base, "");
    const notes = [...server.notes, friendsText[language].serve.invite];
    const { address, port } = server.address;
    if (wanted === undefined && port !== usualPort)
      context.warn(friendsText[language].serve.portTaken(usualPort, port));
    if (json) output.print(toJson({ event: "serving", url, address, port }));
    else output.print(...invitation(display, notes, url));
    if (!stop.aborted) await once(stop, "abort");
    server.close();
    // These are how a service manager stops a server, so they are no failure.
    if (stop.reason === "SIGTERM" || stop.reason === "SIGHUP") process.exitCode = 0;
  },
});

function portFromEnvironment({ language }: CommandContext): number | undefined {
  const { PORT } = process.env;
  const port = PORT ? listenOptions.port.read(PORT) : undefined;
  if (PORT && port === undefined) throw new UsageError(friendsText[language].serve.badPort(excerpt(PORT)));
  return port;
}

async function exportTo({ language, output }: CommandContext, folder: string): Promise<void> {
  const { serve } = friendsText[language];
  try {
    const inTheWay = await exportSite(folder);
    if (inTheWay.length > 0) throw new CommandError(serve.inTheWay(inTheWay.map(printable)));
  } catch (error) {
    const code = errorCode(error);
    throw code ? new CommandError(serve.cantExport(printable(folder), code)) : error;
  }
  output.print(serve.exported(printable(join(folder, "index.html"))));
}
