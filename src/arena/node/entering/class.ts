// Opens a class: a folder, a zip, or a download from Canvas or Moodle. See "A class" in docs/arena/tournaments.md.
import { existsSync, readdirSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { getOrCreate, sum } from "../../../engine/collections.ts";
import { NotABot, type Student, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { blamingArchive, escapes, fittedPath, isZip, unpackFiles, withoutToolsFiles } from "../files/archive.ts";
import { isFolder, isInside, realPathOf, slashedPath, statOf } from "../files/files.ts";
import { feedbackManifest, isCode, isDraft, isHidden, listFiles, ownLimits } from "../files/own-files.ts";
import type { PackedFile } from "../files/zip.ts";
import { isNamedLikeBot } from "../main-option.ts";
import { attempt } from "../run-error.ts";
import { byStudent, isDownload, type Ownership } from "./downloads.ts";

const mostGigabytes = 10;

interface Member {
  /** Its name within the class. */
  readonly member: string;
  /** Absolute. For a zip or a download, it is in the workspace. */
  readonly path: string;
  readonly student?: Student;
  readonly otherNames?: ReadonlyMap<string, string>;
  /** Why it can't play, if that is known already. */
  readonly refusal?: Unplayable;
}

interface OpenClass {
  /** What its members' full names start with. */
  readonly name: string;
  readonly members: readonly Member[];
}

export const isClass = (name: string): boolean => (statOf(name)?.isFile() ? isZip(name) : isFolder(name));

export const refusalOfDraft = (member: string) => (isDraft(member) ? new NotABot("draft") : undefined);

/** What a folder or a zip holds. Paths are from its top, and a folder's name ends with "/". */
interface Listing {
  namesIn(folder: string): string[];
  has(path: string): boolean;
}

/** Finds the class inside any folders that hold nothing else. Gives that folder, and the names in it. */
function unwrap(listing: Listing, settings: BotSettings, folder = ""): { folder: string; names: string[] } {
  function isOursOrTools(name: string): boolean {
    const isMarked = ["pyvenv.cfg", feedbackManifest].some((marker) => listing.has(join(folder, name, marker)));
    // A student may have made their own folder a virtual environment.
    return isMarked && !isDownload([name]) && !listing.namesIn(folder + name).some(isCode);
  }
  const names = listing.namesIn(folder).filter((name) => !isHidden(name.replace(/\/$/, "")) && !isOursOrTools(name));
  const [only = ""] = names;
  if (names.length !== 1 || !only.endsWith("/") || isDownload(names)) return { folder, names };
  const isStudent = listing.namesIn(folder + only).some((name) => isCode(name) && isNamedLikeBot(name, settings));
  return isStudent ? { folder, names } : unwrap(listing, settings, folder + only);
}

/** `except` is the real paths of what is no member, such as the command's outputs. Throws Unplayable for a zip that won't open. */
export async function openClass(name: string, except: ReadonlySet<string>, settings: BotSettings): Promise<OpenClass> {
  if (statOf(name)?.isFile()) {
    const { withZip } = await import("../files/zip.ts");
    return blamingArchive(() => withZip(name, (files) => unpackClass(name, classInZip(files, settings), settings)));
  }
  const namesIn = (folder: string) =>
    readdirSync(join(name, folder), { withFileTypes: true })
      .filter((entry) => !except.has(realPathOf(join(name, folder, entry.name))))
      .map((entry) => entry.name + (entry.isDirectory() ? "/" : ""));
  const { folder, names } = unwrap({ namesIn, has: (path) => existsSync(join(name, path)) }, settings);
  const className = `${name.replace(/[\\/]+$/, "")}/${folder}`.slice(0, -1);
  const top = resolve(name, folder);
  const paths = names.map((entry) => resolve(top, entry)).sort();
  if (isDownload(names)) {
    const files = paths.flatMap((path) => packedFilesAt(top, path));
    return unpackClass(className, files, settings);
  }
  const members = paths.map((path) => {
    const leadsToClass = isInside(realPathOf(path), realPathOf(top));
    const refusal = leadsToClass ? new NotABot("unreadable") : refusalOfDraft(basename(path));
    return { member: basename(path), path, refusal };
  });
  return { name: className, members };
}

/** The file, or the files in the folder, as a zip would list them. */
function packedFilesAt(top: string, entry: string): PackedFile[] {
  const pathOf = (path: string) => slashedPath(top, path);
  const asPacked = (path: string): PackedFile => ({
    path: pathOf(path),
    size: statOf(path)?.size ?? 0,
    writeTo: (target) => copyFile(path, target),
  });
  if (!isFolder(entry)) return statOf(entry)?.isFile() ? [asPacked(entry)] : [];
  const files = listFiles(entry);
  if (files) return [{ ...asPacked(entry), path: `${pathOf(entry)}/` }, ...files.map(asPacked)];
  const refuse = () => Promise.reject(new Unplayable("tooLarge", ownLimits));
  return [{ path: `${pathOf(entry)}/files`, size: 0, writeTo: refuse }];
}

/** A path's first part, with its "/" if it is a folder. */
const topOf = ({ path }: PackedFile) => /^\/?[^/]*\/?/.exec(path)?.[0] ?? "";
const topsOf = (files: readonly PackedFile[]) => [...new Set(files.map(topOf))].filter((top) => !escapes(top));

/** The files of the class, by their paths within it. Those that would land outside it stay, to be refused by name. */
function classInZip(files: readonly PackedFile[], settings: BotSettings): PackedFile[] {
  const filesIn = (folder: string) =>
    files
      .filter(({ path }) => path.startsWith(folder) && path !== folder)
      .map((file) => ({ ...file, path: file.path.slice(folder.length) }));
  const paths = new Set(files.map(({ path }) => join(path)));
  const { folder, names } = unwrap({ namesIn: (at) => topsOf(filesIn(at)), has: (path) => paths.has(path) }, settings);
  const outside = files.filter((file) => escapes(topOf(file)) && file.path !== "/");
  return [...filesIn(folder).filter((file) => names.includes(topOf(file))), ...outside];
}

/** Unpacks each member by itself, so that a bad one costs no other. */
async function unpackClass(name: string, files: readonly PackedFile[], settings: BotSettings): Promise<OpenClass> {
  const filesByMember = new Map<string, (PackedFile & Partial<Ownership>)[]>();
  for (const file of isDownload(topsOf(files)) ? byStudent(files) : files) {
    const member = escapes(topOf(file)) ? file.path : topOf(file).replace(/\/$/, "");
    // Names that were read wrongly could merge two students, or give one another's mark.
    if (file.isNameGuessed && /\P{ASCII}/u.test(member)) throw new Unplayable("codePage");
    getOrCreate(filesByMember, member, () => []).push(file);
  }
  const filesOf = (member: string) => withoutToolsFiles(filesByMember.get(member) ?? [], member);
  const names = [...filesByMember.keys()].sort();
  const sizes = names.map((member) => sum(filesOf(member).map(({ size }) => size)));
  const total = sum(sizes.filter((size) => size <= ownLimits.megabytes * 2 ** 20));
  if (total > mostGigabytes * 2 ** 30) throw new Unplayable("classTooLarge", mostGigabytes);

  const folder = settings.workspace.newFolder();
  const members: Member[] = [];
  for (const member of names) {
    settings.stop.throwIfAborted();
    const own = filesOf(member);
    const failure = await attempt(() => {
      if (own.length === 0) throw new NotABot("holdsNoBot", []);
      return blamingArchive(() => unpackFiles(own, folder));
    });
    const student = filesByMember.get(member)?.findLast((file) => file.student)?.student;
    const renamed = filesByMember.get(member)?.filter(({ otherName }) => otherName) ?? [];
    const otherNames = new Map(renamed.map(({ path, otherName = "" }) => [basename(path), otherName]));
    const path = join(folder, fittedPath(member));
    members.push({ member, path, student, otherNames, refusal: failure ?? refusalOfDraft(member) });
  }
  return { name, members };
}
