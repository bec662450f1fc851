// Says which file of a subfolder, an archive or a notebook plays. See "Which file plays" in docs/arena/bots.md.
import { posix } from "node:path";
import { excerpt } from "../../../engine/strings.ts";
import { NotABot, type Note, Unplayable } from "../../entrant.ts";
import { headOf } from "../files/files.ts";
import type { Prepared } from "../languages/prepared.ts";
import type { ReadyBot } from "../languages/program.ts";

/** A file that may be the bot. */
export interface Candidate<Bot = ReadyBot> {
  /** Its path within the entrant, with "/" between folders. Empty if it is the entrant. */
  readonly file: string;
  /** How many inner archives it lies in. */
  readonly archives?: number;
  /** From `codeOf`. */
  readonly code?: string;
  readonly bot: Bot | Unplayable;
}
type AnyCandidate = Candidate<Pick<Prepared, "noStyle">>;

/** Enough of a file to tell what it imports, and whether it reads standard input. */
export const codeOf = (path: string): string => (/\.ipynb$/i.test(path) ? "" : headOf(path, 2 ** 16).toString());

/** Whether it is a bot, sound or broken. Data isn't, and a file in no known style may not be. */
export const isSurelyBot = ({ bot }: Pick<AnyCandidate, "bot">): boolean =>
  bot instanceof Unplayable ? !(bot instanceof NotABot) : !bot.noStyle;

const usualNames = ["main", "submission", "rps", "bot", "agent", "player"];

/** Whether the file has this name, in any letter case. The name may leave out the extension, or start with folders. */
export function hasName(file: string, name: string | undefined): boolean {
  if (!name) return false;
  const path = `/${file.toLowerCase()}`;
  const ending = posix.join("/", name.toLowerCase().replaceAll("\\", "/"));
  return path.endsWith(ending) || path.replace(/\.\w+$/, "").endsWith(ending);
}

/** Whether it has the name of `--main`, or one of the usual names for a bot. */
export const isNamedLikeBot = (file: string, main?: string): boolean =>
  [main, ...usualNames].some((name) => hasName(file, name));

function imports({ code = "" }: AnyCandidate, { file }: AnyCandidate): boolean {
  const found = code.matchAll(/(?:^[ \t]*(?:from|import) +|["']\.\.?\/)([\w./-]+)/gm);
  return [...found].some(([, path = ""]) => path.split(/[./]/).includes(posix.parse(file).name));
}

const isJava = ({ file }: AnyCandidate) => /\.java$/i.test(file);

/** Whether one imports the other, as a driver does a bot, or a bot its helper. Java's classes need no import. */
const areLinked = (one: AnyCandidate, other: AnyCandidate) =>
  imports(one, other) || imports(other, one) || (isJava(one) && isJava(other));

/** A file in no known style may be a bot if it is named like one, or reads standard input. */
const mayBeBot = (candidate: AnyCandidate) =>
  isSurelyBot(candidate) || isNamedLikeBot(candidate.file) || /\bstdin\b|\binput\(\)/.test(candidate.code ?? "");

/** Those that may be bots, less the drivers and helpers of those that surely are. */
function contendersAmong<One extends AnyCandidate>(candidates: readonly One[]): One[] {
  const bots = candidates.filter(isSurelyBot);
  return candidates.filter((one) => bots.includes(one) || (mayBeBot(one) && !bots.some((bot) => areLinked(one, bot))));
}

/** The one with the best usual name. A file in a known style comes before any that isn't. */
function bestNamed<One extends AnyCandidate>(contenders: readonly One[]): One | undefined {
  const named = usualNames.flatMap((name) => contenders.filter(({ file }) => hasName(file, name)));
  return named.find(isSurelyBot) ?? named[0];
}

const namesOf = (files: readonly AnyCandidate[]): string[] => files.map(({ file }) => excerpt(file, 80));

/** Names the other files that might have been meant, if there are any. */
export function notesOnChoice(chosen: AnyCandidate, candidates: readonly AnyCandidate[]): Note[] {
  const others = candidates.filter((other) => other !== chosen && mayBeBot(other));
  return others.length > 0 ? [["chosenFile", excerpt(chosen.file, 80), namesOf(others)]] : [];
}

/** The candidates for which `measure` is least. */
function withLeast(candidates: readonly Candidate[], measure: (candidate: Candidate) => number): Candidate[] {
  const least = Math.min(...candidates.map(measure));
  return candidates.filter((candidate) => measure(candidate) === least);
}

/** Without `--main`: the bots with the best usual name, or else all of them. Of those, the nearest to the top. */
function usualChoice(bots: readonly Candidate[]): Candidate[] {
  const outermost = withLeast(bots, ({ archives = 0 }) => archives);
  const best = bestNamed(outermost);
  const named = best ? outermost.filter(({ file }) => hasName(file, posix.basename(best.file))) : outermost;
  const nearest = withLeast(named, ({ file }) => file.split("/").length);
  // A broken file may be the one that was meant, and its error is more use than a list of names.
  const broken = nearest.find(({ bot }) => bot instanceof Unplayable);
  return broken ? [broken] : nearest;
}

/** Gives the file to play, or why no one file can be chosen. It runs none of them. */
export function chooseBot(candidates: readonly Candidate[], main: string | undefined): Candidate | Unplayable {
  const named = candidates.filter(({ file }) => hasName(file, main));
  if (named.length > 1) return new Unplayable("severalMains", namesOf(named));
  const bots = contendersAmong(candidates);
  const choices = named.length > 0 ? named : main ? bots : usualChoice(bots);
  if (choices.length > 1) return new Unplayable("severalBots", namesOf(choices), main);
  // With no bot at all, the first file gives the cause.
  return choices[0] ?? candidates[0] ?? new NotABot("emptyFolder");
}

/** The same names count in a notebook, but nothing there is unclear: failing a name, its last bot plays. */
export function chooseInNotebook<One extends AnyCandidate>(files: readonly One[], main: string | undefined): One {
  const named = files.find(({ file }) => hasName(file, main)) ?? bestNamed(contendersAmong(files));
  return (named ?? files.findLast(isSurelyBot) ?? files.at(-1)) as One;
}
