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

const writesFile = /^(?:\s*#.*\n)*\s*%%(?:write)?file +(-a +|--append +)?["']?([^"'\r\n]*[^"'\s]).*\r?\n/;

function cellsOf(path: string): string[] {
  const notebook = v.safeParse(notebookSchema, new TextDecoder().decode(readFileSync(path)));
  if (!notebook.success) throw new Unplayable("damaged", "JSON");
  return notebook.output.cells.filter((cell) => cell.cell_type === "code").map(({ source }) => source);
}

/** Its Python cells, up to the last that defines something. What follows tries the bot out. */
function plainCode(cells: readonly string[]): string {
  const python = cells.filter((cell) => !writesFile.test(cell) && !/^\s*%%(?!time|capture)/.test(cell));
  return python
    .slice(0, python.findLastIndex((cell) => /^(def |class |(agent|player)\s*=)|^\s*output\s*=/m.test(cell)) + 1)
    .join("\n");
}

/**
 * Writes a notebook's files, and its plain cells as one more, among copies of the files beside it. Gives the Python ones,
 * the likeliest to be the bot last.
 */
export function unpackNotebook(
  path: string,
  { workspace, snapshots }: Setting,
): { path: string; functionName?: string }[] {
  const folder = workspace.newFolder();
  const cells = cellsOf(path);
  const files = new Map<string, string>();
  for (const cell of cells) {
    const [heading, appends, name] = writesFile.exec(cell) ?? [];
    if (!heading || !name) continue;
    const place = resolve(folder, isInside(folder, name) ? name : basename(name));
    files.set(place, `${(appends && files.get(place)) ?? ""}${cell.slice(heading.length)}\n`);
  }
  const written = [...files.keys()].filter((file) => file.endsWith(".py")).map((path) => ({ path }));
  const code = plainCode(cells);
  const plain = { path: join(folder, "notebook-cells.py"), functionName: /^def (agent|player)\(/m.exec(code)?.[1] };
  files.set(plain.path, code);

  const { copied } = snapshots.belongings({ folder: dirname(path), sources: [path] });
  copyFiles(
    dirname(path),
    copied.filter((file) => !files.has(join(folder, file))),
    folder,
  );
  for (const [place, text] of files) {
    mkdirSync(dirname(place), { recursive: true });
    writeFileSync(place, text);
  }
  return plain.functionName ? [...written, plain] : [plain, ...written];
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
