// Programs that speak the line protocol, named by their file or by a command.
import { existsSync } from "node:fs";
import { basename, delimiter, dirname, relative, resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { isBotName } from "../../../bots/catalogue.ts";
import { excerpt } from "../../../engine/strings.ts";
import { type CommandLine, NotABot, Unplayable } from "../../entrant.ts";
import { headOf, isInside, statOf } from "./files.ts";
import { findProgram, findPython, installationOf, isExecutable, type Python, pathFolders } from "./interpreters.ts";
import { listFiles, ownLimits } from "./own-files.ts";
import type { Origin, Prepared } from "./prepared.ts";
import { isWindows } from "./processes.ts";

/** The program that a script's "#!" line names, itself or through `env`. */
function interpreterOf(script: string): string | undefined {
  const head = statOf(script) ? headOf(script).toString() : "";
  return /^#!\s*(?:\S*\/env\s+(?:-S\s*)?(?=[^-=\s][^=\s]*\s))?(\S+)/.exec(head)?.[1];
}

/** What a program needs: these interpreters, and also Node and Python, which a script is likely to call. */
export function surroundingsOfProgram(programs: readonly (string | undefined)[], python: Python | undefined) {
  const installed = [process.execPath, ...programs].flatMap((name) => (name && findProgram(name)) || []);
  // A version manager's shim may be out of sight, so the interpreter that it stands for comes first.
  const pythonFolder = python && !pathFolders().includes(dirname(python.path)) ? [dirname(python.path)] : [];
  return {
    visiblePaths: [...installed.flatMap(installationOf), ...(python?.visiblePaths ?? [])],
    env: { ...python?.env, ...(!isWindows && { PATH: [...pythonFolder, ...pathFolders()].join(delimiter) }) },
  };
}

/** Goes by the file's first bytes, since some drives mark every file as executable. */
export async function prepareExecutable(path: string, { classFolder }: Origin): Promise<Prepared> {
  const head = headOf(path);
  const text = head.toString();
  const isScript = /^\ufeff?#!/.test(text);
  const isBinary = head.includes(0) && !/\.\w+$/.test(path.replace(/\.(exe|out|bin)$/i, ""));
  if (isWindows ? isScript : /\.(bat|cmd)$/i.test(path)) throw new NotABot("otherSystem");
  const isProgram = isScript || ((isWindows || isBinary) && isExecutable(path));
  const isSource = /\.(c|cc|cpp|cs|go|hs|kt|lua|php|pl|r|rb|rs|scala|sh|swift)$/i.test(path);
  if (!isProgram) throw new NotABot(isSource ? "otherLanguage" : "unknownKind");
  if (!isExecutable(path)) throw new Unplayable("notExecutable");
  if (/^(\ufeff#!|#![^\n]*\r)/.test(text)) throw new Unplayable("windowsScript");
  const interpreter = interpreterOf(path);
  if (interpreter && !findProgram(interpreter)) throw new Unplayable("noProgram", excerpt(interpreter, 200));
  // A student mustn't choose which folders the sandbox shows, so in a class only a program on the path counts.
  const shown = classFolder && interpreter ? basename(interpreter) : interpreter;
  return {
    style: "protocol",
    keySalt: "program",
    command: [`./${basename(path)}`],
    folder: dirname(path),
    sources: [path],
    ...surroundingsOfProgram([shown], await findPython(3, undefined)),
  };
}

/** Takes a command apart. Throws Unplayable if there is no such program. */
export async function readCommand(line: string) {
  const [name = "", ...words] = parseArgsStringToArgv(line);
  const program = findProgram(name);
  if (!program) throw new Unplayable("noProgram", excerpt(name, 200));
  const hasPath = /[/\\]/.test(name);
  const isPython = /^(python|pypy)[\d.]*$/.test(basename(name));
  const python = await findPython(3, isPython ? program : undefined);
  const isOwnProgram = hasPath && !isPython && !isInstalledProgram(program);
  const named = words.flatMap(pathsIn).filter((path) => !isInstalledProgram(path));
  // As in "env SPEED=2 .venv/bin/python bot.py".
  const laterPrograms = words.filter((word) => isInstalledProgram(findProgram(word) ?? ""));
  const interpreters = [isOwnProgram || isPython ? undefined : program, interpreterOf(program), ...laterPrograms];
  return {
    /** The files and folders that it names, other than interpreters. */
    paths: [...named.map((path) => resolve(path)), ...(isOwnProgram ? [program] : [])],
    keySalt: `${line} ${hasPath ? statOf(program)?.mtimeMs : ""}`,
    ...surroundingsOfProgram(interpreters, python),
    /** The command, with each of those paths moved to where the bot will find it. */
    commandWith(move: (path: string) => string): CommandLine {
      const moved = (path: string) => (isInstalledProgram(path) ? resolve(path) : move(resolve(path)));
      const start = isOwnProgram ? move(program) : (isPython && python?.path) || program;
      return [start, ...words.map((word) => pathsIn(word).map(moved).join(delimiter) || word)];
    },
  };
}

/** Its folder is that of the first file that it names, not counting an interpreter, or else the working folder. */
export async function prepareCommand(line: string, isSandboxed: boolean): Promise<Prepared> {
  const { paths, commandWith, ...rest } = await readCommand(line);
  const files = paths.filter((path) => statOf(path)?.isFile());
  const folder = files[0] ? dirname(files[0]) : process.cwd();
  const otherFolders = paths.filter((path) => statOf(path)?.isDirectory() && !isInside(folder, path));
  return {
    ...rest,
    style: "protocol",
    // It runs in a copy of its files, so paths are taken from its folder. Without a sandbox it may reach the originals.
    command: commandWith((path) => (isSandboxed ? `./${relative(folder, path)}` : path)),
    folder,
    sources: [...files, ...(isSandboxed ? otherFolders.flatMap(filesOfNamedFolder) : [])],
  };
}

const isInstalledProgram = (path: string) => /[/\\](bin|shims)$/.test(dirname(resolve(path))) && isExecutable(path);

/** The files and folders that a word of a command names: itself, or a list such as Java's class path. */
function pathsIn(word: string): string[] {
  const paths = existsSync(word) ? [word] : word.split(delimiter);
  const looksLikePath = /[./\\]/.test(word) || (statOf(word)?.isFile() && !isBotName(word));
  return looksLikePath && !word.startsWith("/dev/") && paths.every(existsSync) ? paths : [];
}

export function filesOfNamedFolder(folder: string): string[] {
  const files = listFiles(resolve(folder), { skipsHidden: true });
  if (!files) throw new Unplayable("tooLarge", ownLimits).within(folder);
  return files;
}
