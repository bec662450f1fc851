// Of the files in a subfolder, an archive or a notebook, one is the bot. This says which.

import { excerpt } from "../../../engine/strings.ts";
import { errorCode } from "../../../ui/node/errors.ts";
import { NotABot, Unplayable } from "../../entrant.ts";
import type { Origin, Prepared } from "./prepared.ts";
import { isMachineFault } from "./run-error.ts";

/** A file that may be the bot. */
export interface Candidate {
  /** Its path within the entrant. Empty if it is the entrant. */
  readonly file: string;
  readonly origin: Origin;
  readonly bot: Prepared | Unplayable;
}

/** Gives an error that one entrant's files caused, in place of throwing it. */
export async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result | Unplayable> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Unplayable) return error;
    if (!(error instanceof Error) || isMachineFault(error) || error.name === "AbortError") throw error;
    return new Unplayable("fileError", errorCode(error) || excerpt(error.message, 80));
  }
}

/** Sound or broken, but not a helper, data, or a file in no style. */
export const isSurelyBot = ({ bot }: Candidate): boolean =>
  bot instanceof Unplayable ? !(bot instanceof NotABot) : !bot.noStyle && !bot.isAdapted;

export const depthOf = (file: string): number => file.split(/[/\\]/).length;

const mainNames = ["main", "submission", "rps", "bot", "agent", "player"];

/** Those with a name that marks the bot to play, best first. */
export function mainsOf<Named extends { file: string }>(files: readonly Named[]): Named[] {
  const stemOf = ({ file }: Named) => /([^/\\.]*)(\.tar)?(\.\w+)?$/.exec(file.toLowerCase())?.[1];
  return mainNames.flatMap((name) => files.filter((named) => stemOf(named) === name));
}

/** Leaves out the helpers, whatever they look like: the files that one of the `importers` imports. */
function withoutHelpers(candidates: readonly Candidate[], importers: readonly Candidate[]): Candidate[] {
  const imported = importers.flatMap(({ bot }) => (bot instanceof Unplayable ? [] : bot.sources.slice(1)));
  return candidates.filter(({ bot }) => bot instanceof Unplayable || !imported.includes(bot.sources[0] ?? ""));
}

/**
 * The first bot with a main name, or else the only bot among the nearest. With no bot, it is the file most likely to have
 * been meant as one. `makesMove` tries a file in no style. `isDoubtful` is true if another file might have been meant.
 */
export async function chooseCandidate(
  all: readonly Candidate[],
  makesMove: (candidate: Candidate) => Promise<boolean>,
): Promise<{ chosen: Candidate; isDoubtful: boolean } | Unplayable> {
  const candidates = withoutHelpers(all, all.filter(isSurelyBot));
  const isBot = async (candidate: Candidate) => isSurelyBot(candidate) || makesMove(candidate);
  const mains = mainsOf(candidates);
  for (const chosen of mains) {
    const others = withoutHelpers(candidates, [chosen]).filter((other) => other !== chosen);
    if (await isBot(chosen)) return { chosen, isDoubtful: others.some(isSurelyBot) };
  }

  const found: Candidate[] = [];
  for (const candidate of candidates) {
    const isFarther = found[0] && depthOf(candidate.file) > depthOf(found[0].file);
    if (!isFarther && (await isBot(candidate))) found.push(candidate);
  }
  const bots = withoutHelpers(found, found);
  // A broken file may be the one that was meant, so a sound one doesn't stand in for it.
  const broken = bots.find(({ bot }) => bot instanceof Unplayable);
  const names = bots.map(({ file }) => excerpt(file));
  if (bots.length > 1 && !broken) return new Unplayable("severalBots", names);
  const programs = withoutHelpers(candidates, bots.length > 0 ? bots : candidates);
  const chosen = broken ?? bots[0] ?? mains[0] ?? programs[0];
  return chosen ? { chosen, isDoubtful: programs.length > 1 } : new NotABot("emptyFolder");
}
