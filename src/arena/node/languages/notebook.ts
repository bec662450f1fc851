// A Jupyter notebook plays by a file that its %%writefile cells write, or by its other cells, joined into one more file.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve } from "node:path";
import * as v from "valibot";
import { pathExcerpt } from "../../../engine/strings.ts";
import { type Note, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { isInside, slashedPath, statOf } from "../files/files.ts";
import { codeOf, readsInput } from "../files/own-files.ts";
import { fits, usualNames } from "../main-option.ts";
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

interface NotebookFile {
  readonly path: string;
  /** Its name in the notebook. */
  readonly file: string;
  readonly bot: Prepared | Unplayable;
}

/** Whether it is in a known style, or is broken. */
const isBot = ({ bot }: NotebookFile) => bot instanceof Unplayable || !bot.noStyle;

const mayBeBot = (one: NotebookFile) =>
  isBot(one) || usualNames.some((name) => fits(one.file, name)) || readsInput(one.path);

function imports({ path }: NotebookFile, { file }: NotebookFile): boolean {
  const found = codeOf(path).matchAll(/^[ \t]*(?:from|import) +([\w.]+)/gm);
  return [...found].some(([, module = ""]) => module.split(".").includes(posix.parse(file).name));
}

/** The file that `--main` names, else one with a usual name that isn't a bot's driver or helper, else the last bot. */
function chooseInNotebook(files: readonly NotebookFile[], main: string | undefined): NotebookFile {
  const bots = files.filter(isBot);
  const servesBot = (one: NotebookFile) => bots.some((bot) => imports(one, bot) || imports(bot, one));
  const named = files.find(({ file }) => main && fits(file, main));
  const usual = usualNames.flatMap((name) => files.filter(({ file }) => fits(file, name)));
  return (named ??
    usual.find(isBot) ??
    usual.find((one) => !servesBot(one)) ??
    bots.at(-1) ??
    files.at(-1)) as NotebookFile;
}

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
  const files: NotebookFile[] = [];
  for (const path of cellsFunction ? [...pythonFiles, cellsPath] : [cellsPath, ...pythonFiles]) {
    files.push({ path, file: slashedPath(unpacked, path), bot: await attempt(() => prepareOne(path)) });
  }
  const chosen = chooseInNotebook(files, source.main);
  const { file, bot } = chosen;
  const others = files.filter((other) => other !== chosen && mayBeBot(other)).map((other) => pathExcerpt(other.file));
  const notes: Note[] = others.length > 0 ? [["chosenFile", pathExcerpt(file), others]] : [];
  if (bot instanceof Unplayable) throw bot.within(file, notes);
  // Which of several files plays decides its matches, as much as what the files hold.
  const keySalt = bot.keySalt + (others.length > 0 ? ` ${file}` : "");
  return { ...bot, keySalt, notes: [...notes, ...(bot.notes ?? [])] };
}
