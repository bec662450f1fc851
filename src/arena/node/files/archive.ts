// Unpacks one entrant's files. They must be plain files, inside its folder and within its limits.

import { hash } from "node:crypto";
import { chmodSync, mkdirSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { sum } from "../../../engine/collections.ts";
import { pathExcerpt } from "../../../engine/strings.ts";
import { NotABot, Unplayable } from "../../entrant.ts";
import { isMachineFault } from "../run-error.ts";
import { headOf } from "./files.ts";
import { isCode, isLeftByTools, ownLimits } from "./own-files.ts";
import type { PackedFile } from "./zip.ts";

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

export const isArchive = (path: string): boolean => isZip(path) || /\.(tar( \(\d+\))?(\.gz)?|tgz)$/i.test(path);

export const escapes = (path: string): boolean => /^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i.test(path);

function refuseIfUnsafe({ path, isLink }: Pick<PackedFile, "path" | "isLink">): void {
  if (isLink) throw new Unplayable("packedLink", pathExcerpt(path));
  if (escapes(path)) throw new Unplayable("packedOutside", pathExcerpt(path));
}

function refuseIfTooLarge(count: number, bytes: number): void {
  if (count > ownLimits.files || bytes > ownLimits.megabytes * 2 ** 20) throw new Unplayable("tooLarge", ownLimits);
}

/** Runs the action. If it fails, and the machine isn't at fault, the archive is taken to be damaged. */
export async function blamingArchive<Result>(action: () => Promise<Result>): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Unplayable || isMachineFault(error)) throw error;
    throw new Unplayable("damagedArchive");
  }
}

/** Leaves out folders' own entries, and what tools leave, such as a virtual environment other than `top` itself. */
export function withoutToolsFiles(files: readonly PackedFile[], top = ""): PackedFile[] {
  const environments = new Set(
    files.filter(({ path }) => path.endsWith("/pyvenv.cfg")).map(({ path }) => posix.dirname(path)),
  );
  environments.delete(top);
  const isPassedOver = (name: string, index: number, names: string[]) =>
    (isLeftByTools(name) && name !== "node_modules") || environments.has(names.slice(0, index + 1).join("/"));
  return files.filter(({ path }) => !path.endsWith("/") && !path.split("/", 20).some(isPassedOver));
}

/** In bytes. Linux and macOS take no longer name for a file or a folder. */
const longestName = 255;

/** A name that is too long for a disk keeps its end, after a hash that tells it from others. */
export function fittedPath(path: string): string {
  return path.replace(/[^/]+/g, (name) => {
    if (Buffer.byteLength(name) <= longestName) return name;
    return `${hash("sha256", name).slice(0, 8)}…${[...name].slice(-50).join("")}`;
  });
}

/** Writes nothing unless all of them are safe. */
export async function unpackFiles(files: readonly PackedFile[], folder: string): Promise<void> {
  for (const file of files) refuseIfUnsafe(file);
  refuseIfTooLarge(files.length, sum(files.map(({ size }) => size)));
  for (const { path, writeTo } of files) {
    const target = join(folder, fittedPath(path));
    mkdirSync(dirname(target), { recursive: true });
    await writeTo(target);
    // An upload, or a zip made on Windows, has lost the mark that lets a program run.
    const head = headOf(target).toString("latin1");
    if (!isCode(path) && (head.startsWith("#!") || head.startsWith("\x7fELF"))) chmodSync(target, 0o755);
  }
}

async function unpackTar(path: string, folder: string): Promise<void> {
  const { extract, list } = await import("tar");
  let count = 0;
  let bytes = 0;
  let refusal: unknown;
  function check({ path, type, size }: { path: string; type: string; size: number }): void {
    count++;
    bytes += size;
    try {
      refuseIfUnsafe({ path, isLink: !/^((Old|Contiguous)?File|Directory)$/.test(type) });
      refuseIfTooLarge(count, bytes);
    } catch (error) {
      // The decompressor would wrap it in an error of its own.
      refusal = error;
      throw error;
    }
  }
  // Our own limits bound the size, and a file of zeros packs to almost the 1,032 to 1 that gzip allows.
  const options = { file: path, sync: true, strict: true, maxReadSize: 2 ** 14, maxDecompressionRatio: 1100 } as const;
  try {
    list({ ...options, onReadEntry: check });
  } catch (error) {
    throw refusal ?? error;
  }
  if (count === 0) throw new NotABot("emptyFolder");
  function fitName(entry: { path: string }): void {
    entry.path = fittedPath(entry.path);
  }
  extract({ ...options, cwd: folder, preserveOwner: false, onReadEntry: fitName });
}

/** Unpacks a .zip or a .tar.gz into an empty folder. */
export function unpackArchive(path: string, folder: string): Promise<void> {
  return blamingArchive(async () => {
    if (!isZip(path)) return unpackTar(path, folder);
    const { withZip } = await import("./zip.ts");
    return withZip(path, (files) => unpackFiles(withoutToolsFiles(files), folder));
  });
}
