import { NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { excerpt } from "../../core/language/text.ts";
import { isInside } from "./files.ts";
import { ownLimits } from "./own-files.ts";
import { isMachineFault } from "./run-error.ts";

/** Unpacks a .tar.gz into an empty folder. It must hold only plain files and folders, inside that and within limits. */
export async function unpackArchive(path: string, folder: string): Promise<void> {
  const { extract, list } = await import("tar");
  let count = 0;
  let bytes = 0;
  function check({ path, type, size }: { path: string; type: string; size: number }): void {
    const isPlain = /^((Old|Contiguous)?File|Directory)$/.test(type);
    if (!isPlain || !isInside(folder, path)) throw new Unplayable("unsafeEntry", excerpt(path, 80));
    count++;
    bytes += size;
    if (count > ownLimits.files || bytes > ownLimits.megabytes * 2 ** 20) throw new Unplayable("tooLarge", ownLimits);
  }
  try {
    list({ file: path, sync: true, strict: true, maxReadSize: 2 ** 14, onReadEntry: check });
    extract({ file: path, cwd: folder, sync: true, strict: true, preserveOwner: false });
  } catch (error) {
    if (error instanceof Unplayable || isMachineFault(error)) throw error;
    throw new Unplayable("damaged", excerpt((error as Error).message, 80));
  }
  if (count === 0) throw new NotABot("emptyFolder");
}
