// What `rps match` must be told, so that a bot has the files that it had in a tournament.
import { existsSync, readdirSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import type { Replay } from "../../entrant.ts";
import { isFolder, isInside, realPathOf, slashedPath } from "../files/files.ts";
import type { FileEntry } from "./entries.ts";
import type { Preparation } from "./preparation.ts";

/**
 * Writes "FOLDER/*.py" for three or more paths that are all the files of their kind in one folder. Otherwise,
 * `rps arena class/*.py` would print a command that lists the whole class.
 */
function asPatterns(paths: readonly string[], except: ReadonlySet<string>): string[] {
  const patternOf = (path: string) => join(dirname(path), `*${extname(path)}`);
  const patterns = [...new Set(paths.map(patternOf))];
  return patterns.flatMap((pattern) => {
    const group = paths.filter((path) => patternOf(path) === pattern);
    if (group.length < 3) return group;
    const matches = readdirSync(dirname(pattern)).filter((name) => name.endsWith(extname(pattern)));
    return matches.every((name) => except.has(join(dirname(pattern), name))) ? pattern : group;
  });
}

/** The other entrants and the outputs that were kept out of the bot's folder. */
function keptFrom({ path, folder, origin }: FileEntry, { except, listings }: Preparation): string[] {
  const isTooLarge = listings.has(folder) && !listings.get(folder);
  if (!isFolder(path) && (origin.kind !== "named" || isTooLarge)) return [];
  const root = realPathOf(isFolder(path) ? path : folder);
  const own = realPathOf(path);
  const inside = new Set([...except].filter((other) => other !== own && isInside(root, other)));
  // Leaving out a class's folder leaves out its members, so they needn't be listed too.
  const outermost = [...inside].filter((other) => !inside.has(dirname(other)));
  return asPatterns(outermost, except).map((other) => (isInside(".", other) ? slashedPath(".", other) || "." : other));
}

export function replayOf(entry: FileEntry, preparation: Preparation): Replay {
  const { name, origin } = entry;
  const options = { without: keptFrom(entry, preparation), isAdapted: preparation.adapter !== undefined };
  // Without the prefix, "class/ann.py" would be read as an ordinary file. "work.zip/ann" isn't on disk, so it needs none.
  if (origin.kind === "member") return { prefix: existsSync(name) ? "member:" : "", ...options };
  return { prefix: origin.kind === "named" ? "" : "only:", ...options };
}
