// Turns the names on a command line into entries: one for each bot, and one for each thing in a class.
import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type BotName, botNames, isBotName } from "../../bots/catalogue.ts";
import { withoutAbsolutePaths } from "../../engine/strings.ts";
import { builtInBotNamed } from "../../ui/node/built-in-bot.ts";
import { NotABot, Unplayable, UnplayableBotsError } from "../entrant.ts";
import { type Adapter, adapt } from "./bots/adapter.ts";
import type { BotSettings } from "./bots/bot-settings.ts";
import { attempt, type Candidate } from "./bots/candidate.ts";
import { prepareCommand } from "./bots/executable.ts";
import { isInside, realPathOf } from "./bots/files.ts";
import { findCandidates, isPassedOver } from "./bots/find-candidates.ts";
import type { Origin } from "./bots/prepared.ts";
import { pythonStyles } from "./bots/python-file.ts";
import { sandboxFor } from "./bots/sandbox.ts";
import { isClass, type OpenClass, openClass } from "./class.ts";

/** A bot as the user named it, or a file or subfolder of a class. */
export interface Listed {
  readonly name: string;
  /** Its class, as the user named that. */
  readonly className?: string;
  /** Where it is found, if it is in a class, or was named as a member of a zip or a download. */
  readonly inClass?: OpenClass;
  readonly member?: string;
}

export interface PreparedBot extends Listed {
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

/** Expands patterns, and says which of the names are classes. */
export async function expandNames(names: readonly string[]) {
  const expanded = (await Promise.all(names.map(expandPattern))).flat();
  return { names: expanded, classes: expanded.filter((name) => !isBotName(name) && isClass(name)) };
}

/** Lists the members of each class, and the other names as they are. `except` is the paths that are no members. */
export async function listBots(
  { names, classes }: { readonly names: readonly string[]; readonly classes: readonly string[] },
  except: readonly string[],
  settings: BotSettings,
): Promise<Listed[]> {
  async function open(name: string): Promise<OpenClass> {
    const opened = await attempt(() => openClass(name, except.map(realPathOf), settings));
    if (opened instanceof Unplayable) throw new UnplayableBotsError([{ name, cause: opened.reason }]);
    return opened;
  }
  const listed: Listed[] = [];
  for (const name of names) {
    if (classes.includes(name)) {
      const inClass = await open(name);
      const members = [...inClass.members.keys()];
      listed.push(
        ...members.map((member) => ({ name: `${inClass.name}/${member}`, className: name, inClass, member })),
      );
      continue;
    }
    // As in "rps match submissions.zip/doeann cycler".
    const mayBeMember =
      !existsSync(name) && basename(name) !== name && !pythonName.exec(name)?.[3] && isClass(dirname(name));
    const inClass = mayBeMember ? await open(dirname(name)) : undefined;
    listed.push(inClass?.members.has(basename(name)) ? { name, inClass, member: basename(name) } : { name });
  }
  return listed;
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
export async function prepareBot(listed: Listed, settings: BotSettings, adapter?: Adapter): Promise<PreparedBot> {
  settings.stop.throwIfAborted();
  const { name, inClass, member } = listed;
  if (inClass && member) return prepareMember(listed, inClass, member, settings, adapter);
  if (name.startsWith("cmd:")) {
    const bot = await attempt(() => prepareCommand(name.slice("cmd:".length), sandboxFor(settings) !== undefined));
    const { folder = "", sources = [] } = bot instanceof Unplayable ? {} : bot;
    const candidates = [{ file: "", origin: namedOrigin(resolve(folder), settings), bot }];
    return { name, label: withoutAbsolutePaths(name), path: sources[0], candidates };
  }
  const builtIn = builtInBotNamed(name);
  if (builtIn) return { name, label: builtIn, builtIn, candidates: [] };

  const [, prefix, given = name, functionName] = (!existsSync(name) && pythonName.exec(name)) || [];
  const style = pythonStyles.find((known) => known === prefix?.toLowerCase());
  const path = resolve(given);
  const origin = namedOrigin(dirname(path), settings);
  const label = [style, labelOf(given), functionName].filter(Boolean).join(":");
  if (!existsSync(path))
    return { name, label, candidates: [{ file: "", origin, bot: new NotABot("notFound", botNames) }] };
  if (adapter) return { name, label, path, candidates: [await adapt(adapter, path, origin, settings)] };
  return { name, label, path, candidates: await findCandidates(path, origin, settings, { style, functionName }) };
}

async function prepareMember(
  listed: Listed,
  inClass: OpenClass,
  member: string,
  settings: BotSettings,
  adapter?: Adapter,
) {
  const { folder } = inClass;
  const path = join(folder, member);
  const origin: Origin = { kind: "loose", root: folder, classFolder: folder };
  const entry = { ...listed, label: labelOf(listed.name), path };
  const refusal = inClass.members.get(member) ?? refusalOf(path, folder);
  if (refusal) return { ...entry, candidates: [{ file: "", origin, bot: refusal }] };
  if (adapter) return { ...entry, candidates: [await adapt(adapter, path, origin, settings)] };
  return { ...entry, candidates: await findCandidates(path, origin, settings) };
}

function refusalOf(path: string, classFolder: string): Unplayable | undefined {
  const leadsToClass = isInside(realPathOf(path), realPathOf(classFolder));
  if (leadsToClass || !existsSync(path)) return new NotABot("unreadable");
  return isPassedOver(basename(path)) ? new NotABot("passedOver") : undefined;
}
