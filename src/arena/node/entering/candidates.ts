// Gives each entry its files, and prepares those of them that may be the bot. It runs none of their code.
import { constants } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { getOrCreate } from "../../../engine/collections.ts";
import { excerpt } from "../../../engine/strings.ts";
import { isHandedIn, NotABot } from "../../entrant.ts";
import { isArchive } from "../files/archive.ts";
import { ancestorsOf, isFolder, isInside, realPathOf, slashedPath, statOf } from "../files/files.ts";
import { filesAt, isCode, isDraft, listFiles, packageFolders } from "../files/own-files.ts";
import { type Command, prepareCommand, runsOriginals } from "../languages/executable.ts";
import { prepareFile } from "../languages/prepare-file.ts";
import type { BotSource, Prepared } from "../languages/prepared.ts";
import { makeProgram, type ReadyBot } from "../languages/program.ts";
import { attempt } from "../run-error.ts";
import { sandboxFor } from "../sandbox/sandbox.ts";
import { type Candidate, codeOf, hasName, isSurelyBot } from "./choose-bot.ts";
import { type Container, openContainers } from "./containers.ts";
import type { FileEntry } from "./entries.ts";
import type { Preparation } from "./preparation.ts";

type OwnFiles = Pick<Container, "root" | "files">;

/** How many folders deep a bot may lie, unless `--main` names it. */
const deepest = 3;

/** Throws Unplayable if nothing in the entry could be a bot. */
export async function findCandidates(entry: FileEntry, preparation: Preparation): Promise<Candidate[]> {
  const { path, command } = entry;
  if (!command && !statOf(path, constants.R_OK)) throw new NotABot("unreadable");
  if (!command && (isFolder(path) || isArchive(path))) return candidatesInContainers(entry, path, preparation);
  return [{ file: "", bot: await prepareAlone(entry, preparation) }];
}

/** The files of a named bot's folder, less the other entrants. Undefined if they are past the limits. */
function listFolder(folder: string, { settings, except, listings }: Preparation): string[] | undefined {
  const isClass = except.has(realPathOf(folder));
  const options = { except, skipsHidden: true, followsLinksOut: !sandboxFor(settings) };
  return isClass ? [] : getOrCreate(listings, folder, () => listFiles(folder, options));
}

/** Prepares a single file or a command. It has its folder too, unless it was handed in. */
async function prepareAlone(entry: FileEntry, preparation: Preparation): Promise<ReadyBot> {
  const { path, folder, command, origin } = entry;
  const neighbours = origin.kind === "named" ? listFolder(folder, preparation) : [];
  const files = [...(neighbours ?? []), ...(command ? filesOfCommand(command, entry, preparation) : [path])];
  const source = sourceOf(entry, { root: folder, files }, path, preparation);
  const bot = await prepare(source, preparation, command);
  return neighbours ? bot : { ...bot, notes: [...(bot.notes ?? []), ["largeFolder"]] };
}

/** The files that a command names, and those of the folders that it names and wouldn't have otherwise. */
function filesOfCommand({ paths }: Command, entry: FileEntry, { settings, except }: Preparation): string[] {
  const { folder, origin } = entry;
  const hasAlready = (path: string) => origin.kind === "named" && isInside(folder, path);
  const isNeeded = (path: string) => !isFolder(path) || !(runsOriginals(origin, settings) || hasAlready(path));
  return paths.filter(isNeeded).flatMap((path) => filesAt(path, except));
}

/** The file at `path`, with its own files and then, beside it, those of `--with`. */
function sourceOf(entry: FileEntry, own: OwnFiles, path: string, { shared }: Preparation): BotSource {
  const { origin, python } = entry;
  const contents = new Map([...shared].map(([name, file]) => [join(dirname(path), name), file]));
  for (const file of own.files) contents.set(file, file);
  const packages = packageFolders(dirname(path), { followsLinks: !isHandedIn(origin) });
  return { path, root: own.root, contents, packages, origin, ...python };
}

async function prepare(source: BotSource, preparation: Preparation, command?: Command): Promise<ReadyBot> {
  const { settings, adapter, hidden } = preparation;
  settings.stop.throwIfAborted();
  let bot: Prepared;
  if (command) bot = prepareCommand(command, source, settings);
  else if (adapter) bot = adapter(`./${basename(source.path)}`);
  else bot = await prepareFile(source, settings);
  return makeProgram(source, bot, hidden, settings);
}

/** Whether a student's file has the name of one that `--with` gives, and so isn't taken for their bot. */
export function isCourseFile(file: string, preparation: Preparation): boolean {
  const isShared = [...preparation.shared.keys()].some((name) => basename(name) === basename(file));
  return isShared && !hasName(file, preparation.settings.main);
}

async function candidatesInContainers(entry: FileEntry, path: string, preparation: Preparation): Promise<Candidate[]> {
  const { containers, unopened } = await openContainers(path, preparation.except, preparation.settings.workspace);
  const candidates: Candidate[] = [];
  const fileNames: string[] = [];
  for (const container of containers) {
    for (const path of container.visible.filter((file) => !isArchive(file))) {
      const folders = slashedPath(container.root, path).split("/");
      const file = posix.join(container.name, ...folders);
      fileNames.push(excerpt(basename(path)));
      const isUsuallySeen = folders.length <= deepest + 1 && !folders.some(isDraft) && !isCourseFile(file, preparation);
      const isSeen = hasName(file, preparation.settings.main) || (isUsuallySeen && !preparation.adapter);
      if (!isSeen) continue;
      const bot = await attempt(() => prepare(sourceOf(entry, container, path, preparation), preparation));
      if (isCode(file) || isSurelyBot({ bot }))
        candidates.push({ file, archives: container.archives, code: codeOf(path), bot });
    }
  }
  if (preparation.adapter && candidates.length === 0 && fileNames.length > 0) {
    const { container, folder } = folderOfWork(containers);
    const source = sourceOf(entry, container, join(folder, "adapter"), preparation);
    return [{ file: "", bot: makeProgram(source, preparation.adapter("."), preparation.hidden, preparation.settings) }];
  }
  if (candidates.length + unopened.length === 0) throw new NotABot("holdsNoBot", fileNames);
  return [...candidates, ...unopened];
}

/** The folder with the student's files, inside any folders and archives that hold nothing else. */
function folderOfWork(containers: readonly Container[]): { container: Container; folder: string } {
  const isWrapper = ({ visible }: Container) => visible.length === 1 && visible.every(isArchive);
  const container = containers.find((one) => !isWrapper(one)) as Container;
  const holdsAll = (folder: string) => container.visible.every((file) => isInside(folder, file));
  return { container, folder: ancestorsOf(dirname(container.visible[0] ?? "")).find(holdsAll) ?? container.root };
}
