import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { classic } from "../../../engine/rules/built-in.ts";
import { isSign, judge, type Rules, type Win } from "../../../engine/rules/rules.ts";
import { excerpt } from "../../../engine/strings.ts";
import { type BotForfeit, Unplayable, type UnplayableReason } from "../../entrant.ts";
import type { BotSettings } from "./bot-settings.ts";
import { python2Error, python2Words } from "./cures.ts";
import { ancestorsOf, orUndefined } from "./files.ts";
import { envForPythonScripts, findPython, type Python, pythonPathFolders, pythonScript } from "./interpreters.ts";
import type { Origin, Prepared } from "./prepared.ts";
import { isMachineFault } from "./run-error.ts";

export const pythonStyles = ["kaggle", "fcc", "rpscontest"] as const;

/** What a name's prefix and suffix say. */
export interface PythonChoice {
  readonly style?: (typeof pythonStyles)[number];
  readonly functionName?: string;
}

interface PythonFile extends PythonChoice {
  /** Absolute. */
  readonly path: string;
  /** For a file unpacked from a notebook, the folder that it counts as lying in. */
  readonly notebookFolder?: string;
  /** Whether it is a notebook's own cells. */
  readonly isCells?: boolean;
}

/** What survey.py reports of a file that it could parse. */
interface Survey {
  readonly style: (typeof pythonStyles)[number] | "protocol";
  /** What it defines at the top level, and those of its functions that look like freeCodeCamp's players. */
  readonly names: string[];
  readonly players: string[];
  /** Its own and its helpers'. */
  readonly files: string[];
  /** The modules that those import which are neither helpers nor installed. */
  readonly missing: string[];
  /** How many of a notebook's statements won't be run. */
  readonly tryOuts: number;
}

/** What it reports of any other. */
interface Unparsed {
  readonly line: number;
  readonly message: string;
}

const surveySeconds = 60;

async function survey(python: Python, file: PythonFile, origin: Origin, { stop }: BotSettings) {
  const request = {
    path: file.path,
    style: file.style,
    function: file.functionName,
    isNotebook: file.isCells === true,
    folders: [dirname(file.path), file.notebookFolder ?? origin.root],
    pythonPath: pythonPathFolders(),
    librariesFirst: origin.kind === "loose",
  };
  try {
    const args = ["-B", pythonScript("survey.py"), JSON.stringify(request)];
    const options = {
      env: envForPythonScripts(),
      signal: stop,
      timeout: surveySeconds * 1000,
      maxBuffer: 2 ** 26,
      windowsHide: true,
    };
    return JSON.parse((await promisify(execFile)(python.path, args, options)).stdout) as Survey | Unparsed;
  } catch (error) {
    stop.throwIfAborted();
    throw isMachineFault(error) ? error : new Unplayable("tooComplex");
  }
}

async function namedOrUsualPython(major: 2 | 3, named: string | undefined): Promise<Python | undefined> {
  const python = await findPython(major, named);
  if (named && !python) throw new Unplayable("noPython", excerpt(named, 200), major === 2 ? "--python2" : "--python");
  return python;
}

/** Finds a Python file's style, and picks its interpreter. Throws Unplayable, with the cause, for one that couldn't play. */
export async function preparePython(file: PythonFile, origin: Origin, settings: BotSettings): Promise<Prepared> {
  const python = await namedOrUsualPython(3, settings.python);
  const usual = python && (await survey(python, file, origin, settings));
  const mayBeContest = !usual || "line" in usual || usual.style === "rpscontest";
  const python2 = (mayBeContest || settings.python2) && (await namedOrUsualPython(2, settings.python2));
  if (python2 && mayBeContest) {
    const old = await survey(python2, file, origin, settings);
    if ("style" in old && old.style === "rpscontest") return prepared(python2, file, old, origin, settings);
    if (usual && "line" in usual && "style" in old) throw new Unplayable("needsPython2", excerpt(usual.message, 200));
    if (usual && "style" in usual && "line" in old) throw new Unplayable("needsPython3", old.line);
  }
  if (!python || !usual) throw new Unplayable("noPython", "python3", "--python");
  if ("style" in usual) return prepared(python, file, usual, origin, settings);
  const mayBeOld =
    !python2 && /^[ \t]*(print +[^\s(=]|except [\w.]+, *\w+:|output *=)/m.test(readFileSync(file.path, "utf8"));
  throw new Unplayable(mayBeOld ? "syntaxOrPython2" : "syntax", usual.line, excerpt(usual.message, 200));
}

/** Whatever the points, a bot that knows only R, P and S is right about who wins. */
function isClassicGame(rules: Rules): boolean {
  const agrees = ([winner, , loser]: Win) =>
    isSign(rules, winner) && isSign(rules, loser) && judge(rules, winner, loser) === 1;
  return rules.signs.length === classic.signs.length && classic.wins.every(agrees);
}

function prepared(python: Python, file: PythonFile, found: Survey, origin: Origin, settings: BotSettings): Prepared {
  const { style, players, tryOuts } = found;
  const wanted = file.functionName ?? (style === "fcc" ? "player" : undefined);
  const pickFunction = players.length > 0 ? (["pickFunction", players] as const) : undefined;
  if (wanted && !found.names.includes(wanted))
    throw new Unplayable(...((!file.functionName && pickFunction) || (["noFunction", wanted] as const)));
  if ((style === "rpscontest" || style === "fcc") && !isClassicGame(settings.rules))
    throw new Unplayable("classicOnly", style);

  const folder = file.notebookFolder ?? dirname(file.path);
  const load = {
    style,
    file: basename(file.path),
    root: relative(folder, origin.root),
    function: file.functionName,
    isNotebook: file.isCells === true,
    limits: settings.limits,
  };
  const code = readFileSync(file.path, "utf8");
  function explainFailure({ log }: BotForfeit): UnplayableReason | undefined {
    if (python2Error.test(log)) return ["oldPython", style === "rpscontest" ? "--python2" : "--python"];
    const name = /^(?:ModuleNotFound|Import)Error: No module named '?(\w+)/m.exec(log)?.[1];
    if (!name || !found.missing.includes(name)) return undefined;
    const project = projectWith(name, origin, code);
    return project ? ["siblingLibrary", name, excerpt(basename(project), 80)] : ["lacksPackage", name, python.path];
  }
  return {
    style,
    keySalt: `${style} ${file.functionName ?? ""} ${python.version}${tryOuts ? ` less ${tryOuts}` : ""}`,
    command: [python.path, pythonScript("host.py"), JSON.stringify(load)],
    folder,
    sources: found.files,
    visiblePaths: [...python.visiblePaths, pythonScript("")],
    env: python.env,
    ...(style === "protocol" && { noStyle: pickFunction ?? ["noStyle"] }),
    ...((found.missing.length > 0 || python2Words.test(code)) && { explainFailure }),
  };
}

/** A folder just above the bot's that holds the module, itself or in a subfolder that the bot's code names. */
function projectWith(module: string, { root }: Origin, code: string): string | undefined {
  const holdsModule = (folder: string) => existsSync(join(folder, module)) || existsSync(join(folder, `${module}.py`));
  const isNamed = (name: string) =>
    [`/${name}"`, `/${name}'`, `"${name}"`, `'${name}'`].some((text) => code.includes(text));
  return ancestorsOf(root)
    .slice(1, 3)
    .find((folder) => {
      const named = orUndefined(() => readdirSync(folder).filter(isNamed)) ?? [];
      return ["", ...named].some((name) => holdsModule(join(folder, name)));
    });
}
