// A folder that we write files into more than once. A manifest in it holds the hash of each, which is how we know our own.
import { hash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "./replace-file.ts";

const hashOf = (content: string | Buffer) => hash("sha256", content);

/** A copy of our file under another name is the user's, and this tells the two apart. */
const namedHashOf = (name: string, content: string | Buffer) => hashOf(`${name} ${hashOf(content)}`);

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

  /** Writes the files, none of which may be in the way, and removes any others of ours that have this extension. */
  async write(files: ReadonlyMap<string, string | Buffer>, staleExtension?: string): Promise<void> {
    mkdirSync(this.#folder, { recursive: true });
    const others = readdirSync(this.#folder).filter((name) => staleExtension && name.endsWith(staleExtension));
    for (const name of others) if (!files.has(name) && this.#wroteAs(name)) rmSync(join(this.#folder, name));
    // The manifest comes first, and keeps the old hashes, so that a run that is cut short can be run again.
    const added = [...files].flatMap(([name, content]) => [hashOf(content), namedHashOf(name, content)]);
    const hashes = new Set([...this.#hashes, ...added]);
    await replaceFile(join(this.#folder, this.#manifestName), `${[...hashes].join("\n")}\n`);
    for (const [name, content] of files) await replaceFile(join(this.#folder, name), content);
  }

  #wroteAs(name: string): boolean {
    return !this.isInTheWay(name) && this.#hashes.includes(namedHashOf(name, readFileSync(join(this.#folder, name))));
  }
}
