// Turns the names on a command line into entries: one for each bot, and one for each member of a class.
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, resolve, sep } from "node:path";
import { type BotName, botNames, isBotName } from "../../../bots/catalogue.ts";
import { withoutAbsolutePaths } from "../../../engine/strings.ts";
import { builtInBotNamed } from "../../../ui/node/built-in-bot.ts";
import { type Identity, NotABot, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { isFolder, isInside, slashedPath, statOf } from "../files/files.ts";
import { type Command, readCommand } from "../languages/executable.ts";
import { type PythonChoice, pythonStyles } from "../languages/prepared.ts";
import { attempt, orStop } from "../run-error.ts";
import { isClass, openClass } from "./class.ts";

/** A bot as the user named it, or a file or subfolder of a class. Paths are absolute. */
export interface Entry extends Identity {
  readonly label: string;
  readonly builtIn?: BotName;
  readonly command?: Command;
  /** Its file, folder or archive. For a command, the first file that it names, if any. */
  readonly path?: string;
  /** The folder that it lies in. For a folder that the user named, that folder. */
  readonly folder?: string;
  readonly python?: PythonChoice;
  /** False for a bot of the field. */
  readonly isRanked?: boolean;
  /** Whether it has only what was handed in, and not the folder around that. */
  readonly isHandedIn?: boolean;
  /** Its class as the user named it, if the whole class was entered. */
  readonly className?: string;
  /** Why it can't play, if that is known already. */
  readonly refusal?: Unplayable;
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

export const expandPatterns = async (names: readonly string[]): Promise<string[]> =>
  (await Promise.all(names.map(expandPattern))).flat();

/** Its path from the working folder, or from its own folder's parent if it lies elsewhere. */
function labelOf(path: string): string {
  const isBelow = isInside(".", path) && resolve(path) !== resolve();
  const label = slashedPath(isBelow ? "." : resolve(path, "../.."), path);
  return isBotName(label) ? `./${label}` : label;
}

/** An entry for each member of a class. `except` is the real paths of what is no member. */
export async function entriesOfClass(className: string, except: ReadonlySet<string>, settings: BotSettings) {
  const { name, members } = await orStop(className, () => openClass(className, except, settings));
  return members.map((one): Entry => {
    const fullName = `${name}/${one.member}`;
    return { ...one, name: fullName, label: labelOf(fullName), folder: dirname(one.path), isHandedIn: true, className };
  });
}

/** The entry for one bot's name. See "Naming a bot" in docs/arena/bots.md. */
export async function entryOf(name: string, settings: BotSettings): Promise<Entry> {
  const [, prefix, rest = ""] = (!existsSync(name) && /^(only|member):(.+)/s.exec(name)) || [];
  if (prefix) {
    const entry = { ...(await entryOf(rest, settings)), isHandedIn: true };
    return prefix === "member" ? { ...entry, member: basename(rest) } : entry;
  }
  if (name.startsWith("cmd:")) return commandEntry(name);
  const builtIn = builtInBotNamed(name);
  if (builtIn) return { name, label: builtIn, builtIn };

  const [, styleName, given = name, functionName] = (!existsSync(name) && pythonName.exec(name)) || [];
  const style = pythonStyles.find((known) => known === styleName?.toLowerCase());
  const label = [style, labelOf(given), functionName].filter(Boolean).join(":");
  const path = resolve(given);
  const folder = isFolder(path) ? path : dirname(path);
  if (existsSync(path)) return { name, label, path, folder, python: { style, functionName } };

  // As in "rps match submissions.zip/doeann cycler".
  const mayBeMember = basename(name) !== name && isClass(dirname(name));
  const members = mayBeMember ? await entriesOfClass(dirname(name), new Set(), settings) : [];
  const found = members.find(({ member }) => member === basename(name));
  return found ? { ...found, name, className: undefined } : { name, label, refusal: new NotABot("notFound", botNames) };
}

/** Its folder is that of the first file that it names, not counting an interpreter, or else the working folder. */
async function commandEntry(name: string): Promise<Entry> {
  const label = withoutAbsolutePaths(name);
  const command = await attempt(() => readCommand(name.slice("cmd:".length)));
  if (command instanceof Unplayable) return { name, label, refusal: command };
  const path = command.paths.find((named) => statOf(named)?.isFile());
  return { name, label, command, path, folder: path ? dirname(path) : resolve() };
}
