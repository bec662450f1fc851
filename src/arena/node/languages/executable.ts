// Programs that speak the line protocol, named by their file or by a command.
import { existsSync } from "node:fs";
import { basename, delimiter, dirname, relative, resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { isBotName } from "../../../bots/catalogue.ts";
import { pathExcerpt } from "../../../engine/strings.ts";
import { type CommandLine, isHandedIn, NotABot, type Origin, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { headOf, isFolder, statOf } from "../files/files.ts";
import { isOtherSource } from "../files/own-files.ts";
import { isWindows } from "../running/processes.ts";
import { sandboxFor } from "../sandbox/sandbox.ts";
import { findProgram, findPython, installationOf, isExecutable, type Python, pathFolders } from "./interpreters.ts";
import type { BotSource, Prepared } from "./prepared.ts";

/** The program that a script's "#!" line names, itself or through `env`. */
function interpreterOf(script: string): string | undefined {
  const head = statOf(script) ? headOf(script).toString() : "";
  return /^#!\s*(?:\S*\/env\s+(?:-S\s*)?(?=[^-=\s][^=\s]*\s))?(\S+)/.exec(head)?.[1];
}

/** What a program needs: these interpreters, and also Node and Python, which a script is likely to call. */
export function environmentFor(programs: readonly (string | undefined)[], python: Python | undefined) {
  const installed = [process.execPath, ...programs].flatMap((name) => (name && findProgram(name)) || []);
  // A version manager's shim may be out of sight, so the interpreter that it stands for comes first.
  const pythonFolder = python && !pathFolders().includes(dirname(python.path)) ? [dirname(python.path)] : [];
  return {
    visiblePaths: [...installed.flatMap(installationOf), ...(python?.visiblePaths ?? [])],
    env: { ...python?.env, ...(!isWindows && { PATH: [...pythonFolder, ...pathFolders()].join(delimiter) }) },
  };
}

/** Goes by the file's first bytes, since some drives mark every file as executable. */
export async function prepareExecutable({ path, origin }: BotSource): Promise<Prepared> {
  const head = headOf(path);
  const text = head.toString();
  const isScript = /^\ufeff?#!/.test(text);
  const isBinary = head.includes(0) && !/\.\w+$/.test(path.replace(/\.(exe|out|bin)$/i, ""));
  if (isWindows ? isScript : /\.(bat|cmd)$/i.test(path)) throw new NotABot("otherSystem");
  const isProgram = isScript || ((isWindows || isBinary) && isExecutable(path));
  if (!isProgram) throw new NotABot(isOtherSource(path) ? "otherLanguage" : "unknownKind");
  if (!isExecutable(path)) throw new Unplayable("notExecutable");
  if (/^(\ufeff#!|#![^\n]*\r)/.test(text)) throw new Unplayable("windowsScript");
  const interpreter = interpreterOf(path);
  if (interpreter && !findProgram(interpreter)) throw new Unplayable("noProgram", pathExcerpt(interpreter, 200));
  // A student mustn't choose which folders the sandbox shows, so their interpreter must be on the path.
  const shown = isHandedIn(origin) && interpreter ? basename(interpreter) : interpreter;
  return {
    style: "protocol",
    keySalt: "program",
    command: [`./${basename(path)}`],
    ...environmentFor([shown], await findPython(3, undefined)),
  };
}

/** The command line of a `cmd:` or an adapter. */
export interface ResolvedCommand extends Pick<Prepared, "keySalt" | "visiblePaths" | "env"> {
  readonly line: string;
  /** The absolute paths of the files and folders that it names, other than interpreters. */
  readonly paths: readonly string[];
  /** Its words, with each of those paths replaced by where the bot will find it. `given` is the path as it was typed. */
  wordsWith(replace: (path: string, given: string) => string): CommandLine;
}

/** Takes a command apart. Throws Unplayable if there is no such program. */
export async function readCommand(line: string): Promise<ResolvedCommand> {
  const [name = "", ...words] = parseArgsStringToArgv(line);
  const program = findProgram(name);
  if (!program) throw new Unplayable("noProgram", pathExcerpt(name, 200));
  const hasPath = /[/\\]/.test(name);
  const isPython = /^(python|pypy)[\d.]*$/.test(basename(name));
  const python = await findPython(3, isPython ? program : undefined);
  const isOwnProgram = hasPath && !isPython && !isInstalledProgram(program);
  const named = words.flatMap(pathsIn).filter((path) => !isInstalledProgram(path));
  // As in "env SPEED=2 .venv/bin/python bot.py".
  const laterPrograms = words.filter((word) => isInstalledProgram(findProgram(word) ?? ""));
  const interpreters = [isOwnProgram || isPython ? undefined : program, interpreterOf(program), ...laterPrograms];
  return {
    line,
    paths: [...named.map((path) => resolve(path)), ...(isOwnProgram ? [program] : [])],
    keySalt: `${line} ${hasPath ? statOf(program)?.mtimeMs : ""}`,
    ...environmentFor(interpreters, python),
    wordsWith(replace) {
      const moved = (given: string) => (isInstalledProgram(given) ? resolve(given) : replace(resolve(given), given));
      const start = isOwnProgram ? replace(program, name) : (isPython && python?.path) || program;
      return [start, ...words.map((word) => pathsIn(word).map(moved).join(delimiter) || word)];
    },
  };
}

/** A command runs a copy of the files that it names, unless it has the user's own rights and nothing is added to them. */
export const runsOriginals = ({ kind }: Origin, settings: BotSettings): boolean =>
  !sandboxFor(settings) && kind === "named" && !settings.with?.length;

export function prepareCommand(command: ResolvedCommand, { root, origin }: BotSource, settings: BotSettings): Prepared {
  const { keySalt, visiblePaths, env } = command;
  const words = command.wordsWith((path, given) => {
    // As in "python3 -m bots" or "npm test", a word may only happen to be a folder's name.
    if (given === relative(root, path) && isFolder(path) && !/[./\\]/.test(given)) return given;
    return runsOriginals(origin, settings) ? path : `./${relative(root, path)}`;
  });
  return { style: "protocol", command: words, keySalt, visiblePaths, env };
}

const isInstalledProgram = (path: string) => /[/\\](bin|shims)$/.test(dirname(resolve(path))) && isExecutable(path);

/** The files and folders that a word of a command names: itself, or a list such as Java's class path. */
function pathsIn(word: string): string[] {
  const paths = existsSync(word) ? [word] : word.split(delimiter);
  return !isBotName(word) && !word.startsWith("/dev/") && paths.every(existsSync) ? paths : [];
}
