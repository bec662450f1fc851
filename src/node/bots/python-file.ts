import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { getOrCreate } from "../../core/collections.ts";
import { excerpt } from "../../core/language/text.ts";
import { classic } from "../../core/rules/built-in.ts";
import { isSign, judge, type Rules, type Win } from "../../core/rules/rules.ts";
import type { Prepared, Setting } from "./prepared.ts";
import { marker } from "./workspace.ts";

export const pythonStyles = ["kaggle", "fcc", "rpscontest"] as const;
type Style = (typeof pythonStyles)[number] | "protocol";

/** What a name's prefix and suffix say. */
export interface PythonChoice {
  readonly style?: Style;
  readonly functionName?: string;
}

interface PythonFile extends PythonChoice {
  /** Absolute. */
  readonly path: string;
  readonly isNotebook?: boolean;
}

/** What survey.py reports of a file that it could parse. */
interface Survey {
  readonly version: string;
  readonly styles: Style[];
  readonly functions: { name: string; style: Style | null; first: string }[];
  readonly names: string[];
  readonly python2Words: string[];
  /** Its own and its helpers'. */
  readonly files: string[];
  /** The modules that it finds in its own folder, and those that it finds installed. */
  readonly helpers: string[];
  readonly libraries: string[];
  /** `unused` is the name that the import binds, if the file never uses that. */
  readonly failedImports: { module: string; detail: string; unused: string | null }[];
}

/** What it reports of any other. */
interface Unparsed {
  readonly line: number;
  readonly message: string;
}

const run = promisify(execFile);
const script = (name: string) => join(import.meta.dirname, "python", name);
const surveySeconds = 60;
/** The Python 2 built-ins that styles.py gives an rpscontest file under Python 3. */
const provided = ["xrange", "reduce", "long"];

const interpreters = new Map<string, Promise<string | undefined>>();

/** The interpreter's real path, if it runs and is of any `major` version that is given. That skips a version manager's shim. */
async function realPath([name = "", ...options]: readonly string[], major?: number): Promise<string | undefined> {
  // As JSON the path is ASCII, whatever the console's code page.
  const code = "import json, sys; print(json.dumps([sys.version_info[0], sys.executable]))";
  try {
    const [version, path] = JSON.parse((await run(name, [...options, "-c", code], { windowsHide: true })).stdout);
    return version === (major ?? version) ? path : undefined;
  } catch {
    return undefined;
  }
}

/** The Python that was named, or else the first of that major version under its usual names. */
function locate(major: 2 | 3, named: string | undefined): Promise<string | undefined> {
  return getOrCreate(interpreters, named ?? `${major}`, async () => {
    if (named) return realPath([named]);
    for (const command of [[`python${major}`], ["python"], ["py", `-${major}`]]) {
      const path = await realPath(command, major);
      if (path) return path;
    }
    return undefined;
  });
}

/** Checks a Python file, and picks its interpreter. Throws Unplayable, with the cause, for one that couldn't play. */
export async function preparePython(file: PythonFile, setting: Setting): Promise<Prepared> {
  const python = await locate(3, setting.python);
  if (setting.python && !python) throw new Unplayable("noPython", excerpt(setting.python, 200), "--python");
  if (setting.python2 && !(await locate(2, setting.python2)))
    throw new Unplayable("noPython", excerpt(setting.python2, 200), "--python2");

  const usual = python ? await survey(python, file, setting) : undefined;
  const isDoubtful = !usual || "line" in usual || styleOf(file, usual) === "rpscontest";
  const python2 = isDoubtful && (await locate(2, setting.python2));
  if (python2) {
    const old = await survey(python2, file, setting);
    if (!("line" in old) && styleOf(file, old) === "rpscontest") return checked(python2, file, old, setting);
    if (usual && "line" in usual && !("line" in old))
      throw new Unplayable("needsPython2", excerpt(usual.message, 200), "--python");
    if (usual && !("line" in usual) && "line" in old) throw new Unplayable("needsPython3", old.line);
  }
  if (!python || !usual) throw new Unplayable("noPython", "python3", "--python");
  if (!("line" in usual)) return checked(python, file, usual, setting);
  const mayBeOld =
    !python2 && /^\s*(print\s+[^\s(=]|except .*,\s*\w+:|output\s*=)/m.test(readFileSync(file.path, "utf8"));
  throw new Unplayable(mayBeOld ? "syntaxOrPython2" : "syntax", usual.line, excerpt(usual.message, 200));
}

async function survey(python: string, { path }: PythonFile, { workspace, stop }: Setting): Promise<Survey | Unparsed> {
  const env = { ...process.env, [marker]: workspace.folder };
  const options = { cwd: workspace.folder, env, signal: stop, timeout: surveySeconds * 1000, windowsHide: true };
  const running = run(python, ["-B", script("survey.py"), path], options);
  running.child.stdin?.end();
  try {
    return JSON.parse((await running).stdout);
  } catch {
    stop.throwIfAborted();
    throw new Unplayable("importsHang", surveySeconds);
  }
}

function styleOf({ style, functionName }: PythonFile, { styles, functions, names }: Survey): Style {
  const defined = [...functions.map(({ name }) => name), ...names];
  const wanted = functionName ?? (style === "fcc" ? "player" : undefined);
  const candidates = functions
    .filter(({ style, first }) => style === "fcc" && first.startsWith("prev"))
    .map(({ name }) => name);
  if (functionName && !defined.includes(functionName)) throw new Unplayable("noFunction", functionName);
  const found =
    style ??
    functions.find(({ name }) => name === functionName)?.style ??
    (styles.length === 1 ? styles[0] : undefined);
  if (found && (!wanted || defined.includes(wanted))) return found;
  if (styles.length > 1 && !style) throw new Unplayable("severalStyles", styles);
  if (candidates.length > 0) throw new NotABot("pickFunction", candidates);
  throw style ? new Unplayable("noFunction", "player") : new NotABot("noStyle");
}

/** Whatever the points, a bot that knows only R, P and S is right about who wins. */
function isClassicGame(rules: Rules): boolean {
  const agrees = ([winner, , loser]: Win) =>
    isSign(rules, winner) && isSign(rules, loser) && judge(rules, winner, loser) === 1;
  return rules.signs.length === classic.signs.length && classic.wins.every(agrees);
}

function checked(python: string, file: PythonFile, report: Survey, setting: Setting): Prepared {
  const style = styleOf(file, report);
  const contest = style === "rpscontest";
  // Kaggle bots are pandas users, and pandas had an iteritems of its own.
  const harmless = contest ? provided : style === "kaggle" ? ["iteritems"] : [];
  const oldWord = report.python2Words.find((word) => !harmless.includes(word));
  if (oldWord) throw new Unplayable("needsPython2", oldWord, contest ? "--python2" : "--python");
  // Kaggle and notebooks have many packages at hand, so files from there often import what they never use.
  const forgiven = report.failedImports.filter(({ unused }) => unused && (style === "kaggle" || file.isNotebook));
  const lacking = report.failedImports.find((failed) => !forgiven.includes(failed));
  if (lacking) throw new Unplayable("lacksPackage", lacking.module, python, excerpt(lacking.detail, 200));
  if ((contest || style === "fcc") && !isClassicGame(setting.rules)) throw new Unplayable("classicOnly", style);

  const load = {
    style,
    file: basename(file.path),
    function: file.functionName,
    helpers: report.helpers,
    unusedImports: forgiven.map(({ unused }) => unused),
  };
  return {
    style,
    how: `${style} ${file.functionName ?? ""} ${report.version}`,
    ...(style === "protocol"
      ? { command: [python, script("host.py"), "--run", JSON.stringify(load)] }
      : { command: [python, script("host.py"), ...report.libraries], load }),
    folder: dirname(file.path),
    sources: report.files,
    notes: [...new Set(forgiven.map(({ module }) => module))].map((module) => ["unusedImport", module]),
  };
}
