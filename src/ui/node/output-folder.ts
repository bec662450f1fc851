// A folder that we write files into more than once. A manifest in it holds the hash of each, which is how we know our own.
import { hash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "./replace-file.ts";

const hashOf = (content: string | Buffer) => hash("sha256", content);

export class OutputFolder {
  readonly #folder: string;
  readonly #manifestName: string;
  readonly #hashes: readonly string[];

  constructor(folder: string, manifestName: string) {
    this.#folder = folder;
    this.#manifestName = manifestName;
    const manifest = join(folder, manifestName);
    this.#hashes = existsSync(manifest) ? readFileSync(manifest, "utf8").split("\n").filter(Boolean) : [];
  }

  /** Whether something by that name is there that we didn't write, or that has been changed since, and isn't `content`. */
  isInTheWay(name: string, content: string | Buffer = ""): boolean {
    const path = join(this.#folder, name);
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (!found?.isFile()) return found !== undefined;
    if (name === this.#manifestName) return !this.#hashes.every((line) => /^[0-9a-f]{64}$/.test(line));
    const present = hashOf(readFileSync(path));
    return !this.#hashes.includes(present) && !(content.length > 0 && present === hashOf(content));
  }

  /** Adds files to the manifest. Do this before writing them, so that a run which is cut short can be run again. */
  async record(files: ReadonlyMap<string, string | Buffer>): Promise<void> {
    mkdirSync(this.#folder, { recursive: true });
    const hashes = new Set([...this.#hashes, ...[...files.values()].map(hashOf)]);
    await replaceFile(join(this.#folder, this.#manifestName), `${[...hashes].join("\n")}\n`);
  }

  /** Records and writes the files, none of which may be in the way. It removes nothing. */
  async write(files: ReadonlyMap<string, string | Buffer>): Promise<void> {
    await this.record(files);
    for (const [name, content] of files) await replaceFile(join(this.#folder, name), content);
  }
}
