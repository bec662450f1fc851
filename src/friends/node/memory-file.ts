import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256Hex } from "../../engine/crypto.ts";
import { dataFolder } from "../../ui/node/data-folder.ts";
import { type Memory, memoryLifetime } from "../table/protocol.ts";

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Keeps a terminal player's memory while a game lasts, so that the same command takes the seat back after a crash.
 * If the disk refuses it, the game is still played.
 */
export class MemoryFile {
  readonly #folder = join(dataFolder(), "seats");
  readonly #prefix: string;
  readonly #path: string;

  constructor(link: URL, name: string) {
    this.#prefix = `${sha256Hex(`${link.href} ${name}`).slice(0, 16)}-`;
    this.#path = join(this.#folder, this.#prefix + process.pid);
  }

  /** Takes over the file left by a process that has ended. A running process's file is another player's. */
  recover(): Memory | undefined {
    try {
      this.#deleteExpired();
      const isOrphan = (file: string) =>
        file.startsWith(this.#prefix) && !isRunning(Number(file.slice(this.#prefix.length)));
      const orphan = readdirSync(this.#folder).find(isOrphan);
      if (!orphan) return undefined;
      renameSync(join(this.#folder, orphan), this.#path);
      return JSON.parse(readFileSync(this.#path, "utf8"));
    } catch {
      return undefined;
    }
  }

  save(memory: Memory): void {
    const draft = join(this.#folder, `draft-${process.pid}`);
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, JSON.stringify(memory), { mode: 0o600 });
      renameSync(draft, this.#path);
    } catch {
      // The game goes on, but the seat can't be taken back after a crash.
    }
  }

  remove(): void {
    try {
      rmSync(this.#path);
    } catch {
      // It was never saved.
    }
  }

  #deleteExpired(): void {
    for (const path of readdirSync(this.#folder).map((file) => join(this.#folder, file))) {
      if (Date.now() - statSync(path).mtimeMs > memoryLifetime) rmSync(path);
    }
  }
}
