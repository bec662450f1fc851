import { existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";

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
  if (existing && !existing.isFile()) return writeFile(path, content);
  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.draft`;
  try {
    await writeFile(draft, content, { mode: existing?.mode ?? mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
