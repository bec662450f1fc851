// Says which file of a folder or an archive plays. See "Which file plays" in docs/arena/bots.md.
import { pathExcerpt } from "../../../engine/strings.ts";
import { NotABot, Unplayable } from "../../entrant.ts";
import { fits, type Main } from "../main-option.ts";

/** One of the files that were handed in. */
export interface Candidate {
  /** Its path within the entrant, with "/" between folders. */
  readonly file: string;
  /** Its name before or after Canvas renamed it, whichever it doesn't have now. */
  readonly otherName?: string;
  /**
   * A "bot" is in a known style, is a Java class with `main`, or has a syntax error. A "program" is executable, or reads
   * standard input. "source" is any other code, or an archive that can't be opened.
   */
  readonly kind: "bot" | "program" | "source" | "data";
  /** Whether it has the same bytes as a file that `--with` gives. */
  readonly isCopy?: boolean;
  /** Whether its name, or a folder's above it, marks a draft or a test. */
  readonly isDraft?: boolean;
  /** Whether it shares a tar with the main.py that Kaggle would play. */
  readonly isBesideAgent?: boolean;
}

interface Choice<One extends Candidate> {
  readonly chosen: One;
  readonly isLoneBot: boolean;
  readonly otherBots: readonly string[];
  /** The student's other code, in case the bot was meant to be there. It is empty if `--main` chose the file. */
  readonly otherSources: readonly string[];
}

const namesOf = (files: readonly Candidate[]): string[] => files.map(({ file }) => pathExcerpt(file));

const firstWithAny = <One>(...lists: One[][]): One[] => lists.find((list) => list.length > 0) ?? [];

/** Programs count only where there is no surer bot, and a lone source file only where there is nothing else to play. */
function botsAmong<One extends Candidate>(files: readonly One[], hasNamedCopy: boolean): One[] {
  const ofKind = (wanted: Candidate["kind"]) => files.filter(({ kind, isDraft }) => kind === wanted && !isDraft);
  const sources = ofKind("source");
  return firstWithAny(ofKind("bot"), ofKind("program"), sources.length === 1 && !hasNamedCopy ? sources : []);
}

/** Those that have the whole name come before those that have it but for their extension. */
export function filesNamed<One extends Candidate>(files: readonly One[], main: Main | undefined): One[] {
  if (!main) return [];
  const fitting = (needsExtension: boolean) =>
    files.filter(({ file, otherName = file }) =>
      [file, otherName].some((name) => fits(name, main.name, { needsExtension })),
    );
  // Otherwise "bot.py" could never be chosen over "old/bot.py", or over Canvas's "bot-1.py".
  const exact = main.isForOne ? files.filter(({ file }) => file === main.name) : [];
  return firstWithAny(
    exact,
    fitting(true),
    fitting(false).filter(({ kind }) => kind !== "data"),
  );
}

/** The file that `--main` names plays. Failing that, a lone bot plays. Throws Unplayable if there is no one file. */
export function chooseFile<One extends Candidate>(files: readonly One[], main: Main | undefined): Choice<One> {
  const own = files.filter(({ isCopy }) => !isCopy);
  const copies = files.filter(({ isCopy }) => isCopy);
  const named = filesNamed(own, main);
  const namedCopies = filesNamed(copies, main);
  const bots = botsAmong(own, namedCopies.length > 0);
  const isMistyped = main?.isForOne && named.length + namedCopies.length === 0;
  if (isMistyped) throw new Unplayable("noSuchMain", pathExcerpt(main.name), namesOf(files));
  const unnamed = bots.filter((bot) => !named.includes(bot));
  if (named.length > 1) throw new Unplayable("severalMains", namesOf(named), namesOf(unnamed));
  const contenders = bots.filter(({ isBesideAgent }) => !isBesideAgent);
  if (named.length === 0 && contenders.length > 1) throw new Unplayable("severalBots", namesOf(bots), main?.name);

  const [chosen] = firstWithAny(named, contenders, namedCopies);
  const sources = own.filter(({ kind }) => kind !== "data");
  if (!chosen) {
    if (sources.length > 0 && sources.every(({ isDraft }) => isDraft))
      throw new NotABot("draft").within(namesOf(sources).join(", "));
    if (sources.length > 0) throw new NotABot("noneIsBot", namesOf(sources));
    if (copies.length > 0) throw new NotABot("courseFiles", namesOf(copies));
    throw new NotABot("holdsNoBot", namesOf(files));
  }
  const otherBots = bots.filter((bot) => bot !== chosen);
  const otherSources = named.length > 0 ? [] : sources.filter((source) => source !== chosen && !bots.includes(source));
  const isLoneBot = bots.length === 1 && otherBots.length === 0;
  return { chosen, isLoneBot, otherBots: namesOf(otherBots), otherSources: namesOf(otherSources) };
}
