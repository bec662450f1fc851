// Turns a prepared bot into a program that is ready to start, with a copy of its files and its sandbox.
import { dirname, relative } from "node:path";
import type { Entrant, Note, Program } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { offerRules } from "../running/protocol.ts";
import { sandboxCommand, sandboxFor } from "../sandbox/sandbox.ts";
import type { BotSource, Prepared } from "./prepared.ts";

/** What an entrant needs besides its identity. It has yet to make its trial move. */
export interface ReadyBot extends Pick<Prepared, "notes" | "noStyle">, Pick<Entrant, "playedFile" | "otherSources"> {
  readonly program: Program;
  readonly fingerprint: string;
}

/** All that a sandboxed bot gets of the user's environment. */
const passedOn =
  /^(PATH|LANG|LANGUAGE|LC_\w+|TZ|LD_LIBRARY_PATH|PYTHONPATH|PYTHONHOME|PYTHONNOUSERSITE|OMP_NUM_THREADS)$/;
const pythonSettings = { PYTHONUNBUFFERED: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONIOENCODING: "utf-8" };

export function makeProgram(source: BotSource, bot: Omit<Prepared, "keySalt">, settings: BotSettings): Program {
  const { style, command, isAdapted, isReusable, contents = source.contents } = bot;
  const { folder, bytes, pathOf } = settings.copies.of({ root: source.root, contents });
  const sandbox = sandboxFor(settings);
  const rules = offerRules(settings.rules, settings.workspace.folder);
  const inherited = Object.entries(process.env).filter(([name]) => !sandbox || passedOn.test(name));
  const packages = style === "module" || style === "protocol" ? source.packages : [];
  const shown = [...bot.visiblePaths, ...packages, folder, rules.RPS_RULES_FILE];
  return {
    style,
    command,
    isAdapted,
    isReusable,
    // The arena already fills every core, and numerical libraries slow to a crawl when they fight over them.
    env: { OMP_NUM_THREADS: "1", ...Object.fromEntries(inherited), ...rules, ...pythonSettings, ...bot.env },
    workspace: settings.workspace.folder,
    folder,
    subfolder: relative(folder, pathOf(bot.folder ?? dirname(source.path))),
    bytes,
    packages: packages[0],
    sandbox: sandbox && sandboxCommand(sandbox, { shown, hidden: source.hidden, bytes, packages: packages[0] }),
  };
}

export function readyBot(
  source: BotSource,
  bot: Prepared,
  settings: BotSettings,
  notes: readonly Note[] = [],
): ReadyBot {
  const copy = settings.copies.of({ root: source.root, contents: bot.contents ?? source.contents });
  return {
    program: makeProgram(source, bot, settings),
    fingerprint: copy.fingerprint(bot.keySalt),
    notes: [...notes, ...(bot.notes ?? [])],
    noStyle: bot.noStyle,
  };
}
