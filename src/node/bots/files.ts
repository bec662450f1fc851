import * as fs from "node:fs";
import { dirname, join, resolve, sep } from "node:path";

/** Every copied file has this date, in seconds, so that a write shows however soon it comes. */
const untouched = 1e9;

/** Undefined for what is missing, a broken link, or not open to that kind of `access`. */
export function statOf(path: string, access = fs.constants.F_OK): fs.Stats | undefined {
  try {
    fs.accessSync(path, access);
    return fs.statSync(path);
  } catch {
    return undefined;
  }
}

/** A file's first bytes. */
export function headOf(path: string): Buffer {
  const [file, head] = [fs.openSync(path, "r"), Buffer.alloc(256)];
  try {
    return head.subarray(0, fs.readSync(file, head));
  } finally {
    fs.closeSync(file);
  }
}

/** Whether a path, taken from the folder, stays in it. */
export const isInside = (folder: string, path: string): boolean =>
  resolve(folder, path).startsWith(join(resolve(folder), sep));

function copyFile(from: string, to: string): void {
  fs.mkdirSync(dirname(to), { recursive: true });
  fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
  fs.utimesSync(to, untouched, untouched);
}

export function copyFiles(from: string, paths: readonly string[], to: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const path of paths) copyFile(join(from, path), join(to, path));
}

/** Removes even what a bot made read-only. */
export function remove(path: string): void {
  if (fs.lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    fs.chmodSync(path, 0o700);
    for (const name of fs.readdirSync(path)) remove(join(path, name));
  }
  fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

/** Makes `copy` the same as `snapshot`, touching only what differs. It follows no link. */
export function restore(snapshot: string, copy: string): void {
  const [wanted, found] = [fs.lstatSync(snapshot), fs.lstatSync(copy, { throwIfNoEntry: false })];
  const isIntact =
    found?.mode === wanted.mode &&
    (wanted.isFile()
      ? found.size === wanted.size && found.mtimeMs === wanted.mtimeMs
      : wanted.isDirectory() || fs.readlinkSync(copy) === fs.readlinkSync(snapshot));
  if (found && !isIntact) remove(copy);
  if (wanted.isDirectory()) {
    if (!isIntact) fs.mkdirSync(copy, { mode: wanted.mode });
    const names = new Set(fs.readdirSync(snapshot));
    for (const name of fs.readdirSync(copy)) if (!names.has(name)) remove(join(copy, name));
    for (const name of names) restore(join(snapshot, name), join(copy, name));
  } else if (!isIntact) {
    if (wanted.isFile()) copyFile(snapshot, copy);
    else fs.symlinkSync(fs.readlinkSync(snapshot), copy);
  }
}
