// Programs that speak the line protocol, named by their file or by a command.
import { existsSync, readdirSync } from "node:fs";
import { basename, delimiter, dirname, extname, isAbsolute, parse, resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { isBotName } from "../../core/bots/catalogue.ts";
import { excerpt } from "../../core/language/text.ts";
import { statOf } from "./files.ts";
import type { Prepared, Setting } from "./prepared.ts";
import { isWindows } from "./workspace.ts";

/** Windows knows a program by its extension. */
const suffixes = isWindows ? [".exe", ".com", ".bat", ".cmd"] : [];

export function isExecutable(path: string): boolean {
  const found = statOf(path);
  if (!found?.isFile()) return false;
  return isWindows ? suffixes.includes(extname(path).toLowerCase()) : (found.mode & 0o111) !== 0;
}

/** The full path of the program that a shell would run. */
export function findProgram(name: string): string | undefined {
  const folders = /[/\\]/.test(name)
    ? ["."]
    : [...(isWindows ? ["."] : []), ...(process.env.PATH ?? "").split(delimiter)];
  return folders
    .flatMap((folder) => ["", ...suffixes].map((suffix) => resolve(folder, name + suffix)))
    .find(isExecutable);
}

/** Goes by the file's first bytes, since some drives mark every file as executable. */
export function prepareExecutable(path: string, head: Buffer): Prepared {
  const text = head.toString();
  const isScript = /^\ufeff?#!/.test(text);
  const isBinary = head.includes(0) && !/\.\w+$/.test(path.replace(/\.(exe|out|bin)$/i, ""));
  if (isWindows ? isScript : /\.(bat|cmd)$/i.test(path)) throw new NotABot("otherSystem");
  if (!isScript && !((isWindows || isBinary) && isExecutable(path))) throw new NotABot("unknownKind");
  if (!isExecutable(path)) throw new Unplayable("notExecutable");
  if (/^(\ufeff#!|#![^\n]*\r)/.test(text)) throw new Unplayable("windowsScript");
  const interpreter = /^#!\s*(\/\S+)/.exec(text)?.[1];
  if (interpreter && !existsSync(interpreter)) throw new Unplayable("noProgram", excerpt(interpreter, 200));
  return { style: "protocol", how: "program", command: [basename(path)], folder: dirname(path), sources: [path] };
}

/**
 * The bot will run in another folder, so words that name files here become full paths. Its own folder is that of the
 * first such file, not counting an interpreter.
 */
export function prepareCommand(line: string, { workspace }: Setting): Prepared {
  const [name = "", ...words] = parseArgsStringToArgv(line);
  const program = findProgram(name);
  if (!program) throw new Unplayable("noProgram", excerpt(name, 200));
  const isFile = (word: string) => statOf(word)?.isFile();
  const isPath = (word: string) => existsSync(word) && (/[./\\]/.test(word) || (isFile(word) && !isBotName(word)));
  const hasPath = /[/\\]/.test(name);
  // As in "java Mine" or "python -m mine".
  const byStem = readdirSync(".").filter((file) => words.includes(parse(file).name) && !isBotName(parse(file).name));
  const files = [...words.filter(isPath), ...byStem, ...(hasPath && !isAbsolute(name) ? [name] : [])].filter(isFile);
  const sources = files.map((file) => resolve(file));
  return {
    style: "protocol",
    how: `${line} ${hasPath ? statOf(program)?.mtimeMs : ""}`,
    command: [program, ...words.map((word) => (isPath(word) ? resolve(word) : word))],
    folder: sources[0] ? dirname(sources[0]) : workspace.newFolder(),
    sources,
  };
}
