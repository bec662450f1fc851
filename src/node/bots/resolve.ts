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
const codeName = /\.(py|ipynb|java|[cm]?[jt]s)$/i;
/** Of several bots that come together, the first by one of these names is the one that is meant. */
const mainNames = ["main", "submission", "rps", "bot", "agent", "player"];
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
  const { style, command, load, how, folder, root = folder, sources, isPure, notes = [] } = prepared;
  const belongings = isPure ? undefined : snapshots.belongings({ folder: root, sources, isAlone: "root" in prepared });
  const snapshot = belongings && snapshots.take(root, belongings.copied);
  return {
    name,
    label,
    notes: [...notes, ...(belongings?.notes ?? [])],
    program: { style, command, load, snapshot, subfolder: relative(root, folder) },
    fingerprint: fingerprintOf(how, root, belongings?.own ?? sources),
  };
}

/** `path` is absolute. `depth` counts the folders and archives that have been opened to reach it. */
async function prepare(path: string, setting: Setting, choice: PythonChoice = {}, depth = 0): Promise<Prepared> {
  const found = statOf(path, constants.R_OK);
  if (found?.isDirectory()) return loneBotIn(path, setting, depth);
  if (!found?.isFile()) throw new NotABot("unreadable");
  if (/\.(tar( \(\d+\))?(\.gz)?|tgz)$/i.test(path) && depth < deepest)
    return loneBotIn(await (await import("./packed.ts")).unpackArchive(path, setting), setting, depth + 1);
  if (/\.(zip|rar|7z)$/i.test(path)) throw new NotABot("packed");
  if (/\.(py|java|[jt]s)\.txt$/i.test(path)) throw new Unplayable("misnamed", excerpt(basename(path).slice(0, -4), 80));

  const head = headOf(path);
  const kind = codeName.exec(path)?.[1]?.toLowerCase();
  const isScript = kind?.endsWith("s") && head.toString().startsWith("#!") && isExecutable(path);
  if (!kind || isScript) return prepareExecutable(path, head);
  if (head.includes(0)) throw new Unplayable("notUtf8");
  if (kind === "py") return preparePython({ path, ...choice }, setting);
  if (kind === "java") return prepareJava(path, setting);
  if (kind !== "ipynb") return prepareModule(path, setting);

  const files = (await import("./packed.ts")).unpackNotebook(path, setting);
  const ready = ({ path, functionName }: (typeof files)[number]) =>
    preparePython(
      { path, style: choice.style, functionName: choice.functionName ?? functionName, isNotebook: true },
      setting,
    );
  const all = (await candidatesOf(files, ready)).filter(isBot);
  const chosen = mainOf(all) ?? all.at(-1);
  if (!chosen) throw new NotABot("noStyle");
  return entered(chosen, all.length > 1);
}

interface Candidate {
  readonly name: string;
  readonly bot: Prepared | Unplayable;
}

/** Sound or not. */
const isBot = ({ bot }: Candidate) => !(bot instanceof NotABot);

const mainOf = (all: readonly Candidate[]) =>
  mainNames.flatMap((main) => all.filter(({ name }) => name.toLowerCase().replace(/\.\w+$/, ".") === `${main}.`))[0];

async function candidatesOf<File extends { path: string }>(
  files: readonly File[],
  ready: (file: File) => Promise<Prepared>,
) {
  const candidates: Candidate[] = [];
  for (const file of files) candidates.push({ name: basename(file.path), bot: await orUnplayable(ready(file)) });
  return candidates;
}

/** Where there `isDoubt`, a note says which file plays. */
function entered({ name, bot }: Candidate, isDoubt: boolean): Prepared {
  if (bot instanceof Unplayable) throw bot.within(name);
  return isDoubt ? { ...bot, notes: [...(bot.notes ?? []), ["chosenFile", excerpt(name, 80)]] } : bot;
}

async function loneBotIn(folder: string, setting: Setting, depth: number): Promise<Prepared> {
  const entries = entriesOf(folder, setting)
    .filter((name) => !isPassedOver(name))
    .map((name) => ({ path: join(folder, name) }));
  const among = (areFolders: boolean) =>
    candidatesOf(
      entries.filter(({ path }) => isFolder(path) === areFolders),
      ({ path }) => prepare(path, setting, {}, depth + 1),
    );
  let all = await among(false);
  if (!all.some(isBot) && depth < deepest) all = await among(true);

  // A file that a bot imports is its helper, whatever it looks like.
  const isHelper = (name: string) =>
    all.some(
      (other) => other.name !== name && "sources" in other.bot && other.bot.sources.includes(join(folder, name)),
    );
  const programs = all.filter(
    (candidate) => !isHelper(candidate.name) && (isBot(candidate) || codeName.test(candidate.name)),
  );
  const rivals = programs.filter(isBot);
  const main = mainOf(rivals);
  // A broken file may be the one that was meant, so a sound one doesn't stand in for it.
  const chosen = main ?? rivals.find(({ bot }) => bot instanceof Unplayable) ?? rivals[0];
  if (!chosen) throw new NotABot("emptyFolder");
  const bot = entered(chosen, (main ? rivals : programs).length > 1);
  if (!main && rivals.length > 1)
    throw new Unplayable(
      "severalBots",
      rivals.map(({ name }) => excerpt(name)),
    );
  // A notebook's or an archive's files have been unpacked elsewhere.
  return isInside(folder, join(bot.folder, chosen.name)) ? { ...bot, root: folder } : bot;
}

/** By its name, a draft, a test, settings or declarations. */
export const isPassedOver = (name: string): boolean => /^_|\.(d|test|spec|config)\.[cm]?[jt]s$/.test(name);
