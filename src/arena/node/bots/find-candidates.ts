// Checks and compiles what a path holds, by its kind. See "Naming a bot" in docs/arena/bots.md.
import { constants } from "node:fs";
import { basename, posix, relative, sep } from "node:path";
import { excerpt } from "../../../engine/strings.ts";
import { NotABot, Unplayable } from "../../entrant.ts";
import { isArchive, unpackArchive } from "./archive.ts";
import type { BotSettings } from "./bot-settings.ts";
import { attempt, type Candidate, depthOf, isSurelyBot, mainsOf } from "./candidate.ts";
import { prepareExecutable } from "./executable.ts";
import { headOf, statOf } from "./files.ts";
import { isExecutable } from "./interpreters.ts";
import { prepareJava } from "./java-file.ts";
import { prepareModule } from "./module-file.ts";
import { isCode, isHidden, listFiles, mayImport, ownLimits } from "./own-files.ts";
import type { Origin, Prepared } from "./prepared.ts";
import { type PythonChoice, preparePython } from "./python-file.ts";

/** How many folders deep a bot may lie, and how many archives. */
const deepest = 3;

/** By its name, a draft, a test, settings or declarations. */
export const isPassedOver = (name: string): boolean => /^_|\.(d|test|spec|config)\.[cm]?[jt]s$/.test(name);

/** The file itself, or the code in a folder or an archive, nearest first. `path` is absolute. */
export async function findCandidates(
  path: string,
  origin: Origin,
  settings: BotSettings,
  choice: PythonChoice = {},
  archivesOpened = 0,
): Promise<Candidate[]> {
  const found = await attempt(async () => {
    if (statOf(path, constants.R_OK)?.isDirectory())
      return candidatesInFolder({ ...origin, kind: "folder", root: path }, settings, archivesOpened);
    if (!statOf(path, constants.R_OK)?.isFile()) throw new NotABot("unreadable");
    if (!isArchive(path) || archivesOpened === deepest) return prepareFile(path, origin, settings, choice);
    const root = settings.workspace.newFolder();
    await unpackArchive(path, root);
    return candidatesInFolder({ ...origin, kind: "folder", root }, settings, archivesOpened + 1);
  });
  return Array.isArray(found) ? found : [{ file: "", origin, bot: found }];
}

async function candidatesInFolder(origin: Origin, settings: BotSettings, archivesOpened: number): Promise<Candidate[]> {
  const listed = listFiles(origin.root, {});
  if (!listed) throw new Unplayable("tooLarge", ownLimits);
  const isLookedAt = (name: string, depth: number) => depth <= deepest && !isHidden(name) && !isPassedOver(name);
  const files = listed
    .map((path) => ({ path, file: relative(origin.root, path).replaceAll(sep, "/") }))
    .filter(({ file }) => file.split("/").every(isLookedAt));
  const mains = mainsOf(files);

  const candidates: Candidate[] = [];
  async function add({ path, file }: (typeof files)[number]): Promise<void> {
    settings.stop.throwIfAborted();
    for (const inner of await findCandidates(path, origin, settings, {}, archivesOpened)) {
      const candidate = { ...inner, file: posix.join(file, inner.file) };
      if (isCode(candidate.file) || isArchive(file) || !(inner.bot instanceof NotABot)) candidates.push(candidate);
    }
  }
  for (const entry of files.filter(({ file }) => !isArchive(file))) {
    const hasNearerBot = candidates.some((other) => isSurelyBot(other) && depthOf(other.file) < depthOf(entry.file));
    if (!hasNearerBot || mains.includes(entry)) await add(entry);
  }
  if (candidates.some(isSurelyBot)) return candidates;

  // Only one archive is opened, so that one entrant can't fill the disk with many.
  const archives = files.filter(({ file }) => isArchive(file));
  const [main] = mainsOf(archives);
  const names = archives.map(({ file }) => excerpt(file));
  if (!main && archives.length > 1) throw new Unplayable("severalBots", names);
  const archive = main ?? archives[0];
  if (archive) await add(archive);
  if (candidates.length > 0) return candidates;
  const found = listed.map((path) => basename(path)).filter((name) => !isHidden(name));
  throw new NotABot(
    "holdsNoBot",
    found.map((name) => excerpt(name, 40)),
  );
}

/** Throws Unplayable, with the cause, for a file that couldn't play. */
export async function prepareFile(path: string, origin: Origin, settings: BotSettings, choice: PythonChoice) {
  const bot = await prepareByKind(path, origin, settings, choice);
  const forbidden = bot.sources.slice(1).find((source) => !mayImport(origin, source));
  if (forbidden) throw new Unplayable("importsOutside", excerpt(relative(bot.folder, forbidden), 80));
  return bot;
}

async function prepareByKind(
  path: string,
  origin: Origin,
  settings: BotSettings,
  choice: PythonChoice,
): Promise<Prepared> {
  if (/\.(rar|7z)$/i.test(path)) throw new NotABot("packed");
  if (/\.(py|java|[jt]s)\.txt$/i.test(path)) throw new Unplayable("misnamed", excerpt(basename(path).slice(0, -4), 80));
  const head = headOf(path);
  const isScript = /[jt]s$/i.test(path) && head.toString().startsWith("#!") && isExecutable(path);
  if (!isCode(path) || isScript) return prepareExecutable(path, origin);
  if (head.length === 0) throw new NotABot("emptyFile");
  if (head.includes(0)) throw new Unplayable("notUtf8");
  if (/\.py$/i.test(path)) return preparePython({ path, ...choice }, origin, settings);
  if (/\.java$/i.test(path)) return prepareJava(path, origin, settings);
  if (/\.ipynb$/i.test(path)) return (await import("./notebook.ts")).prepareNotebook(path, origin, settings, choice);
  return prepareModule(path, origin, settings);
}
