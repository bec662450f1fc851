// A folder that we write files into more than once. A file in it is ours, to replace or remove, only if the folder's
// manifest has its name with its hash.
import { hash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "./replace-file.ts";

type Content = string | Buffer;

const hashOf = (content: Content) => hash("sha256", content);

/** A line of the manifest, as `sha256sum` writes it. */
const lineFor = (name: string, contentHash: string | undefined) => `${contentHash}  ${name}`;

export class OutputFolder {
  readonly #folder: string;
  readonly #manifest: string;
  readonly #lines: Set<string>;

  constructor(folder: string, manifestName: string) {
    this.#folder = folder;
    this.#manifest = join(folder, manifestName);
    const text = existsSync(this.#manifest) ? readFileSync(this.#manifest, "utf8") : "";
    this.#lines = new Set(text.split("\n").filter(Boolean));
    this.#nameBareHashes();
  }

  /** False if something else has the manifest's name. */
  get hasOwnManifest(): boolean {
    return [...this.#lines].every((line) => /^[0-9a-f]{64} {2}/.test(line));
  }

  /** Whether writing `content` there would replace something that isn't ours. */
  isInTheWay(name: string, content: Content): boolean {
    const isThere = lstatSync(join(this.#folder, name), { throwIfNoEntry: false }) !== undefined;
    return isThere && !this.#isOurs(name) && this.#hashOfFile(name) !== hashOf(content);
  }

  /** The file mustn't be in the way. Someone else's file that already holds this content is left to them. */
  async write(name: string, content: Content): Promise<void> {
    if (this.#hashOfFile(name) === hashOf(content)) return;
    // The manifest comes first, so that a run which is cut short can be run again.
    this.#lines.add(lineFor(name, hashOf(content)));
    mkdirSync(this.#folder, { recursive: true });
    await replaceFile(this.#manifest, `${[...this.#lines].join("\n")}\n`);
    await replaceFile(join(this.#folder, name), content);
  }

  /** Removes the file only if it is ours. */
  remove(name: string): void {
    if (this.#isOurs(name)) rmSync(join(this.#folder, name));
  }

  #isOurs(name: string): boolean {
    return this.#lines.has(lineFor(name, this.#hashOfFile(name)));
  }

  /** Undefined unless it is a plain file. */
  #hashOfFile(name: string): string | undefined {
    const path = join(this.#folder, name);
    return lstatSync(path, { throwIfNoEntry: false })?.isFile() ? hashOf(readFileSync(path)) : undefined;
  }

  /** Up to version 0.4.0, a manifest held hashes with no names. Each is taken to mean the file that has it now. */
  #nameBareHashes(): void {
    const bare = [...this.#lines].filter((line) => /^[0-9a-f]{64}$/.test(line));
    if (bare.length === 0) return;
    for (const name of readdirSync(this.#folder)) {
      const present = this.#hashOfFile(name);
      if (present && bare.includes(present)) this.#lines.add(lineFor(name, present));
    }
    for (const line of bare) this.#lines.delete(line);
  }
}
