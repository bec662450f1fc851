import { execFile } from "node:child_process";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { type CommandLine, NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { excerpt } from "../../core/language/text.ts";
import { classic } from "../../core/rules/built-in.ts";
import { isSign, judge, type Rules, type Win } from "../../core/rules/rules.ts";
import { marker, type Workspace } from "./workspace.ts";

export const pythonStyles = ["kaggle", "fcc", "rpscontest"] as const;
type Style = (typeof pythonStyles)[number] | "protocol";

export interface PythonFile {
  readonly path: string;
  readonly style?: Style;
  readonly functionName?: string;
}

export interface PythonSetting {
  readonly rules: Rules;
  readonly workspace: Workspace;
  readonly stop: AbortSignal;
  readonly python?: string;
  readonly python2?: string;
}

/** What survey.py reports of a file that it could parse. */
interface Survey {
  readonly styles: Style[];
  readonly functions: { name: string; style: Style | null; first: string }[];
  readonly names: string[];
  readonly python2Words: string[];
  readonly failedImport: { module: string; detail: string } | null;
}

const run = promisify(execFile);
const script = (name: string) => join(import.meta.dirname, "python", name);
const surveySeconds = 60;
/** The Python 2 built-ins that styles.py gives an rpscontest file under Python 3. */
const provided = ["xrange", "reduce", "long"];

const interpreters = new Map<string, Promise<string | undefined>>();

/** The interpreter's real path, or undefined if it doesn't run. That skips a version manager's shim in every match. */
function locate(name: string): Promise<string | undefined> {
  const found =
    interpreters.get(name) ??
    run(name, ["-c", "import sys; sys.stdout.write(sys.executable)"]).then(
      ({ stdout }) => stdout || undefined,
      () => undefined,
    );
  interpreters.set(name, found);
  return found;
}

/** The command that plays a Python file. Throws Unplayable, with the cause, for one that couldn't play. */
export async function pythonCommand(file: PythonFile, setting: PythonSetting): Promise<CommandLine> {
  const [python, python2] = await Promise.all([
    locate(setting.python ?? "python3"),
    locate(setting.python2 ?? "python2"),
  ]);
  if (setting.python && !python) throw new Unplayable("noPython", excerpt(setting.python, 200), "--python");
  if (setting.python2 && !python2) throw new Unplayable("noPython", excerpt(setting.python2, 200), "--python2");

  const usual = python ? await survey(python, file, setting) : undefined;
  const parses = typeof usual === "object";
  if (python2 && (!parses || styleOf(file, usual) === "rpscontest")) {
    const old = await survey(python2, file, setting);
    if (typeof old === "string") {
      if (parses) throw new Unplayable("needsPython3", old);
    } else if (styleOf(file, old) === "rpscontest") {
      return checked(python2, file, old, setting);
    } else if (typeof usual === "string") {
      throw new Unplayable("needsPython2", usual, "--python");
    }
  }
  if (!python || usual === undefined) throw new Unplayable("noPython", "python3", "--python");
  if (!parses) throw new Unplayable("syntax", usual);
  return checked(python, file, usual, setting);
}

/** The survey, or the syntax error that prevented it. */
async function survey(
  python: string,
  { path }: PythonFile,
  { workspace, stop }: PythonSetting,
): Promise<Survey | string> {
  const env = { ...process.env, [marker]: workspace.folder };
  const options = { cwd: workspace.folder, env, signal: stop, timeout: surveySeconds * 1000 };
  const running = run(python, ["-B", script("survey.py"), resolve(path)], options);
  running.child.stdin?.end();
  try {
    const report: Survey | { syntaxError: string } = JSON.parse((await running).stdout);
    return "syntaxError" in report ? excerpt(report.syntaxError, 200) : report;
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

function checked(python: string, file: PythonFile, report: Survey, setting: PythonSetting): CommandLine {
  const style = styleOf(file, report);
  const contest = style === "rpscontest";
  // Kaggle bots are pandas users, and pandas had an iteritems of its own.
  const harmless = contest ? provided : style === "kaggle" ? ["iteritems"] : [];
  const oldWord = report.python2Words.find((word) => !harmless.includes(word));
  if (oldWord) throw new Unplayable("needsPython2", oldWord, contest ? "--python2" : "--python");
  const { failedImport } = report;
  if (failedImport)
    throw new Unplayable("lacksPackage", failedImport.module, python, excerpt(failedImport.detail, 200));
  if ((contest || style === "fcc") && !isClassicGame(setting.rules)) throw new Unplayable("classicOnly", style);
  return [python, script("host.py"), style, resolve(file.path), ...(file.functionName ? [file.functionName] : [])];
}
