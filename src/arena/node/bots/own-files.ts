// Which files a bot has. See "A bot's files" in docs/arena/bots.md.
import { constants, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ancestorsOf, isInside, orUndefined, realPathOf, statOf } from "./files.ts";
import type { Origin } from "./prepared.ts";

/** The most that a bot's files may come to. */
export const ownLimits = { files: 2000, megabytes: 500 };
const mostFolders = 10_000;

export const isCode = (path: string): boolean => /\.(py|ipynb|java|[cm]?[jt]s)$/i.test(path);

/** What tools leave in a folder, which is never a bot's own. */
export const isLeftByTools = (name: string): boolean =>
  /^(\.git|\.venv|\.ipynb_checkpoints|node_modules|__pycache__|__MACOSX)$/.test(name);

export const isHidden = (name: string): boolean => isLeftByTools(name) || /^\.|^(Thumbs\.db|desktop\.ini)$/.test(name);

export const isVirtualEnvironment = (folder: string): boolean => existsSync(join(folder, "pyvenv.cfg"));

interface ListingOptions {
  readonly skipsHidden?: boolean;
  /** The real paths of files and folders to pass over. */
  readonly except?: ReadonlySet<string>;
  /** Whether links that lead out of the folder are followed. */
  readonly followsLinksOut?: boolean;
}

/** The readable files under a folder, nearest first. Undefined if they are past `ownLimits`. */
export function listFiles(
  root: string,
  { skipsHidden, except, followsLinksOut }: ListingOptions,
): string[] | undefined {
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

/** Whether a bot may import this file: one in its own folder or its packages, or any code in its class. */
export function mayImport(origin: Origin, path: string): boolean {
  const { kind, root, classFolder, isUnconfined = false } = origin;
  const real = realPathOf(path);
  const holdsIt = (folder: string) => isInside(realPathOf(folder), real);
  const isHelper = classFolder !== undefined && holdsIt(classFolder) && isCode(real);
  return isUnconfined || isHelper || (kind !== "loose" && holdsIt(root)) || packageFolders(root, origin).some(holdsIt);
}

/** The real paths of the `node_modules` folders that Node would search, nearest first. In a class, links don't count. */
export function packageFolders(folder: string, { classFolder }: Origin): string[] {
  const found = ancestorsOf(realPathOf(folder))
    .map((ancestor) => join(ancestor, "node_modules"))
    .filter((packages) => statOf(packages)?.isDirectory());
  return classFolder ? found.filter((packages) => realPathOf(packages) === packages) : found.map(realPathOf);
}
