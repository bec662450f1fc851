import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256Hex } from "../../engine/crypto.ts";
import { dataFolder } from "../../ui/node/data-folder.ts";
import { type Memory, memoryLifetime } from "../table/protocol.ts";

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const isRunning = (pid: number) => attempt(() => process.kill(pid, 0));

/**
 * Keeps a terminal player's memory while a game lasts, so that the same command takes the seat back after a crash.
 * If the disk refuses it, the game is still played.
 */
export function memoryFile(link: URL, name: string) {
  const folder = join(dataFolder(), "seats");
  const prefix = `${sha256Hex(`${link.href} ${name}`).slice(0, 16)}-`;
  const path = join(folder, prefix + process.pid);

  /** Takes over the file left by a process that has ended. A running process's file is another player's. */
  function recover(): Memory | undefined {
    for (const other of readdirSync(folder).map((file) => join(folder, file)))
      if (Date.now() - statSync(other).mtimeMs > memoryLifetime) rmSync(other);
    const isOrphan = (file: string) => file.startsWith(prefix) && !isRunning(Number(file.slice(prefix.length)));
    const orphan = readdirSync(folder).find(isOrphan);
    if (!orphan) return undefined;
    renameSync(join(folder, orphan), path);
    return JSON.parse(readFileSync(path, "utf8"));
  }

  function save(memory: Memory): void {
    const draft = join(folder, `draft-${process.pid}`);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(draft, JSON.stringify(memory), { mode: 0o600 });
    renameSync(draft, path);
  }

  return {
    recover: () => attempt(recover),
    save: (memory: Memory) => attempt(() => save(memory)),
    remove: () => attempt(() => rmSync(path)),
  };
}
