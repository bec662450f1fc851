// Opens a class: a folder, a zip, or a download from Canvas or Moodle. See "A class" in docs/arena/tournaments.md.
import { readdirSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { getOrCreate, sum } from "../../engine/collections.ts";
import { NotABot, type Student, Unplayable } from "../entrant.ts";
import { blamingArchive, escapes, isZip, unpackFiles, withoutToolsFiles } from "./bots/archive.ts";
import type { BotSettings } from "./bots/bot-settings.ts";
import { isFolder, isInside, realPathOf, slashedPath, statOf } from "./bots/files.ts";
import { isDraft, isHidden, isVirtualEnvironment, listFiles, ownLimits } from "./bots/own-files.ts";
import { attempt } from "./bots/run-error.ts";
import type { PackedFile } from "./bots/zip.ts";
import { byStudent, isDownload } from "./downloads.ts";

const mostGigabytes = 10;

export interface Member {
  /** Its name within the class. */
  readonly member: string;
  /** Absolute. For a zip or a download, it is in the workspace. */
  readonly path: string;
  readonly student?: Student;
  /** Why it can't play, if that is known already. */
  readonly refusal?: Unplayable;
}

interface OpenClass {
  /** What its members' full names start with. */
  readonly name: string;
  readonly members: readonly Member[];
}

export const isClass = (name: string): boolean => (statOf(name)?.isFile() ? isZip(name) : isFolder(name));

const refusalOfDraft = (member: string) => (isDraft(member) ? new NotABot("draft") : undefined);

/** `except` is the real paths of what is no member, such as the command's outputs. Throws Unplayable for a zip that won't open. */
export async function openClass(name: string, except: ReadonlySet<string>, settings: BotSettings): Promise<OpenClass> {
  if (statOf(name)?.isFile()) {
    const { withZip } = await import("./bots/zip.ts");
    return blamingArchive(() => withZip(name, (files) => unpackClass(name, unwrapped(files), settings)));
  }
  const prefix = name.replace(/[\\/]+$/, "");
  const all = readdirSync(name)
    .filter((entry) => !isHidden(entry))
    .map((entry) => join(name, entry))
    .filter((path) => !except.has(realPathOf(path)))
    .sort();
  if (isDownload(all.map((path) => basename(path) + (isFolder(path) ? "/" : "")))) {
    const files = all.flatMap((path) => packedFilesAt(resolve(name), resolve(path)));
    return unpackClass(prefix, files, settings);
  }
  const entries = all.filter((path) => !isVirtualEnvironment(path));
  const [only = ""] = entries;
  const isWrapper =
    entries.length === 1 && isFolder(only) && realPathOf(only) === join(realPathOf(name), basename(only));
  if (isWrapper) return openClass(`${prefix}/${basename(only)}`, except, settings);
  const members = entries.map((path) => {
    const leadsToClass = isInside(realPathOf(path), realPathOf(name));
    const refusal = leadsToClass ? new NotABot("unreadable") : refusalOfDraft(basename(path));
    return { member: basename(path), path: resolve(path), refusal };
  });
  return { name: prefix, members };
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
const topsOf = (files: readonly PackedFile[]) =>
  [...new Set(files.map(topOf))].filter((top) => !isHidden(top.replace(/\/$/, "")) && !escapes(top));

/** A zip that holds only one folder is that folder. */
function unwrapped(files: readonly PackedFile[]): readonly PackedFile[] {
  const tops = topsOf(files);
  const [top = ""] = tops;
  if (tops.length !== 1 || !top.endsWith("/") || isDownload(tops)) return files;
  const inside = (file: PackedFile) =>
    file.path.startsWith(top) ? { ...file, path: file.path.slice(top.length) } : file;
  return unwrapped(files.filter(({ path }) => path !== top).map(inside));
}

/** Unpacks each member by itself, so that a bad one costs no other. */
async function unpackClass(name: string, files: readonly PackedFile[], settings: BotSettings): Promise<OpenClass> {
  const filesByMember = new Map<string, (PackedFile & Pick<Member, "student">)[]>();
  const hasStudents = isDownload(topsOf(files));
  for (const file of hasStudents ? byStudent(files) : files) {
    const member = escapes(topOf(file)) ? file.path : topOf(file).replace(/\/$/, "");
    // Names that were read wrongly could merge two students, or give one another's mark.
    if (file.isNameGuessed && /\P{ASCII}/u.test(member)) throw new Unplayable("codePage");
    if (escapes(member) || !isHidden(member)) getOrCreate(filesByMember, member, () => []).push(file);
  }
  for (const [member, own] of filesByMember) {
    const isEnvironment = !hasStudents && own.some(({ path }) => path === `${member}/pyvenv.cfg`);
    if (isEnvironment || member === "/") filesByMember.delete(member);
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
    members.push({ member, path: join(folder, member), student, refusal: failure ?? refusalOfDraft(member) });
  }
  return { name, members };
}
