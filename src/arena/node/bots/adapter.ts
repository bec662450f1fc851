// `--adapter`: a command of the user's that is given an entrant's path, and plays it over the line protocol.
import { readdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { excerpt } from "../../../engine/strings.ts";
import { Unplayable } from "../../entrant.ts";
import { isArchive, unpackArchive } from "./archive.ts";
import type { BotSettings } from "./bot-settings.ts";
import { attempt, type Candidate } from "./candidate.ts";
import { filesOfNamedFolder, readCommand } from "./executable.ts";
import { statOf } from "./files.ts";
import { prepareFile } from "./find-candidates.ts";
import { isHidden } from "./own-files.ts";
import type { Origin, Prepared } from "./prepared.ts";
import { Snapshots } from "./snapshots.ts";

export interface Adapter extends Pick<Prepared, "command" | "keySalt" | "visiblePaths" | "env"> {
  /** The files and folders that its command names. They are no entrants. */
  readonly paths: readonly string[];
}

/** Copies the files that the command names. Throws Unplayable if it can't be run. */
export async function prepareAdapter(line: string, { workspace }: BotSettings): Promise<Adapter> {
  const { paths, commandWith, visiblePaths, env } = await readCommand(line);
  const [, script = ""] = parseArgsStringToArgv(line);
  if (/\.(py|sh|java|[cm]?[jt]s)$/.test(script) && !statOf(script))
    throw new Unplayable("noFile", excerpt(script, 200));
  const files = paths.flatMap((path) => (statOf(path)?.isDirectory() ? filesOfNamedFolder(path) : path));
  const snapshot = new Snapshots(workspace).take(resolve(), new Map(files.map((path) => [path, path])));
  return {
    paths,
    command: commandWith((path) => join(snapshot.folder, relative(snapshot.top, path))),
    keySalt: `adapter ${snapshot.fingerprint(line)}`,
    visiblePaths: [...visiblePaths, snapshot.folder],
    env,
  };
}

/** Goes into a folder or an archive that holds only another, to the folder with the student's files. */
async function innermostFolder(path: string, settings: BotSettings, archivesLeft = 3): Promise<string> {
  if (!statOf(path)?.isDirectory()) {
    const folder = settings.workspace.newFolder();
    await unpackArchive(path, folder);
    return innermostFolder(folder, settings, archivesLeft - 1);
  }
  const [only, another] = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !isHidden(name));
  const opens = only && !another && (only.isDirectory() || (only.isFile() && isArchive(only.name) && archivesLeft > 0));
  return opens ? innermostFolder(join(path, only.name), settings, archivesLeft) : path;
}

/** The entrant at `path`, as the adapter plays it. */
export async function adapt(adapter: Adapter, path: string, origin: Origin, settings: BotSettings): Promise<Candidate> {
  const played = (folder: string, name: string, sources: readonly string[]): Prepared => ({
    ...adapter,
    style: "protocol",
    isAdapted: true,
    command: [...adapter.command, name],
    keySalt: `${adapter.keySalt} ${name}`,
    folder,
    sources,
  });
  if (statOf(path)?.isDirectory() || isArchive(path)) {
    const root = await attempt(() => innermostFolder(path, settings));
    if (root instanceof Unplayable) return { file: "", origin, bot: root };
    return { file: "", origin: { ...origin, kind: "folder", root }, bot: played(root, ".", []) };
  }
  // It is prepared as usual only to find the helpers that it imports.
  const usual = await attempt(() => prepareFile(path, origin, settings, {}));
  const sources = usual instanceof Unplayable ? [path] : usual.sources;
  return { file: "", origin, bot: played(dirname(path), `./${basename(path)}`, sources) };
}
