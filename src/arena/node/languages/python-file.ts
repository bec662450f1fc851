import { readFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { classic } from "../../../engine/rules/built-in.ts";
import { isSign, judge, type Rules, type Win } from "../../../engine/rules/rules.ts";
import { excerpt, pathExcerpt } from "../../../engine/strings.ts";
import { type Note, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { findPython, type Python, pythonScript } from "./interpreters.ts";
import type { BotSource, Prepared } from "./prepared.ts";
import { runTool } from "./run-tool.ts";

interface PythonSource extends BotSource {
  /** Whether the file is a notebook's cells, joined together. */
  readonly isNotebook?: boolean;
}

/** What survey.py reports of a file that it could parse. */
interface Survey {
  readonly style: NonNullable<BotSource["style"]>;
  /** What it defines at the top level, and those of its functions that look like freeCodeCamp's players. */
  readonly names: string[];
  readonly players: string[];
  /** The numbers of the lines that are scaffolding. */
  readonly scaffolding: number[];
  readonly usesKaggleFolder: boolean;
  /** How many of a notebook's top-level statements won't be run. */
  readonly tryOuts: number;
}

/** What it reports of a file that it couldn't. */
interface ParseError {
  readonly line: number;
  readonly message: string;
}

async function survey(python: Python, source: PythonSource, settings: BotSettings): Promise<Survey | ParseError> {
  const { path, contents, style, functionName, isNotebook } = source;
  const request = JSON.stringify({ path: "bot", style, function: functionName, isNotebook });
  // Skipping the site module halves the time, but Python 2's virtual environments can't do without it.
  const options = ["-B", ...(python.version.startsWith("2.") ? [] : ["-S"])];
  const tool = {
    command: [python.path, ...options, pythonScript("survey.py"), request] as const,
    visiblePaths: [...python.visiblePaths, pythonScript("")],
    // It may lead to a student's json.py.
    env: { PYTHONPATH: undefined },
    files: new Map([["bot", contents.get(path) ?? path]]),
  };
  const { hasSucceeded, output } = await runTool(source, tool, settings);
  if (!hasSucceeded) throw new Unplayable("tooComplex");
  return JSON.parse(output);
}

async function namedOrUsualPython(major: 2 | 3, named: string | undefined): Promise<Python | undefined> {
  const python = await findPython(major, named);
  if (named && !python)
    throw new Unplayable("noPython", pathExcerpt(named, 200), major === 2 ? "--python2" : "--python");
  return python;
}

/** Finds a Python file's style, and picks its interpreter. Throws Unplayable, with the cause, for one that couldn't play. */
export async function preparePython(source: PythonSource, settings: BotSettings): Promise<Prepared> {
  const python = await namedOrUsualPython(3, settings.python);
  const usual = python && (await survey(python, source, settings));
  const mayBeContest = !usual || "line" in usual || usual.style === "rpscontest";
  const python2 = (mayBeContest || settings.python2) && (await namedOrUsualPython(2, settings.python2));
  if (python2 && mayBeContest) {
    const old = await survey(python2, source, settings);
    if ("style" in old && old.style === "rpscontest") return prepared(python2, source, old, settings);
    if (usual && "line" in usual && "style" in old) throw new Unplayable("needsPython2", excerpt(usual.message, 200));
    if (usual && "style" in usual && "line" in old) throw new Unplayable("needsPython3", old.line);
  }
  if (!python || !usual) throw new Unplayable("noPython", "python3", "--python");
  if ("style" in usual) return prepared(python, source, usual, settings);
  const code = readFileSync(source.contents.get(source.path) ?? "", "utf8");
  const mayBeOld = !python2 && /^[ \t]*(print +[^\s(=]|except [\w.]+, *\w+:|output *=)/m.test(code);
  throw new Unplayable(mayBeOld ? "syntaxOrPython2" : "syntax", usual.line, excerpt(usual.message, 200));
}

/** Whatever the points, a bot that knows only R, P and S is right about who wins. */
function isClassicGame(rules: Rules): boolean {
  const agrees = ([winner, , loser]: Win) =>
    isSign(rules, winner) && isSign(rules, loser) && judge(rules, winner, loser) === 1;
  return rules.signs.length === classic.signs.length && classic.wins.every(agrees);
}

function prepared(python: Python, source: PythonSource, found: Survey, { rules, limits }: BotSettings): Prepared {
  const { path, functionName, isNotebook = false } = source;
  const { style, names, players, scaffolding, usesKaggleFolder, tryOuts } = found;
  const pickFunction = players.length > 0 ? (["pickFunction", players] as const) : undefined;
  if (functionName && !names.includes(functionName)) throw new Unplayable("noFunction", functionName);
  if (!functionName && style === "fcc" && !names.includes("player"))
    throw new Unplayable(...(pickFunction ?? (["noFunction", "player"] as const)));
  if ((style === "rpscontest" || style === "fcc") && !isClassicGame(rules)) throw new Unplayable("classicOnly", style);

  const root = relative(dirname(path), source.root);
  const load = { style, file: basename(path), root, function: functionName, isNotebook, limits };
  const notes: Note[] = usesKaggleFolder ? [["kaggleFolder"]] : [];
  if (scaffolding.length > 0 && !isNotebook) notes.push(["scaffolding", scaffolding]);
  const hasNoStyle = style === "protocol" && !source.style;
  return {
    style,
    keySalt: `${style} ${functionName ?? ""} ${python.version}${tryOuts ? ` less ${tryOuts}` : ""}`,
    command: [python.path, pythonScript("host.py"), JSON.stringify(load)],
    visiblePaths: [...python.visiblePaths, pythonScript("")],
    env: python.env,
    isReusable: true,
    notes,
    noStyle: hasNoStyle ? (pickFunction ?? ["noStyle"]) : undefined,
  };
}
