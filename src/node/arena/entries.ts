// Turns the names on a command line into entries: one for each bot, and one for each thing in a class.
import { existsSync, readdirSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { type BotName, botNames, isBotName } from "../../core/bots/catalogue.ts";
import { withoutAbsolutePaths } from "../../core/language/text.ts";
import type { BotSettings } from "../bots/bot-settings.ts";
import { attempt, type Candidate } from "../bots/candidate.ts";
import { prepareCommand } from "../bots/executable.ts";
import { isInside, realPathOf, statOf } from "../bots/files.ts";
import { findCandidates, isPassedOver } from "../bots/find-candidates.ts";
import { isHidden, isVirtualEnvironment } from "../bots/own-files.ts";
import type { Origin } from "../bots/prepared.ts";
import { pythonStyles } from "../bots/python-file.ts";
import { sandboxFor } from "../bots/sandbox.ts";

/** A bot as the user named it, or a file or subfolder of a class. */
export interface Listed {
  readonly name: string;
  /** Its class, as the user named that. */
  readonly className?: string;
}

export interface Entry extends Listed {
  readonly label: string;
  readonly builtIn?: BotName;
  /** Absolute. For a command, that of the first file that it names. */
  readonly path?: string;
  readonly candidates: readonly Candidate[];
}

const pythonName = new RegExp(`^(?:(${pythonStyles.join("|")}):)?(.+?\\.(?:py|ipynb))(?::(\\w+))?$`, "is");

/** Windows' shells leave patterns such as *.py to the program. One that matches nothing stays as it is. */
async function expandPattern(name: string): Promise<string[]> {
  if (!/[*?]/.test(name) || name.startsWith("cmd:") || existsSync(name)) return [name];
  const { glob } = await import("tinyglobby");
  const pattern = name.replaceAll(sep, "/").replace(/[()[\]{}!+@|]/g, "\\$&");
  const found = await glob(pattern, {
    onlyFiles: false,
    expandDirectories: false,
    absolute: isAbsolute(name),
    caseSensitiveMatch: sep === "/",
  });
  return found.length > 0 ? found.sort() : [name];
}

/** Expands patterns, and takes each folder to be a class. Gives the classes' names too, since one may be empty. */
export async function listBots(names: readonly string[], { outputs }: BotSettings) {
  const expanded = (await Promise.all(names.map(expandPattern))).flat();
  const classes = expanded.filter((name) => !isBotName(name) && statOf(name)?.isDirectory());
  const written = outputs.map(realPathOf);
  const listClass = (className: string): Listed[] =>
    readdirSync(className)
      .filter((entry) => !isHidden(entry))
      .sort()
      .map((entry) => ({ name: `${className.replace(/[\\/]+$/, "")}/${entry}`, className }))
      .filter(({ name }) => !written.includes(realPathOf(name)) && !isVirtualEnvironment(name));
  return { classes, listed: expanded.flatMap((name) => (classes.includes(name) ? listClass(name) : [{ name }])) };
}

/** Its path from the working folder, or from its own folder's parent if it lies elsewhere. */
function labelOf(path: string): string {
  const isBelow = isInside(".", path) && resolve(path) !== resolve();
  const label = relative(isBelow ? "." : resolve(path, "../.."), path).replaceAll(sep, "/");
  return isBotName(label) ? `./${label}` : label;
}

const namedOrigin = (root: string, settings: BotSettings): Origin => ({
  kind: "named",
  root,
  isUnconfined: !sandboxFor(settings),
});

/** Checks and compiles the files of one entry, and runs none of them. */
export async function prepareEntry(listed: Listed, settings: BotSettings): Promise<Entry> {
  settings.stop.throwIfAborted();
  const { name, className } = listed;
  if (className === undefined && name.startsWith("cmd:")) {
    const bot = await attempt(() => prepareCommand(name.slice("cmd:".length), sandboxFor(settings) !== undefined));
    const { folder = "", sources = [] } = bot instanceof Unplayable ? {} : bot;
    const candidates = [{ file: "", origin: namedOrigin(resolve(folder), settings), bot }];
    return { name, label: withoutAbsolutePaths(name), path: sources[0], candidates };
  }
  const lowered = name.toLowerCase();
  if (isBotName(lowered) && (lowered === name || !existsSync(name)))
    return { name, label: lowered, builtIn: lowered, candidates: [] };

  const [, prefix, given = name, functionName] = (!existsSync(name) && pythonName.exec(name)) || [];
  const style = pythonStyles.find((known) => known === prefix?.toLowerCase());
  const path = resolve(given);
  const root = dirname(path);
  const origin: Origin =
    className === undefined ? namedOrigin(root, settings) : { kind: "loose", root, classFolder: root };
  const refusal = refusalOf(path, origin);
  return {
    ...listed,
    label: [style, labelOf(given), functionName].filter(Boolean).join(":"),
    path,
    candidates: refusal
      ? [{ file: "", origin, bot: refusal }]
      : await findCandidates(path, origin, settings, { style, functionName }),
  };
}

function refusalOf(path: string, { classFolder }: Origin): Unplayable | undefined {
  if (!classFolder) return existsSync(path) ? undefined : new NotABot("notFound", botNames);
  const leadsToClass = isInside(realPathOf(path), realPathOf(classFolder));
  if (leadsToClass) return new NotABot("unreadable");
  return isPassedOver(relative(classFolder, path)) ? new NotABot("passedOver") : undefined;
}
