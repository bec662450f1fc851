// Turns a prepared bot into a program that is ready to start, with a copy of its files and its sandbox.
import { dirname, relative } from "node:path";
import type { Program } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { offerRules } from "../running/protocol.ts";
import { sandboxCommand, sandboxFor } from "../sandbox/sandbox.ts";
import type { BotSource, Prepared } from "./prepared.ts";

export interface ReadyBot extends Pick<Prepared, "notes" | "noStyle"> {
  readonly program: Program;
  readonly fingerprint: string;
}

/** All that a sandboxed bot gets of the user's environment. */
const passedOn =
  /^(PATH|LANG|LANGUAGE|LC_\w+|TZ|LD_LIBRARY_PATH|PYTHONPATH|PYTHONHOME|PYTHONNOUSERSITE|OMP_NUM_THREADS)$/;
const pythonSettings = { PYTHONUNBUFFERED: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONIOENCODING: "utf-8" };

/** The bot can't see the `hidden` paths from its sandbox. */
export function makeProgram(
  source: BotSource,
  bot: Prepared,
  hidden: readonly string[],
  settings: BotSettings,
): ReadyBot {
  const { style, command, isAdapted, notes, noStyle, contents = source.contents } = bot;
  const { folder, bytes, pathOf, fingerprint } = settings.copies.of({ root: source.root, contents });
  const sandbox = sandboxFor(settings);
  const rules = offerRules(settings.rules, settings.workspace.folder);
  const inherited = Object.entries(process.env).filter(([name]) => !sandbox || passedOn.test(name));
  const mayUseNode = style === "module" || style === "protocol";
  const packages = mayUseNode ? source.packages[0] : undefined;
  const shown = [...bot.visiblePaths, folder, rules.RPS_RULES_FILE];
  const program: Program = {
    style,
    command,
    isAdapted,
    // The arena already fills every core, and numerical libraries slow to a crawl when they fight over them.
    env: { OMP_NUM_THREADS: "1", ...Object.fromEntries(inherited), ...rules, ...pythonSettings, ...bot.env },
    workspace: settings.workspace.folder,
    folder,
    subfolder: relative(folder, pathOf(bot.folder ?? dirname(source.path))),
    bytes,
    packages,
    sandbox: sandbox && sandboxCommand(sandbox, { shown, hidden, bytes, packages }),
  };
  return { program, fingerprint: fingerprint(bot.keySalt), notes, noStyle };
}
