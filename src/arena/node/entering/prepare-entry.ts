// Gives an entry its files, finds the one that plays, and prepares it. It runs none of their code.
import { constants } from "node:fs";
import { basename, dirname, join } from "node:path";
import { getOrCreate } from "../../../engine/collections.ts";
import { pathExcerpt } from "../../../engine/strings.ts";
import { NotABot, type Note, Unplayable } from "../../entrant.ts";
import { isArchive } from "../files/archive.ts";
import { ancestorsOf, isFolder, isInside, realPathOf, statOf } from "../files/files.ts";
import { filesAt, listFiles } from "../files/own-files.ts";
import { prepareCommand, type ResolvedCommand, runsOriginals } from "../languages/executable.ts";
import { type ReadyBot, readyBot } from "../languages/program.ts";
import { fits, mainFor } from "../main-option.ts";
import { sandboxFor } from "../sandbox/sandbox.ts";
import { candidatesIn, prepareSource, sourceOf } from "./candidates.ts";
import { chooseFile, filesNamed } from "./choose-file.ts";
import { type Container, openContainers } from "./containers.ts";
import type { FileEntry } from "./entries.ts";
import type { Preparation } from "./preparation.ts";

/** Throws Unplayable if nothing in the entry can be its bot. */
export async function prepareEntry(entry: FileEntry, preparation: Preparation): Promise<ReadyBot> {
  const { path, command, origin } = entry;
  if (!command && !statOf(path, constants.R_OK)) throw new NotABot("unreadable");
  if (!command && (isFolder(path) || isArchive(path))) return prepareWork(entry, preparation);
  const main = mainFor(entry, preparation.settings);
  const isNamed = main !== undefined && fits(basename(path), main.name);
  const isCourseFile = origin.kind === "member" && !isNamed && preparation.isCopy(path, entry);
  if (isCourseFile) throw new NotABot("courseFiles", [pathExcerpt(basename(path))]);
  return prepareAlone(entry, preparation);
}

/** The files of a named bot's folder, less the other entrants. Undefined if they are past the limits. */
function listFolder(folder: string, { settings, except, listings }: Preparation): string[] | undefined {
  const isClass = except.has(realPathOf(folder));
  const options = { except, skipsHidden: true, followsLinksOut: !sandboxFor(settings) };
  return isClass ? [] : getOrCreate(listings, folder, () => listFiles(folder, options));
}

/** Prepares a single file or a command. It has its folder too, if it is the user's own. */
async function prepareAlone(entry: FileEntry, preparation: Preparation): Promise<ReadyBot> {
  const { path, folder, command, origin } = entry;
  const { settings } = preparation;
  const neighbours = origin.kind === "named" ? listFolder(folder, preparation) : [];
  const files = [...(neighbours ?? []), ...(command ? filesOfCommand(command, entry, preparation) : [path])];
  const source = sourceOf(entry, { root: folder, files }, path, preparation);
  const bot = command ? prepareCommand(command, source, settings) : await prepareSource(source, preparation);
  return readyBot(source, bot, settings, neighbours ? [] : [["largeFolder"]]);
}

/** The files that a command names, and those of the folders that it names and wouldn't have otherwise. */
function filesOfCommand({ paths }: ResolvedCommand, entry: FileEntry, { settings, except }: Preparation): string[] {
  const { folder, origin } = entry;
  const hasAlready = (path: string) => origin.kind === "named" && isInside(folder, path);
  const isNeeded = (path: string) => !isFolder(path) || !(runsOriginals(origin, settings) || hasAlready(path));
  return paths.filter(isNeeded).flatMap((path) => filesAt(path, except));
}

/** Prepares the file that plays for a folder or an archive. */
async function prepareWork(entry: FileEntry, preparation: Preparation): Promise<ReadyBot> {
  const { settings, adapter, except } = preparation;
  const opened = await openContainers(entry.path, except, settings.workspace);
  const candidates = await candidatesIn(opened, entry, preparation);
  const main = mainFor(entry, settings);
  if (adapter && candidates.length > 0 && !main?.isForOne && filesNamed(candidates, main).length === 0) {
    const { container, folder } = folderOfWork(opened.containers);
    return readyBot(sourceOf(entry, container, join(folder, "adapter"), preparation), adapter("."), settings);
  }

  const { chosen, isLoneBot, otherBots, otherSources } = chooseFile(candidates, main);
  const { file } = chosen;
  const notes: Note[] = otherBots.length > 0 ? [["chosenFile", pathExcerpt(file), otherBots]] : [];
  const prepared = await chosen.prepare();
  if (prepared instanceof Unplayable) throw prepared.within(file, notes);
  const ready = readyBot(prepared.source, prepared.bot, settings, notes);
  // Which file plays decides its matches, as much as what the files hold.
  const fingerprint = ready.fingerprint + (isLoneBot ? "" : file);
  return { ...ready, fingerprint, playedFile: file, otherSources };
}

/** The folder with the student's files, inside any folders and archives that hold nothing else. */
function folderOfWork(containers: readonly Container[]): { container: Container; folder: string } {
  const isWrapper = ({ visible }: Container) => visible.length === 1 && visible.every(isArchive);
  const container = containers.find((one) => !isWrapper(one)) as Container;
  const holdsAll = (folder: string) => container.visible.every((file) => isInside(folder, file));
  return { container, folder: ancestorsOf(dirname(container.visible[0] ?? "")).find(holdsAll) ?? container.root };
}
