// A Jupyter notebook plays by a file that its %%writefile cells write, or by its other cells, joined into one more file.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import * as v from "valibot";
import { Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { type Candidate, chooseInNotebook, codeOf, notesOnChoice } from "../entering/choose-bot.ts";
import { isInside, slashedPath, statOf } from "../files/files.ts";
import { attempt } from "../run-error.ts";
import type { BotSource, Prepared } from "./prepared.ts";
import { preparePython } from "./python-file.ts";

const mostMegabytes = 50;
const cellsFile = "notebook-cells.py";

const cellText = v.pipe(
  v.union([v.string(), v.custom<string[]>(Array.isArray)]),
  v.transform((lines) => [lines].flat().join("")),
);
const notebookSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({ cells: v.array(v.object({ cell_type: v.string(), source: cellText })) }),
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

/** The file that `--main` names plays, else one with a usual name, else the cells' own `agent` or `player`, else the last file. */
export async function prepareNotebook(source: BotSource, settings: BotSettings): Promise<Prepared> {
  const unpacked = settings.workspace.newFolder();
  const { written, code } = unpack(codeCellsOf(source.path), unpacked);
  const cellsPath = join(unpacked, cellsFile);
  writeFileSync(cellsPath, code);
  const cellsFunction = /^def (agent|player)\(/m.exec(code)?.[1];
  const pythonFiles = written.filter((file) => file.endsWith(".py"));
  const besideNotebook = (file: string) => join(dirname(source.path), relative(unpacked, file));

  /** The notebook's files take its place among the bot's. */
  async function prepareOne(file: string): Promise<Prepared> {
    const isNotebook = file === cellsPath;
    const contents = new Map(source.contents);
    contents.delete(source.path);
    for (const own of isNotebook ? [...written, file] : written) contents.set(besideNotebook(own), own);
    const path = besideNotebook(file);
    const functionName = source.functionName ?? (isNotebook ? cellsFunction : undefined);
    const bot = await preparePython({ ...source, path, contents, functionName, isNotebook }, settings);
    return { ...bot, contents, folder: dirname(path) };
  }
  const candidates: Candidate<Prepared>[] = [];
  for (const file of cellsFunction ? [...pythonFiles, cellsPath] : [cellsPath, ...pythonFiles]) {
    const bot = await attempt(() => prepareOne(file));
    candidates.push({ file: slashedPath(unpacked, file), code: codeOf(file), bot });
  }
  const chosen = chooseInNotebook(candidates, settings.main);
  const { file, bot } = chosen;
  if (bot instanceof Unplayable) throw bot.within(file);
  return { ...bot, notes: [...notesOnChoice(chosen, candidates), ...(bot.notes ?? [])] };
}
