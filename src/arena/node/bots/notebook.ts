// A Jupyter notebook plays by a file that its %%writefile cells write, or by its other cells, joined into one more file.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import * as v from "valibot";
import { Unplayable } from "../../entrant.ts";
import type { BotSettings } from "./bot-settings.ts";
import { attempt, type Candidate, isSurelyBot, mainsOf } from "./candidate.ts";
import { isInside, statOf } from "./files.ts";
import type { Origin, Prepared } from "./prepared.ts";
import { type PythonChoice, preparePython } from "./python-file.ts";

const mostMegabytes = 50;
const cellsFile = "notebook-cells.py";

const source = v.pipe(
  v.union([v.string(), v.custom<string[]>(Array.isArray)]),
  v.transform((lines) => [lines].flat().join("")),
);
const notebookSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({ cells: v.array(v.object({ cell_type: v.string(), source })) }),
    v.object({ nbformat: v.pipe(v.number(), v.maxValue(3)) }),
  ]),
);

function codeCellsOf(path: string): string[] {
  if ((statOf(path)?.size ?? 0) > mostMegabytes * 2 ** 20) throw new Unplayable("largeNotebook", mostMegabytes);
  const text = new TextDecoder().decode(readFileSync(path));
  const notebook = v.safeParse(notebookSchema, text, { abortEarly: true });
  if (!notebook.success) throw new Unplayable("damaged", "JSON");
  if ("nbformat" in notebook.output) throw new Unplayable("oldNotebook", notebook.output.nbformat);
  return notebook.output.cells.filter((cell) => cell.cell_type === "code").map(({ source }) => source);
}

/** Writes the files of the %%writefile cells into the folder. Gives their paths, and the code of the Python cells. */
function unpack(cells: readonly string[], folder: string): { written: string[]; code: string } {
  const written = new Set<string>();
  const pythonCells: string[] = [];
  for (const cell of cells) {
    const lines = cell.split(/(?<=\n)/);
    const first = lines.findIndex((line) => !/^(#|$)/.test(line.trim()));
    const heading = lines[first]?.trim() ?? "";
    const [, appends, name] = /^%%(?:write)?file +(-a +|--append +)?["']?([^"']+)/.exec(heading) ?? [];
    if (name) {
      const path = resolve(folder, isInside(folder, name) ? name : basename(name));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, `${lines.slice(first + 1).join("")}\n`, { flag: appends ? "a" : "w" });
      written.add(path);
    } else if (!/^%%(?!time|capture)/.test(heading)) pythonCells.push(cell);
  }
  return { written: [...written], code: pythonCells.join("\n") };
}

/** Of several bots, one with a main name plays, else the cells' own `agent` or `player`, else the last file. */
export async function prepareNotebook(
  path: string,
  origin: Origin,
  settings: BotSettings,
  choice: PythonChoice,
): Promise<Prepared> {
  const unpacked = settings.workspace.newFolder();
  const { written, code } = unpack(codeCellsOf(path), unpacked);
  const cellsPath = join(unpacked, cellsFile);
  writeFileSync(cellsPath, code);
  const cellsFunction = /^def (agent|player)\(/m.exec(code)?.[1];
  const pythonFiles = written.filter((file) => file.endsWith(".py"));
  const placeOf = (file: string) => join(dirname(path), relative(unpacked, file));

  const candidates: Candidate[] = [];
  for (const file of cellsFunction ? [...pythonFiles, cellsPath] : [cellsPath, ...pythonFiles]) {
    const functionName = choice.functionName ?? (file === cellsPath ? cellsFunction : undefined);
    const python = { path: file, style: choice.style, functionName, notebookFolder: dirname(placeOf(file)) };
    const bot = await attempt(() => preparePython({ ...python, isCells: file === cellsPath }, origin, settings));
    candidates.push({ file: relative(unpacked, file), origin, bot });
  }
  const bots = candidates.filter(isSurelyBot);
  const { file, bot } = (mainsOf(bots)[0] ?? bots.at(-1) ?? candidates.at(-1)) as Candidate;
  if (bot instanceof Unplayable) throw bot.within(file);
  const own = file === cellsFile ? [...written, cellsPath] : written;
  return {
    ...bot,
    sources: [path, ...bot.sources.filter((source) => !isInside(unpacked, source))],
    written: new Map(own.map((file) => [placeOf(file), file])),
    notes: bots.length > 1 ? [["chosenFile", file]] : [],
  };
}
