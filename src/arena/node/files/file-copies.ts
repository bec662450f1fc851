// Copies each bot's files into the workspace before any bot runs, so that nothing can change them.
import { hash } from "node:crypto";
import { chmodSync, constants, copyFileSync, existsSync, linkSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { getOrCreate, sum } from "../../../engine/collections.ts";
import { ancestorsOf, isInside, slashedPath } from "./files.ts";
import type { BotFiles } from "./own-files.ts";
import type { Workspace } from "./workspace.ts";

interface FolderCopy {
  readonly folder: string;
  /** The space that the files take in memory. */
  readonly bytes: number;
  /** Where one of the bot's files or folders is in the copy. */
  pathOf(original: string): string;
  /** A hash of `salt`, and of each file's contents and path from the bot's root. Moving the root doesn't change it. */
  fingerprint(salt: string): string;
}

interface FileCopy {
  readonly path: string;
  readonly size: number;
  digest?: string;
}

const pageSize = 4096;

function digestOf(copy: FileCopy): string {
  copy.digest ??= hash("sha256", readFileSync(copy.path));
  return copy.digest;
}

export class FileCopies {
  readonly #workspace: Workspace;
  /** By the original's path. A file that several bots have is copied once, and then linked. */
  readonly #files = new Map<string, FileCopy>();
  readonly #folders = new Map<string, FolderCopy>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** Asking again for the same files gives the same copy. */
  of(files: BotFiles): FolderCopy {
    const key = hash("sha256", JSON.stringify([files.root, ...files.contents]));
    return getOrCreate(this.#folders, key, () => this.#copyFolder(files));
  }

  #copyFolder({ root, contents }: BotFiles): FolderCopy {
    // A command may name files above its root.
    const paths = [...contents.keys()];
    const top = ancestorsOf(root).find((ancestor) => paths.every((path) => isInside(ancestor, path))) ?? root;
    const folder = this.#workspace.newFolder();
    // On Windows, a path on another drive stays absolute, and a name can't hold its colon.
    const pathOf = (path: string) => join(folder, relative(top, path).replace(/^(\w):\\/, "$1\\"));
    const copied = [...contents].flatMap(([path, original]) => {
      const copy = this.#copyFile(original, pathOf(path));
      return copy ? { copy, name: slashedPath(root, path) } : [];
    });
    return {
      folder,
      bytes: sum(copied.map(({ copy }) => Math.ceil(copy.size / pageSize) * pageSize)),
      pathOf,
      fingerprint(salt) {
        const lines = copied.map(({ name, copy }) => `${name} ${digestOf(copy)}`).sort();
        return hash("sha256", [salt, ...lines].join("\n")).slice(0, 16);
      },
    };
  }

  /** Undefined if the original has gone since it was listed, as files in a busy folder do. */
  #copyFile(original: string, path: string): FileCopy | undefined {
    mkdirSync(dirname(path), { recursive: true });
    const earlier = this.#files.get(original);
    const isUnpacked = isInside(this.#workspace.folder, original);
    try {
      if (earlier || isUnpacked) linkSync(earlier?.path ?? original, path);
      else copyFileSync(original, path, constants.COPYFILE_FICLONE);
    } catch (error) {
      if (existsSync(original)) throw error;
      return undefined;
    }
    return getOrCreate(this.#files, original, () => {
      const { mode, size } = statSync(path);
      // The sandbox has none of root's rights, and must still be able to read it.
      chmodSync(path, mode & 0o111 ? 0o755 : 0o644);
      return { path, size };
    });
  }
}
