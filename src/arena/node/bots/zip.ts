// Reads a zip's list of files, which says what each would unpack to before any is unpacked.
import { isUtf8 } from "node:buffer";
import { constants, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { getFileNameLowLevel, openPromise } from "yauzl";
import { Unplayable } from "../../entrant.ts";

/** A file that is yet to be put in its place. */
export interface PackedFile {
  /** From the top of its archive, with "/" between folders. A folder's ends with "/". */
  readonly path: string;
  readonly size: number;
  readonly isLink?: boolean;
  writeTo(target: string): Promise<void>;
}

const mostEntries = 200_000;
const utf8Flag = 0x800;

/** Lends the zip's files and folders. */
export async function withZip<Result>(path: string, use: (files: PackedFile[]) => Promise<Result>): Promise<Result> {
  const zip = await openPromise(path, { decodeStrings: false, autoClose: false });
  try {
    if (zip.entryCount > mostEntries) throw new Unplayable("tooManyPacked", mostEntries);
    const files: PackedFile[] = [];
    for await (const entry of zip.eachEntry()) {
      // macOS and Info-ZIP write UTF-8 names, but don't set the flag that says so.
      const name = getFileNameLowLevel(
        isUtf8(entry.fileNameRaw) ? utf8Flag : 0,
        entry.fileNameRaw,
        entry.extraFields,
        false,
      );
      const mode = entry.externalFileAttributes >>> 16;
      const type = mode & constants.S_IFMT;
      const isFolder = name.endsWith("/") || type === constants.S_IFDIR;
      const path = name.normalize("NFC").replace(/^(\.\/)+/, "");
      files.push({
        path: isFolder ? path.replace(/\/?$/, "/") : path,
        size: entry.uncompressedSize,
        isLink: !isFolder && type !== 0 && type !== constants.S_IFREG,
        async writeTo(target) {
          if (entry.isEncrypted()) throw new Unplayable("encrypted");
          await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(target));
        },
      });
    }
    return await use(files);
  } finally {
    zip.close();
  }
}
