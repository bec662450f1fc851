// Bots that come inside another file: a notebook, or an archive as Kaggle takes one.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { excerpt } from "../../core/language/text.ts";
import { copyFiles, isInside } from "./files.ts";
import { ownLimits } from "./own-folder.ts";
import type { Setting } from "./prepared.ts";

const lines = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((source) => [source].flat().join("")),
);
const notebookSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ cells: v.array(v.object({ cell_type: v.string(), source: lines })) }),
);

/** The files that its `%%writefile` cells write. With none, its code up to the last cell that defines something. */
function filesOfNotebook(path: string): Map<string, string> {
  const notebook = v.safeParse(notebookSchema, new TextDecoder().decode(readFileSync(path)));
  if (!notebook.success) throw new Unplayable("damaged", "JSON");
  const cells = notebook.output.cells.filter((cell) => cell.cell_type === "code").map(({ source }) => source);
  const files = new Map<string, string>();
  for (const cell of cells) {
    const [line, appends, name] =
      /^\s*%%(?:write)?file +(-a +|--append +)?["']?([^"'\r\n]*[^"'\s]).*\r?\n/.exec(cell) ?? [];
    if (line && name) files.set(name, `${(appends && files.get(name)) ?? ""}${cell.slice(line.length)}\n`);
  }
  if ([...files.keys()].some((name) => name.endsWith(".py"))) return files;
  const python = cells.filter((cell) => !/^\s*%%(?!time)/.test(cell));
  const end = python.findLastIndex((cell) => /^(def |class |agent\s*=)|^\s*output\s*=/m.test(cell)) + 1;
  return files.set(`${basename(path)}.py`, python.slice(0, end).join("\n"));
}

/** Writes a notebook's files among copies of those beside it. Gives the Python ones, in the order of their cells. */
export function unpackNotebook(path: string, { workspace, snapshots }: Setting): string[] {
  const files = filesOfNotebook(path);
  const folder = workspace.newFolder();
  const placeOf = (name: string) => resolve(folder, isInside(folder, name) ? name : basename(name));
  const written = new Set([...files.keys()].map(placeOf));
  const { copied } = snapshots.belongings({ folder: dirname(path), sources: [path] });
  copyFiles(
    dirname(path),
    copied.filter((file) => !written.has(join(folder, file))),
    folder,
  );
  for (const [name, text] of files) {
    mkdirSync(dirname(placeOf(name)), { recursive: true });
    writeFileSync(placeOf(name), text);
  }
  return [...written].filter((file) => file.endsWith(".py"));
}

/** Unpacks a .tar.gz into a new folder. It must hold only plain files and folders, inside that and within limits. */
export async function unpackArchive(path: string, { workspace }: Setting): Promise<string> {
  const { extract, list } = await import("tar");
  const folder = workspace.newFolder();
  let [count, bytes] = [0, 0];
  try {
    list({
      file: path,
      sync: true,
      strict: true,
      maxReadSize: 2 ** 14,
      onReadEntry({ path, type, size }) {
        if (!/^((Old|Contiguous)?File|Directory)$/.test(type) || !isInside(folder, `${path}/x`))
          throw new Unplayable("unsafeEntry", excerpt(path, 80));
        [count, bytes] = [count + 1, bytes + size];
        if (count > ownLimits.files || bytes > ownLimits.megabytes * 2 ** 20)
          throw new Unplayable("tooLarge", ownLimits);
      },
    });
    extract({ file: path, cwd: folder, sync: true, strict: true, preserveOwner: false });
  } catch (error) {
    throw error instanceof Unplayable ? error : new Unplayable("damaged", excerpt((error as Error).message, 80));
  }
  if (count === 0) throw new NotABot("emptyFolder");
  return folder;
}
