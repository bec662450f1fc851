// A bot works in a copy of its own folder, so that it reads what lies beside it and can change nothing there.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { type Note, Unplayable } from "../../core/arena/entrant.ts";
import { getOrCreate } from "../../core/collections.ts";
import { copyFiles, isInside, statOf } from "./files.ts";
import { isWindows, type Workspace } from "./workspace.ts";

/** The most that a bot's own files may come to. */
export const ownLimits = { files: 2000, megabytes: 500 };
/** The most that is copied of the other files in its folder, which may be someone's whole home. */
const otherLimits = { files: 500, megabytes: 20 };
const mostListed = 10_000;

/** The copy's name within a snapshot. Beside it is a link to the packages that Node would find from the original. */
export const copyName = "bot";

interface File {
  /** From the folder. */
  readonly path: string;
  readonly size: number;
}

export const isHidden = (name: string): boolean =>
  /^\.|^__(pycache__|MACOSX)$|^node_modules$|^(Thumbs\.db|desktop\.ini)$/.test(name);

/** The files under a folder, nearest first, without hidden folders and installed packages. */
function list(folder: string, outputs: ReadonlySet<string>): File[] {
  const files: File[] = [];
  const folders = new Map([[fs.realpathSync(folder), ""]]);
  for (const [real, inner] of folders) {
    if (files.length + folders.size > mostListed) break;
    if (inner && fs.existsSync(join(real, "pyvenv.cfg"))) continue;
    for (const name of fs.readdirSync(real).sort()) {
      const [path, found] = [join(inner, name), statOf(join(real, name), fs.constants.R_OK)];
      if (found?.isFile() && !outputs.has(join(folder, path))) files.push({ path, size: found.size });
      else if (found?.isDirectory() && !isHidden(name))
        getOrCreate(folders, fs.realpathSync(join(real, name)), () => path);
    }
  }
  return files;
}

/** Whether code spells out a file's name, its folder's, or its extension alone, as in `name + ".csv"`. */
function mentions(code: string): (path: string) => boolean {
  const quoted = new Set(code.match(/(?<=["'`/\\])[^"'`/\\\n]+(?=["'`/\\])/g));
  const extensions = new Set(code.match(/(?<=["'`}*]|%[sd])\.\w+(?=["'`])/g));
  const importsByName = /\b(import_module|__import__)\b/.test(code);
  return (path) =>
    path.split(sep).some((part) => quoted.has(part)) ||
    (importsByName && quoted.has(basename(path, ".py"))) ||
    (extname(path) !== "" && (code.includes(basename(path)) || extensions.has(extname(path))));
}

const browsesFiles = /\b(listdir|scandir|iterdir|r?glob|os\.walk|readdir(Sync)?|listFiles)\b/;

function within(files: readonly File[], limits: typeof ownLimits): File[] {
  let [count, bytes] = [0, 0];
  return files.filter(({ size }) => {
    const fits = count < limits.files && bytes + size <= limits.megabytes * 2 ** 20;
    if (fits) [count, bytes] = [count + 1, bytes + size];
    return fits;
  });
}

function packagesNear(folder: string): string | undefined {
  const packages = join(folder, "node_modules");
  if (fs.existsSync(packages)) return packages;
  return dirname(folder) === folder ? undefined : packagesNear(dirname(folder));
}

/** Where a bot's files are. */
export interface Origin {
  /** Absolute, as are the sources. */
  readonly folder: string;
  /** Its code, which may lie outside the folder. */
  readonly sources: readonly string[];
  /** Whether the folder holds nothing but this bot. */
  readonly isAlone?: boolean;
}

export interface Belongings {
  /** Paths from the folder, of all that is to be copied. */
  readonly copied: readonly string[];
  /** Absolute paths of the files that it plays by. */
  readonly own: readonly string[];
  readonly notes: Note[];
}

/** Takes snapshots of bots' folders as a tournament begins. Bots with the same files share one. */
export class Snapshots {
  readonly #workspace: Workspace;
  /** Absolute paths of the files that the command itself writes, which belong to no bot. */
  readonly outputs: ReadonlySet<string>;
  readonly #listings = new Map<string, File[]>();
  readonly #taken = new Map<string, string>();

  constructor(workspace: Workspace, outputs: readonly string[] = []) {
    this.#workspace = workspace;
    this.outputs = new Set(outputs.map((path) => resolve(path)));
  }

  /** A bot's own files are its code and what that mentions. Throws Unplayable if they are past their limits. */
  belongings({ folder, sources, isAlone }: Origin): Belongings {
    const listed = getOrCreate(this.#listings, folder, () => list(folder, this.outputs));
    const code = sources.map((source) => fs.readFileSync(source, "utf8")).join("\n");
    const isMentioned = mentions(code);
    const own = listed.filter(({ path }) => isAlone || isMentioned(path));
    if (within(own, ownLimits).length < own.length) throw new Unplayable("tooLarge", ownLimits);
    const others = listed.filter(({ path }) => !isAlone && !isMentioned(path) && !isHidden(basename(path)));
    const fitting = within(others, otherLimits);
    const browses = browsesFiles.test(code);
    const pathsOf = (files: readonly File[]) => files.map(({ path }) => path);
    const inside = sources.map((source) => relative(folder, source)).filter((path) => isInside(folder, path));
    return {
      copied: [...new Set([...inside, ...pathsOf(own), ...pathsOf(fitting)])].sort(),
      own: [...sources, ...pathsOf(browses ? [...own, ...fitting] : own).map((path) => join(folder, path))],
      notes: browses && fitting.length < others.length ? [["folderCut"]] : [],
    };
  }

  take(folder: string, copied: readonly string[]): string {
    return getOrCreate(this.#taken, [folder, ...copied].join("\0"), () => {
      const snapshot = this.#workspace.newFolder();
      copyFiles(folder, copied, join(snapshot, copyName));
      // Not every Windows drive takes a link.
      const packages = !isWindows && packagesNear(folder);
      if (packages) fs.symlinkSync(packages, join(snapshot, "node_modules"));
      return snapshot;
    });
  }
}

/** Goes by the files' paths from the folder and their contents, so that moving the folder doesn't change it. */
export function fingerprintOf(how: string, folder: string, files: readonly string[]): string {
  const digest = (content: string | Buffer) => createHash("sha256").update(content).digest("hex");
  const entries = [...new Set(files)].map(
    (file) => `${relative(folder, file).replaceAll(sep, "/")} ${digest(fs.readFileSync(file))}`,
  );
  return digest([how, ...entries.sort()].join("\n")).slice(0, 16);
}
