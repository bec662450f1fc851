// Says which file of a subfolder or an archive plays. See "Which file plays" in docs/arena/bots.md.
import { posix } from "node:path";
import { excerpt } from "../../../engine/strings.ts";
import { NotABot, Unplayable } from "../../entrant.ts";
import type { Prepared } from "./prepared.ts";
import type { ReadyBot } from "./program.ts";

/** A file that may be the bot. */
export interface Candidate {
  /** Its path within the entrant, with "/" between folders. Empty if it is the entrant. */
  readonly file: string;
  /** How many inner archives it lies in. */
  readonly archives: number;
  readonly bot: ReadyBot | Unplayable;
}

/** Whether it is a bot, sound or broken. Data isn't, and a file in no known style may not be. */
export const isSurelyBot = ({ bot }: { bot: Pick<Prepared, "noStyle"> | Unplayable }): boolean =>
  bot instanceof Unplayable ? !(bot instanceof NotABot) : !bot.noStyle;

const usualNames = ["main", "submission", "rps", "bot", "agent", "player"];

/** Whether the file has this name, in any letter case. The name may leave out the extension, or start with folders. */
export function hasName(file: string, name: string): boolean {
  const path = `/${file.toLowerCase()}`;
  const ending = posix.join("/", name.toLowerCase().replaceAll("\\", "/"));
  return path.endsWith(ending) || path.replace(/\.\w+$/, "").endsWith(ending);
}

/** Those with one of the usual names for a bot, best name first. */
export const withUsualNames = <Named extends { file: string }>(files: readonly Named[]): Named[] =>
  usualNames.flatMap((name) => files.filter(({ file }) => hasName(file, name)));

const depthOf = ({ file }: Candidate) => file.split("/").length;
export const namesOf = (files: readonly { file: string }[]): string[] => files.map(({ file }) => excerpt(file, 80));

/** The candidates for which `measure` is least. */
function withLeast(candidates: readonly Candidate[], measure: (candidate: Candidate) => number): Candidate[] {
  const least = Math.min(...candidates.map(measure));
  return candidates.filter((candidate) => measure(candidate) === least);
}

/** Without `--main`: the bots with the best usual name, or else all of them. Of those, the nearest to the top. */
function usualChoice(bots: readonly Candidate[]): Candidate[] {
  const outermost = withLeast(bots, ({ archives }) => archives);
  const [best] = withUsualNames(outermost);
  const named = best ? outermost.filter(({ file }) => hasName(file, posix.basename(best.file))) : outermost;
  const nearest = withLeast(named, depthOf);
  // A broken file may be the one that was meant, and its error is more use than a list of names.
  const broken = nearest.find(({ bot }) => bot instanceof Unplayable);
  return broken ? [broken] : nearest;
}

/** Gives the file to play and the other bots, or why no one file can be chosen. `makesMove` tries a file out. */
export async function chooseBot(
  candidates: readonly Candidate[],
  main: string | undefined,
  makesMove: (candidate: Candidate) => Promise<boolean>,
): Promise<{ chosen: Candidate; others: Candidate[] } | Unplayable> {
  // A file in no known style that lies below a bot is taken for part of a library, and isn't tried.
  const nearestBot = Math.min(...candidates.filter(isSurelyBot).map(depthOf));
  const usual = withUsualNames(candidates);
  const bots: Candidate[] = [];
  for (const candidate of candidates) {
    const isWorthTrying = depthOf(candidate) <= nearestBot || usual.includes(candidate);
    if (isSurelyBot(candidate) || (isWorthTrying && (await makesMove(candidate)))) bots.push(candidate);
  }

  const named = main ? candidates.filter(({ file }) => hasName(file, main)) : [];
  if (named.length > 1) return new Unplayable("severalMains", namesOf(named));
  const choices = named.length > 0 ? named : main ? bots : usualChoice(bots);
  if (choices.length > 1) return new Unplayable("severalBots", namesOf(choices), main);
  // With no bot at all, the likeliest file gives the cause.
  const chosen = choices[0] ?? usual[0] ?? candidates[0];
  return chosen ? { chosen, others: bots.filter((bot) => bot !== chosen) } : new NotABot("emptyFolder");
}
