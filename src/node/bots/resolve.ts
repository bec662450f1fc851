// Turns what the user named into bots that are ready to play. See "Naming a bot" in docs/arena.md.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { type CommandLine, type Entrant, Unplayable } from "../../core/arena/entrant.ts";
import { bots, isBotName } from "../../core/bots/catalogue.ts";
import { excerpt } from "../../core/language/text.ts";
import { moduleCommand } from "./module-file.ts";
import { type PythonSetting, pythonCommand, pythonStyles } from "./python-file.ts";

export type Setting = PythonSetting;

const pythonName = new RegExp(`^(?:(${pythonStyles.join("|")}):)?(.+?\\.py)(?::(\\w+))?$`, "is");
const moduleName = /\.[cm]?[jt]s$/i;

const statOf = (path: string) => (existsSync(path) ? statSync(path) : undefined);
const isExecutable = (path: string) =>
  statOf(path)?.isFile() && (process.platform === "win32" || statSync(path).mode & 0o111);

export const isFolder = (name: string): boolean => !isBotName(name) && statOf(name)?.isDirectory() === true;

/** The files in a folder that may be bots. Names that start with "." or "_" are left out, and so are subfolders. */
export function botFilesIn(folder: string): string[] {
  const mayBeBot = (path: string) =>
    statOf(path)?.isFile() && (/\.py$/i.test(path) || moduleName.test(path) || (isExecutable(path) && isProgram(path)));
  const names = readdirSync(folder).filter((name) => !/^[._]|\.(d|test)\.[jt]s$/.test(name));
  return names
    .sort()
    .map((name) => `${folder.replace(/\/+$/, "")}/${name}`)
    .filter(mayBeBot);
}

/** A drive that marks every file as executable would otherwise enter its README. */
function isProgram(path: string): boolean {
  const bytes = readFileSync(path);
  return (
    bytes.subarray(0, 2).toString() === "#!" ||
    (bytes.includes(0) && !/\.\w+$/.test(path.replace(/\.(exe|out|bin)$/i, "")))
  );
}

/** Throws Unplayable, with the cause, for a bot that couldn't play. */
export async function resolveBot(name: string, setting: Setting): Promise<Entrant> {
  const lowered = name.toLowerCase();
  if (isBotName(name)) return { name, builtIn: name };
  if (name.startsWith("cmd:")) return { name, command: commandLine(name.slice("cmd:".length)) };

  const [, prefix, path = name, functionName] = pythonName.exec(name) ?? [];
  if (!existsSync(path)) {
    if (isBotName(lowered)) return { name, builtIn: lowered };
    throw new Unplayable("notFound", Object.keys(bots));
  }
  if (isFolder(path)) throw new Unplayable("folder");

  const bytes = readFileSync(path);
  const head = bytes.subarray(0, 256).toString();
  const isPython = pythonName.test(name);
  if (isPython || (moduleName.test(path) && !(head.startsWith("#!") && isExecutable(path)))) {
    if (bytes.includes(0)) throw new Unplayable("notUtf8");
    if (!isPython) return { name, command: await moduleCommand(path, setting.workspace) };
    const style = pythonStyles.find((known) => known === prefix?.toLowerCase());
    return { name, command: await pythonCommand({ path, style, functionName }, setting) };
  }
  if (!isExecutable(path)) throw new Unplayable("notExecutable");
  if (/^(\ufeff#!|#![^\n]*\r)/.test(head)) throw new Unplayable("windowsScript");
  const interpreter = /^#!\s*(\/\S+)/.exec(head)?.[1];
  if (interpreter && !existsSync(interpreter)) throw new Unplayable("noProgram", excerpt(interpreter, 200));
  return { name, command: [resolve(path)] };
}

/** The bot will run in a scratch folder, so words that name files here become full paths. */
function commandLine(line: string): CommandLine {
  const [program = "", ...args] = parseArgsStringToArgv(line);
  const folders = /[/\\]/.test(program) ? ["."] : (process.env.PATH ?? "").split(delimiter);
  const found = folders
    .flatMap((folder) => ["", ".exe"].map((suffix) => resolve(folder, program + suffix)))
    .find(isExecutable);
  if (!found) throw new Unplayable("noProgram", excerpt(program, 200));
  const isPath = (word: string) =>
    existsSync(word) && (/[./\\]/.test(word) || (statSync(word).isFile() && !isBotName(word)));
  return [found, ...args.map((word) => (isPath(word) ? resolve(word) : word))];
}
