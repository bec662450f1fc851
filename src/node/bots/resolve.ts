// Turns what the user named into a bot that is ready to play. See "Naming a bot" in docs/bots.md.
import { constants, existsSync, readdirSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { type Entrant, NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { botNames, isBotName } from "../../core/bots/catalogue.ts";
import { excerpt, withoutAbsolutePaths } from "../../core/language/text.ts";
import { isExecutable, prepareCommand, prepareExecutable } from "./executable.ts";
import { headOf, isInside, statOf } from "./files.ts";
import { prepareJava } from "./java-file.ts";
import { prepareModule } from "./module-file.ts";
import { fingerprintOf, isHidden } from "./own-folder.ts";
import type { Prepared, Setting } from "./prepared.ts";
import { type PythonChoice, preparePython, pythonStyles } from "./python-file.ts";

const pythonName = new RegExp(`^(?:(${pythonStyles.join("|")}):)?(.+?\\.(?:py|ipynb))(?::(\\w+))?$`, "is");
/** Of several bots that come together, one by such a name is the one that is meant. */
const mainName = /^(main|submission|rps)\.\w+$/i;
/** How many folders deep a lone bot may lie. */
const deepest = 3;

export const isFolder = (name: string): boolean => !isBotName(name) && statOf(name)?.isDirectory() === true;

export const entriesOf = (folder: string, { snapshots }: Setting): string[] =>
  readdirSync(folder)
    .filter((name) => !isHidden(name) && !snapshots.outputs.has(resolve(folder, name)))
    .sort();

/** Gives the Unplayable in place of throwing it. */
export const orUnplayable = <Result>(attempt: Promise<Result>): Promise<Result | Unplayable> =>
  attempt.catch((error) => (error instanceof Unplayable ? error : Promise.reject(error)));

/** Throws Unplayable, with the cause, for a bot that couldn't play. A folder stands for the one bot in it. */
export async function resolveBot(name: string, setting: Setting): Promise<Entrant> {
  if (name.startsWith("cmd:"))
    return entrantOf(name, withoutAbsolutePaths(name), prepareCommand(name.slice("cmd:".length), setting), setting);
  const [, prefix, path = name, functionName] = (!existsSync(name) && pythonName.exec(name)) || [];
  const lowered = name.toLowerCase();
  if (isBotName(lowered) && (lowered === name || !existsSync(name))) return { name, label: lowered, builtIn: lowered };
  if (!existsSync(path)) throw new Unplayable("notFound", botNames);
  const style = pythonStyles.find((known) => known === prefix?.toLowerCase());
  const prepared = await prepare(resolve(path), setting, { style, functionName });
  return entrantOf(name, [style, labelOf(path), functionName].filter(Boolean).join(":"), prepared, setting);
}

/** Its path from the working folder, or from its own folder's parent if it lies elsewhere. */
function labelOf(path: string): string {
  const label = relative(isInside(".", path) ? "." : resolve(path, "../.."), path).replaceAll(sep, "/");
  return isBotName(label) ? `./${label}` : label;
}

function entrantOf(name: string, label: string, prepared: Prepared, { snapshots }: Setting): Entrant {
  const { style, command, load, how, folder, sources, isPure, notes = [] } = prepared;
  const belongings = isPure ? undefined : snapshots.belongings(prepared);
  return {
    name,
    label,
    notes: [...notes, ...(belongings?.notes ?? [])],
    program: { style, command, load, snapshot: belongings && snapshots.take(folder, belongings.copied) },
    fingerprint: fingerprintOf(how, belongings?.own ?? sources),
  };
}

/** `path` is absolute. `depth` counts the folders and archives that have been opened to reach it. */
async function prepare(path: string, setting: Setting, choice: PythonChoice = {}, depth = 0): Promise<Prepared> {
  const found = statOf(path, constants.R_OK);
  if (found?.isDirectory()) return loneBotIn(path, setting, depth);
  if (!found?.isFile()) throw new Unplayable("unreadable");
  if (/\.(tar\.gz|tgz)$/i.test(path) && depth < deepest)
    return loneBotIn(await (await import("./packed.ts")).unpackArchive(path, setting), setting, depth + 1);
  if (/\.(zip|rar|7z)$/i.test(path)) throw new Unplayable("packed");

  const head = headOf(path);
  const kind = /\.(py|ipynb|java|[cm]?[jt]s)$/i.exec(path)?.[1]?.toLowerCase();
  const isScript = kind?.endsWith("s") && head.toString().startsWith("#!") && isExecutable(path);
  if (!kind || isScript) return prepareExecutable(path, head);
  if (head.includes(0)) throw new Unplayable("notUtf8");
  if (kind === "py") return preparePython({ path, ...choice }, setting);
  if (kind === "java") return prepareJava(path, setting);
  if (kind !== "ipynb") return prepareModule(path, setting);

  const files = (await import("./packed.ts")).unpackNotebook(path, setting);
  const ready = await botsAmong(files, (path) => preparePython({ path, ...choice, isNotebook: true }, setting));
  const chosen = ready.find(({ name }) => mainName.test(name)) ?? ready.at(-1);
  if (!chosen) throw new NotABot("noStyle");
  return entered(chosen, ready);
}

interface Candidate {
  readonly name: string;
  readonly bot: Prepared | Unplayable;
}

/** Those of the files that are bots, sound or not. */
async function botsAmong(paths: readonly string[], ready: (path: string) => Promise<Prepared>): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const path of paths) candidates.push({ name: basename(path), bot: await orUnplayable(ready(path)) });
  return candidates.filter(({ bot }) => !(bot instanceof NotABot));
}

function entered({ name, bot }: Candidate, all: readonly Candidate[]): Prepared {
  if (bot instanceof Unplayable) throw bot.within(name);
  return all.length > 1 ? { ...bot, notes: [...(bot.notes ?? []), ["chosenFile", excerpt(name, 80)]] } : bot;
}

async function loneBotIn(folder: string, setting: Setting, depth: number): Promise<Prepared> {
  const paths = entriesOf(folder, setting)
    .filter((name) => !isPassedOver(name))
    .map((name) => join(folder, name));
  const ready = (path: string) => prepare(path, setting, {}, depth + 1);
  let all = await botsAmong(
    paths.filter((path) => !isFolder(path)),
    ready,
  );
  if (all.length === 0 && depth < deepest) all = await botsAmong(paths.filter(isFolder), ready);
  const sound = all.flatMap(({ name, bot }) => (bot instanceof Unplayable ? [] : { name, bot }));
  // A file that another bot imports is its helper, whatever it looks like.
  const isHelper = (name: string) =>
    sound.some((other) => other.name !== name && other.bot.sources.includes(join(folder, name)));
  const rivals = sound.filter(({ name }) => !isHelper(name));
  const chosen = all.find(({ name }) => mainName.test(name)) ?? rivals[0] ?? all[0];
  if (!chosen) throw new NotABot("emptyFolder");
  if (rivals.length > 1 && !mainName.test(chosen.name))
    throw new Unplayable(
      "severalBots",
      rivals.map(({ name }) => excerpt(name)),
    );
  const bot = entered(
    chosen,
    all.filter(({ name }) => !isHelper(name)),
  );
  return { ...bot, isAlone: bot.isAlone || bot.folder === folder };
}

/** By its name, a draft, a test or declarations. */
export const isPassedOver = (name: string): boolean => /^_|\.(d|test)\.[jt]s$/.test(name);
