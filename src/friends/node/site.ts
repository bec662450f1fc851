// The built pages, as the server serves them and as they are exported.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OutputFolder } from "../../ui/node/output-folder.ts";

const built = (...path: string[]) => join(import.meta.dirname, ...path);

export const readTablePage = (): string => readFileSync(built("table.html"), "utf8");

/** What a chat shows beside a link to any of the pages. */
export const readPicture = (): Buffer => readFileSync(built("solo", "icon.png"));

/** The files of the game against the computer, by name. They work at any path. */
export const readSoloSite = (): Map<string, Buffer> =>
  new Map(readdirSync(built("solo")).map((name) => [name, readFileSync(built("solo", name))]));

const manifestName = ".rps-export";

/** Writes the game into a folder. If that would replace anything else, it writes nothing, and gives their paths. */
export async function exportSite(folder: string): Promise<string[]> {
  const files = readSoloSite();
  const own = new OutputFolder(folder, manifestName);
  const inTheWay = [...files].flatMap(([name, content]) => (own.isInTheWay(name, content) ? name : []));
  if (!own.hasOwnManifest) inTheWay.push(manifestName);
  if (inTheWay.length === 0) for (const [name, content] of files) await own.write(name, content);
  return inTheWay.map((name) => join(folder, name));
}
