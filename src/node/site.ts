// The built pages, as the server serves them and as they are exported.

import { hash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "./replace-file.ts";

const built = (...path: string[]) => join(import.meta.dirname, ...path);

export const readReportPage = (): string => readFileSync(built("report.html"), "utf8");

export const readTablePage = (): string => readFileSync(built("table.html"), "utf8");

/** What a chat shows beside a link to any of the pages. */
export const readPicture = (): Buffer => readFileSync(built("solo", "icon.png"));

/** The files of the game against the computer, by name. They work at any path. */
export const readSoloSite = (): Map<string, Buffer> =>
  new Map(readdirSync(built("solo")).map((name) => [name, readFileSync(built("solo", name))]));

/** Holds the hash of each file that an export wrote, which is how the next one knows its own. */
const receiptName = ".rps-export";

/** Writes the game into a folder. If that would replace anything else, it writes nothing, and gives their paths. */
export async function exportSite(folder: string): Promise<string[]> {
  const files = readSoloSite();
  const hashOf = (bytes: Buffer) => hash("sha256", bytes);
  const receipt = join(folder, receiptName);
  const written = existsSync(receipt) ? readFileSync(receipt, "utf8").split("\n").filter(Boolean) : [];
  const ourHashes = new Set([...written, ...[...files.values()].map(hashOf)]);

  function isNotOurs(path: string): boolean {
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (!found?.isFile()) return found !== undefined;
    if (path === receipt) return !written.every((line) => /^[0-9a-f]{64}$/.test(line));
    return !ourHashes.has(hashOf(readFileSync(path)));
  }

  const inTheWay = [...files.keys(), receiptName].map((name) => join(folder, name)).filter(isNotOurs);
  if (inTheWay.length > 0) return inTheWay;
  mkdirSync(folder, { recursive: true });
  // The receipt comes first, and keeps the old hashes, so that an export that is cut short can be run again.
  await replaceFile(receipt, `${[...ourHashes].join("\n")}\n`);
  for (const [name, bytes] of files) await replaceFile(join(folder, name), bytes);
  return [];
}
