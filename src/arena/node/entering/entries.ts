// Turns the names on a command line into entries: one for each bot, and one for each member of a class.
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, resolve, sep } from "node:path";
import { botNames, isBotName } from "../../../bots/catalogue.ts";
import { withoutAbsolutePaths } from "../../../engine/strings.ts";
import { builtInBotNamed } from "../../../ui/node/built-in-bot.ts";
import {
  builtInEntrant,
  type Entrant,
  type Identity,
  membershipOf,
  type Origin,
  shortNameOf,
  Unplayable,
  type UnplayableBot,
} from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { isFolder, isInside, realPathOf, slashedPath, statOf } from "../files/files.ts";
import { readAdapter } from "../languages/adapter.ts";
import { type ResolvedCommand, readCommand } from "../languages/executable.ts";
import { type PythonChoice, pythonStyles } from "../languages/prepared.ts";
import { attempt, orStop } from "../run-error.ts";
import { isClass, openClass, refusalOfDraft } from "./class.ts";

/** A user's bot that is on disk. Paths are absolute. */
export interface FileEntry extends Identity {
  /** Its file, folder or archive. For a command, the first file that it names, or else a name in the working folder. */
  readonly path: string;
  /** The folder that it lies in. For a folder that the user named, that folder. */
  readonly folder: string;
  readonly command?: ResolvedCommand;
  readonly python?: PythonChoice;
  /** For files that Canvas has renamed: by the name that each has now, the other by which `--main` knows it. */
  readonly otherNames?: ReadonlyMap<string, string>;
}

/** A bot that has been listed. A built-in is ready to play, and some others are already known to be unplayable. */
export type ListedBot = FileEntry | Entrant | UnplayableBot;

export const isOnDisk = (entry: ListedBot): entry is FileEntry => "path" in entry;

/** What some names on a command line stand for. */
export interface Listed {
  readonly entries: readonly ListedBot[];
  /** The names that are classes. */
  readonly classes: readonly string[];
  /** The paths of the other work that was handed in to a tournament. */
  readonly handedIn?: readonly string[];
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

/** An entry for each member of a class. The command's outputs, and the files that it gives every bot, are no members. */
export async function entriesOfClass(className: string, settings: BotSettings): Promise<ListedBot[]> {
  const { outputs, with: given = [] } = settings;
  const adapter = await readAdapter(settings);
  const except = new Set([...outputs, ...given, ...(adapter?.paths ?? [])].map(realPathOf));
  const { name, members } = await orStop(className, () => openClass(className, except, settings));
  return members.map(({ member, student, path, otherNames, refusal }): ListedBot => {
    const fullName = `${name}/${member}`;
    const origin = { kind: "member", member, student, className } as const;
    const identity = { name: fullName, label: labelOf(fullName), origin };
    return refusal ? { ...identity, cause: refusal.reason } : { ...identity, path, folder: dirname(path), otherNames };
  });
}

/** The entry for a file, a folder or an archive, as if it lay in a class. */
export async function memberEntry(path: string, settings: BotSettings): Promise<ListedBot> {
  const member = basename(path);
  const entry = await entryOf(path, { kind: "member", member }, settings);
  const refusal = refusalOfDraft(member);
  return refusal ? { name: entry.name, label: entry.label, origin: entry.origin, cause: refusal.reason } : entry;
}

/** The entry for one bot's name. See "Naming a bot" in docs/reference/bots.md. */
async function entryOf(name: string, origin: Origin, settings: BotSettings): Promise<ListedBot> {
  const [, prefix, rest = ""] = (!existsSync(name) && /^(only|member):(.+)/s.exec(name)) || [];
  if (prefix === "only") return entryOf(rest, { kind: "handedIn" }, settings);
  if (prefix === "member") return memberEntry(rest, settings);
  if (name.startsWith("cmd:")) return commandEntry(name, origin);
  const builtIn = builtInBotNamed(name);
  if (builtIn) return builtInEntrant(builtIn, name);

  const [, styleName, given = name, functionName] = (!existsSync(name) && pythonName.exec(name)) || [];
  const style = pythonStyles.find((known) => known === styleName?.toLowerCase());
  const label = [style, labelOf(given), functionName].filter(Boolean).join(":");
  const path = resolve(given);
  const folder = isFolder(path) ? path : dirname(path);
  if (existsSync(path)) return { name, label, origin, path, folder, python: { style, functionName } };

  // As in "rps match submissions.zip/doeann cycler".
  const mayBeMember = basename(name) !== name && isClass(dirname(name));
  const members = mayBeMember ? await entriesOfClass(dirname(name), settings) : [];
  const member = basename(name);
  const found = members.find((entry) => shortNameOf(entry) === member);
  if (!found) return { name, label, origin, cause: ["notFound", botNames] };
  return { ...found, name, origin: { kind: "member", member, student: membershipOf(found)?.student } };
}

/** Its folder is that of the first file that it names, not counting an interpreter, or else the working folder. */
async function commandEntry(name: string, origin: Origin): Promise<ListedBot> {
  const identity = { name, label: withoutAbsolutePaths(name), origin };
  const command = await attempt(() => readCommand(name.slice("cmd:".length)));
  if (command instanceof Unplayable) return { ...identity, cause: command.reason };
  const path = command.paths.find((named) => statOf(named)?.isFile()) ?? resolve("command");
  return { ...identity, command, path, folder: dirname(path) };
}

/** For a command that takes single bots, to which a folder or a zip is the one bot in it. */
export async function listBots(names: readonly string[], settings: BotSettings): Promise<Listed> {
  const entries = await Promise.all(names.map((name) => entryOf(name, { kind: "named" }, settings)));
  return { entries, classes: [] };
}

/** Expands patterns, and takes a folder or a zip for a class. `origin` is that of the other bots. */
export async function listBotsAndClasses(names: readonly string[], origin: Origin, settings: BotSettings) {
  const entries: ListedBot[] = [];
  const classes: string[] = [];
  for (const name of await expandPatterns(names)) {
    if (!isBotName(name) && isClass(name)) {
      classes.push(name);
      entries.push(...(await entriesOfClass(name, settings)));
    } else entries.push(await entryOf(name, origin, settings));
  }
  const handedIn = entries.filter(isOnDisk).flatMap(({ origin, path }) => (origin.kind === "handedIn" ? path : []));
  return { entries, classes, handedIn } satisfies Listed;
}
