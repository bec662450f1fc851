import * as fs from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";

/** Undefined if the action fails, as it does when a file or a process has just gone away. */
export function orUndefined<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Undefined for what is missing, a broken link, or not open to that kind of `access`. */
export function statOf(path: string, access = fs.constants.F_OK): fs.Stats | undefined {
  return orUndefined(() => {
    fs.accessSync(path, access);
    return fs.statSync(path);
  });
}

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() === true;

/** The path from a folder, with "/" between its parts on every system. */
export const slashedPath = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/");

/** Absolute, and with links followed if the path exists. */
export const realPathOf = (path: string): string => orUndefined(() => fs.realpathSync(path)) ?? resolve(path);

export const isSameFile = (path: string, other: string | undefined): boolean =>
  other !== undefined && realPathOf(path) === realPathOf(other);

/** A file's first bytes. */
export function headOf(path: string, length = 256): Buffer {
  const head = Buffer.alloc(length);
  const file = fs.openSync(path, "r");
  try {
    return head.subarray(0, fs.readSync(file, head));
  } finally {
    fs.closeSync(file);
  }
}

/** Whether a path, taken from the folder, is that folder or lies within it. */
export const isInside = (folder: string, path: string): boolean =>
  join(resolve(folder, path), sep).startsWith(join(resolve(folder), sep));

/** An absolute folder and those above it, nearest first. */
export const ancestorsOf = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];

/** Leaves out anything but plain files and folders, so it follows no link. */
export function copyFolder(from: string, to: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) copyFolder(join(from, entry.name), join(to, entry.name));
    else if (entry.isFile())
      fs.copyFileSync(join(from, entry.name), join(to, entry.name), fs.constants.COPYFILE_FICLONE);
  }
}

/** Removes even what a bot made read-only. */
export function remove(path: string): void {
  if (fs.lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    fs.chmodSync(path, 0o700);
    for (const name of fs.readdirSync(path)) remove(join(path, name));
  }
  fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

/** Gives a function that tells whether anything in the folder has changed since now. Links and mounts aren't followed. */
export function watchFolder(folder: string): () => boolean {
  const { dev } = fs.statSync(folder);
  const changeTimes = new Map<string, number>();
  const paths = [`${folder}/.`];
  for (const path of paths) {
    const found = fs.lstatSync(path);
    if (found.dev !== dev) continue;
    changeTimes.set(path, found.ctimeMs);
    if (found.isDirectory()) paths.push(...fs.readdirSync(path).map((name) => join(path, name)));
  }
  // A file that is added or removed changes its folder's time.
  return () => [...changeTimes].some(([path, time]) => orUndefined(() => fs.lstatSync(path).ctimeMs) !== time);
}
