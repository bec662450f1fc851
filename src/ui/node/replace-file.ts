import { createWriteStream, existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

/**
 * Replaces a file whole or not at all, by way of a draft beside it. A link is followed, and an existing file keeps its
 * permissions. What isn't a plain file, such as a pipe, is written to directly.
 */
export async function replaceFile(
  path: string,
  content: string | Buffer | AsyncIterable<string>,
  mode = 0o666,
): Promise<void> {
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (existing && !existing.isFile()) return pipeline(Readable.from(content), createWriteStream(path));
  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.draft`;
  try {
    await pipeline(Readable.from(content), createWriteStream(draft, { mode: existing?.mode ?? mode, flush: true }));
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
