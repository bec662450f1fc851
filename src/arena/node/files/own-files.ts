// Which files a bot has. See "A bot's files" in docs/arena/bots.md.
import { constants, existsSync, readdirSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { pathExcerpt } from "../../../engine/strings.ts";
import { Unplayable } from "../../entrant.ts";
import { ancestorsOf, headOf, isFolder, isInside, orUndefined, realPathOf, statOf } from "./files.ts";

/** The most that a bot's files may come to. */
export const ownLimits = { files: 2000, megabytes: 500 };
const mostFolders = 10_000;

export const isCode = (path: string): boolean => /\.(py|ipynb|java|[cm]?[jt]s)$/i.test(path);

/** Source code that we neither load nor compile. */
export const isOtherSource = (path: string): boolean =>
  /\.(c|cc|cpp|cs|go|hs|kt|lua|php|pl|r|rb|rs|scala|sh|swift)$/i.test(path);

/** Enough of a file to tell what it imports, and whether it reads standard input. */
export const codeOf = (path: string): string => headOf(path, 2 ** 16).toString();

export const readsInput = (path: string): boolean => /\bstdin\b|\binput\(\)/.test(codeOf(path));

/** What tools leave in a folder, which is never a bot's own. */
export const isLeftByTools = (name: string): boolean =>
  /^(\.git|\.venv|\.ipynb_checkpoints|node_modules|__pycache__|__MACOSX)$/.test(name);

export const isHidden = (name: string): boolean => isLeftByTools(name) || /^\.|^(Thumbs\.db|desktop\.ini)$/.test(name);

/** Whether the name marks a draft, a test, settings or type declarations. */
export const isDraft = (name: string): boolean => /^_|\.(d|test|spec|config)\.[cm]?[jt]s$/.test(name);

/** The file by which we know a folder of feedback that we wrote. */
export const feedbackManifest = ".rps-feedback";

const isVirtualEnvironment = (folder: string): boolean => existsSync(join(folder, "pyvenv.cfg"));

/** All the files of one bot. Paths are absolute. */
export interface BotFiles {
  /** The top of the bot's own folder. */
  readonly root: string;
  /** Each key is a file's path as the bot sees it. Its value is the file on disk that has the contents. */
  readonly contents: ReadonlyMap<string, string>;
}

interface ListingOptions {
  readonly skipsHidden?: boolean;
  /** The real paths of files and folders to leave out. */
  readonly except?: ReadonlySet<string>;
  /** Whether links that lead out of the folder are followed. */
  readonly followsLinksOut?: boolean;
}

/** The readable files under a folder, nearest first. Undefined if they are past `ownLimits`. */
export function listFiles(root: string, options: ListingOptions = {}): string[] | undefined {
  const { skipsHidden, except, followsLinksOut } = options;
  const realRoot = realPathOf(root);
  const files: string[] = [];
  const folders = [root];
  let bytes = 0;
  for (const folder of folders) {
    for (const name of orUndefined(() => readdirSync(folder).sort()) ?? []) {
      if (skipsHidden ? isHidden(name) : isLeftByTools(name)) continue;
      const path = join(folder, name);
      const real = realPathOf(path);
      if (except?.has(real) || !(followsLinksOut || isInside(realRoot, real))) continue;
      const found = statOf(path, constants.R_OK);
      if (found?.isFile()) {
        files.push(path);
        bytes += found.size;
      } else if (found?.isDirectory() && !isVirtualEnvironment(path)) {
        const isLoop = isInside(real, realPathOf(folder));
        if (!isLoop) folders.push(path);
      }
      const isTooLarge = files.length > ownLimits.files || bytes > ownLimits.megabytes * 2 ** 20;
      if (isTooLarge || folders.length > mostFolders) return undefined;
    }
  }
  return files;
}

/** The file, or the folder's files less hidden ones. Throws Unplayable if it is missing or past the limits. */
export function filesAt(path: string, except?: ReadonlySet<string>): string[] {
  if (!statOf(path)) throw new Unplayable("noFile", pathExcerpt(path, 200));
  const files = isFolder(path) ? listFiles(resolve(path), { skipsHidden: true, except }) : [resolve(path)];
  if (!files) throw new Unplayable("tooLarge", ownLimits).within(path);
  return files;
}

/** The files that `--with` gives, each by its path from a bot's working folder. */
export function sharedFiles(paths: readonly string[]): Map<string, string> {
  const entries = paths.flatMap((path) => {
    const nameOf = (file: string) => (isFolder(path) ? relative(path, file) : basename(file));
    return filesAt(path).map((file) => [nameOf(file), file] as const);
  });
  return new Map(entries);
}

/** The real paths of the `node_modules` folders that Node would search from this folder, nearest first. */
export function packageFolders(folder: string, { followsLinks }: { followsLinks: boolean }): string[] {
  const found = ancestorsOf(realPathOf(folder))
    .map((ancestor) => join(ancestor, "node_modules"))
    .filter(isFolder);
  return followsLinks ? found.map(realPathOf) : found.filter((packages) => realPathOf(packages) === packages);
}
