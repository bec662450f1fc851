// Copies each bot's files into the workspace before any bot runs, so that nothing can change them.
import { createHash } from "node:crypto";
import { chmodSync, constants, copyFileSync, existsSync, linkSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { getOrCreate, sum } from "../../../engine/collections.ts";
import { ancestorsOf, isInside } from "./files.ts";
import type { Workspace } from "./workspace.ts";

/** A bot's files, by where each lies as the bot sees it, with where its contents are. Both are absolute. */
type BotFiles = ReadonlyMap<string, string>;

interface Snapshot {
  readonly folder: string;
  /** The original folder that `folder` stands for. */
  readonly top: string;
  /** The space that the files take in memory. */
  readonly bytes: number;
  /** A hash of each file's path from the bot's root, and of its contents. Moving the root doesn't change it. */
  fingerprint(keySalt: string): string;
}

interface Copy {
  readonly path: string;
  readonly digest: string;
  readonly size: number;
}

const pageSize = 4096;
const digestOf = (content: string | Buffer) => createHash("sha256").update(content).digest("hex");

export class Snapshots {
  readonly #workspace: Workspace;
  /** By the original's path. A file that several bots have is copied once, and then linked. */
  readonly #copies = new Map<string, Copy>();
  readonly #taken = new Map<string, Snapshot>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** The files of one subfolder, any of which may turn out to be the bot, share a snapshot. */
  take(root: string, files: BotFiles): Snapshot {
    return getOrCreate(this.#taken, digestOf(JSON.stringify([root, ...files])), () => this.#make(root, files));
  }

  #make(root: string, files: BotFiles): Snapshot {
    const places = [...files.keys()];
    const top = ancestorsOf(root).find((ancestor) => places.every((place) => isInside(ancestor, place))) ?? root;
    const folder = this.#workspace.newFolder();
    const taken = [...files].flatMap(([place, original]) => {
      // On Windows, a file on another drive has no place in the copy.
      const path = isInside(top, place)
        ? join(folder, relative(top, place))
        : join(this.#workspace.newFolder(), "file");
      const copy = this.#copy(original, path);
      return copy ? { ...copy, name: relative(root, place).replaceAll(sep, "/") } : [];
    });
    const entries = taken.map(({ name, digest }) => `${name} ${digest}`).sort();
    return {
      folder,
      top,
      bytes: sum(taken.map(({ size }) => Math.ceil(size / pageSize) * pageSize)),
      fingerprint: (keySalt) => digestOf([keySalt, ...entries].join("\n")).slice(0, 16),
    };
  }

  /** Undefined if the original has gone since it was listed, as files in a busy folder do. */
  #copy(original: string, path: string): Copy | undefined {
    mkdirSync(dirname(path), { recursive: true });
    const earlier = this.#copies.get(original);
    const isUnpacked = isInside(this.#workspace.folder, original);
    try {
      if (earlier || isUnpacked) linkSync(earlier?.path ?? original, path);
      else copyFileSync(original, path, constants.COPYFILE_FICLONE);
    } catch (error) {
      if (existsSync(original)) throw error;
      return undefined;
    }
    if (earlier) return earlier;
    // The sandbox has none of root's rights, and must still be able to read it.
    chmodSync(path, statSync(path).mode & 0o111 ? 0o755 : 0o644);
    const content = readFileSync(path);
    const copy = { path, digest: digestOf(content), size: content.length };
    this.#copies.set(original, copy);
    return copy;
  }
}
