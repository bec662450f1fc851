// Finds the programs that run users' bots, and the folders that the sandbox must show for them to work.
import { execFile } from "node:child_process";
import { readlinkSync } from "node:fs";
import { basename, delimiter, dirname, extname, isAbsolute, join, resolve } from "node:path";
import { promisify } from "node:util";
import { getOrCreate } from "../../../engine/collections.ts";
import { orUndefined, realPathOf, statOf } from "../files/files.ts";
import { isWindows } from "../running/processes.ts";

/** Windows knows a program by its extension. */
const suffixes = isWindows ? [".exe", ".com", ".bat", ".cmd"] : [];

export function isExecutable(path: string): boolean {
  const found = statOf(path);
  if (!found?.isFile()) return false;
  return isWindows ? suffixes.includes(extname(path).toLowerCase()) : (found.mode & 0o111) !== 0;
}

export const pathFolders = (): string[] => (process.env.PATH ?? "").split(delimiter);

/** The full path of the program that a shell would run. */
export function findProgram(name: string): string | undefined {
  const folders = /[/\\]/.test(name) ? ["."] : [...(isWindows ? ["."] : []), ...pathFolders()];
  return folders
    .flatMap((folder) => ["", ...suffixes].map((suffix) => resolve(folder, name + suffix)))
    .find(isExecutable);
}

/** The program, the folders that were installed with it, and the same for each link that it leads through. */
export function installationOf(program: string): string[] {
  const link = orUndefined(() => readlinkSync(program));
  const next = link ? resolve(realPathOf(dirname(program)), link) : realPathOf(program);
  return [...foldersAround(program), ...(next === program ? [] : installationOf(next))];
}

function foldersAround(program: string): string[] {
  const folder = dirname(program);
  const prefix = dirname(folder);
  // A version manager such as pyenv, rbenv or asdf keeps its versions beside its shims.
  if (basename(folder) === "shims") return [prefix];
  if (basename(folder) !== "bin") return [program, folder];
  // Never the whole prefix, which may be ~/.local or the home folder itself.
  const parts = ["bin", "lib", "lib64", "libexec", "pyvenv.cfg", ...(basename(program) === "java" ? ["conf"] : [])];
  return parts.map((part) => join(prefix, part));
}

export interface Python {
  /** That of the interpreter itself, not of a version manager's shim. */
  readonly path: string;
  /** Such as "3.12". */
  readonly version: string;
  /** Its installation and its packages. */
  readonly visiblePaths: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

export const pythonScript = (name: string): string => join(import.meta.dirname, "python", name);

/** The absolute folders that a variable such as PYTHONPATH lists. */
export const foldersIn = (variable: string): string[] =>
  (process.env[variable] ?? "").split(delimiter).filter(isAbsolute);

async function describePython([name = "", ...options]: readonly string[]): Promise<Python | undefined> {
  try {
    // With `-c` in place of a script, or with PYTHONPATH, a student's json.py might be run.
    const args = [...options, pythonScript("interpreter.py")];
    const env = { ...process.env, PYTHONPATH: undefined };
    const { stdout } = await promisify(execFile)(name, args, { env, windowsHide: true });
    const { executable, version, packages, userBase } = JSON.parse(stdout);
    const path = resolve(executable);
    const visiblePaths = [
      ...installationOf(path),
      ...[...packages, ...foldersIn("PYTHONPATH")].map((folder) => resolve(folder)),
    ];
    return { path, version, visiblePaths, env: { PYTHONUSERBASE: userBase ?? "" } };
  } catch {
    return undefined;
  }
}

const pythons = new Map<string, Promise<Python | undefined>>();

/** The Python that was named, or else the first of that major version under its usual names. */
export function findPython(major: 2 | 3, named: string | undefined): Promise<Python | undefined> {
  return getOrCreate(pythons, named ?? `${major}`, async () => {
    if (named) return describePython([named]);
    for (const command of [[`python${major}`], ["python"], ["py", `-${major}`]]) {
      const python = await describePython(command);
      if (python?.version.startsWith(`${major}.`)) return python;
    }
    return undefined;
  });
}
