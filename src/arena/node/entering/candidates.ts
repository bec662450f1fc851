// Works out what each file of a folder or an archive is, so that one can be chosen.

import { basename, dirname, join, posix } from "node:path";
import { isHandedIn, NotABot, Unplayable } from "../../entrant.ts";
import { isArchive } from "../files/archive.ts";
import { slashedPath } from "../files/files.ts";
import { isCode, isDraft, packageFolders, readsInput } from "../files/own-files.ts";
import { isRunAsItIs, prepareFile } from "../languages/prepare-file.ts";
import type { BotSource, Prepared } from "../languages/prepared.ts";
import { mainFor } from "../main-option.ts";
import { attempt } from "../run-error.ts";
import type { Candidate } from "./choose-file.ts";
import type { Container, OpenWork } from "./containers.ts";
import type { FileEntry } from "./entries.ts";
import type { Preparation } from "./preparation.ts";

type PreparedFile = { readonly source: BotSource; readonly bot: Prepared } | Unplayable;

interface FileCandidate extends Candidate {
  prepare(): Promise<PreparedFile>;
}

/** The file at `path`, with its own files and then, beside it, those of `--with`. */
export function sourceOf(
  entry: FileEntry,
  own: Pick<Container, "root" | "files">,
  path: string,
  preparation: Preparation,
): BotSource {
  const { origin, python } = entry;
  const { shared, hidden, settings } = preparation;
  const contents = new Map([...shared].map(([name, file]) => [join(dirname(path), name), file]));
  for (const file of own.files) contents.set(file, file);
  const packages = packageFolders(dirname(path), { followsLinks: !isHandedIn(origin) });
  return { path, root: own.root, contents, packages, hidden, origin, main: mainFor(entry, settings)?.name, ...python };
}

export async function prepareSource(source: BotSource, { settings, adapter }: Preparation): Promise<Prepared> {
  settings.stop.throwIfAborted();
  return adapter ? adapter(`./${basename(source.path)}`) : prepareFile(source, settings);
}

function kindOf(path: string, prepared: PreparedFile): Candidate["kind"] {
  if (prepared instanceof NotABot) return prepared.reason[0] === "unknownKind" ? "data" : "source";
  if (isRunAsItIs(path)) return "program";
  if (prepared instanceof Unplayable || !prepared.bot.noStyle) return "bot";
  return readsInput(path) ? "program" : "source";
}

async function candidatesInOne(
  container: Container,
  entry: FileEntry,
  preparation: Preparation,
): Promise<FileCandidate[]> {
  const candidates: FileCandidate[] = [];
  let agent: FileCandidate | undefined;
  for (const path of container.visible.filter((file) => !isArchive(file))) {
    const ownPath = slashedPath(container.root, path);
    const prepare = () =>
      attempt(async () => {
        const source = sourceOf(entry, container, path, preparation);
        return { source, bot: await prepareSource(source, preparation) };
      });
    const file = posix.join(container.name, ownPath);
    const facts = { isCopy: preparation.isCopy(path, entry), isDraft: ownPath.split("/").some(isDraft) };
    // These play only if `--main` names them, so there is no need to look inside.
    const prepared = facts.isCopy || facts.isDraft || preparation.adapter ? undefined : await prepare();
    // Without Python there is no telling which files are bots.
    const lacksPython = prepared instanceof Unplayable && prepared.reason[0] === "noPython";
    if (lacksPython && !mainFor(entry, preparation.settings)) throw prepared;
    const candidate: FileCandidate = {
      ...facts,
      file,
      otherName: entry.otherNames?.get(file),
      kind: prepared ? kindOf(path, prepared) : isCode(path) || preparation.adapter ? "source" : "data",
      prepare: async () => prepared ?? prepare(),
    };
    const isKaggle = prepared && "bot" in prepared && prepared.bot.style === "kaggle";
    if (container.isTar && ownPath === "main.py" && isKaggle) agent = candidate;
    candidates.push(candidate);
  }
  return candidates.map((candidate) => ({ ...candidate, isBesideAgent: agent && candidate !== agent }));
}

/** Every file that isn't hidden, in inner archives too. */
export async function candidatesIn({ containers, unopened }: OpenWork, entry: FileEntry, preparation: Preparation) {
  const candidates: FileCandidate[] = [];
  for (const container of containers) candidates.push(...(await candidatesInOne(container, entry, preparation)));
  for (const [file, cause] of unopened) candidates.push({ file, kind: "source", prepare: async () => cause });
  return candidates;
}
