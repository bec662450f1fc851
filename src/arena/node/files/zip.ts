// Reads a zip's list of files, which says what each would unpack to before any is unpacked.
import { isUtf8 } from "node:buffer";
import { constants, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { type Entry, getFileNameLowLevel, openPromise, type ZipFile } from "yauzl";
import { pathExcerpt } from "../../../engine/strings.ts";
import { Unplayable } from "../../entrant.ts";

/** A file that has been listed, and not yet unpacked. */
export interface PackedFile {
  /** From the top of its archive, with "/" between folders. A folder's ends with "/". */
  readonly path: string;
  readonly size: number;
  readonly isLink?: boolean;
  /** Whether its name is in some old code page, so that any letters beyond ASCII may be wrong. */
  readonly isNameGuessed?: boolean;
  writeTo(target: string): Promise<void>;
}

const mostEntries = 200_000;
const utf8Flag = 0x800;
const unicodePathField = 0x7075;
/** Those that aren't supported, by their numbers in PKWARE's APPNOTE.TXT. */
const methodNames: Record<number, string> = { 9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "XZ" };

async function unpackEntry(zip: ZipFile, entry: Entry, name: string, target: string): Promise<void> {
  const method = entry.compressionMethod;
  if (entry.isEncrypted()) throw new Unplayable("encrypted");
  if (!entry.canDecodeFileData()) throw new Unplayable("zipMethod", methodNames[method] ?? `#${method}`);
  // The library doesn't check the checksum.
  let checksum = 0;
  const contents = await zip.openReadStreamPromise(entry);
  contents.on("data", (chunk) => (checksum = crc32(chunk, checksum)));
  await pipeline(contents, createWriteStream(target));
  if (checksum !== entry.crc32) throw new Unplayable("wrongChecksum", pathExcerpt(name));
}

/** Calls `use` with the zip's files and folders, and closes the zip afterwards. */
export async function withZip<Result>(path: string, use: (files: PackedFile[]) => Promise<Result>): Promise<Result> {
  const zip = await openPromise(path, { decodeStrings: false, autoClose: false });
  try {
    if (zip.entryCount > mostEntries) throw new Unplayable("tooManyPacked", mostEntries);
    const files: PackedFile[] = [];
    for await (const entry of zip.eachEntry()) {
      // macOS and Info-ZIP write UTF-8 names, but don't set the flag that says so.
      const isUnicode = isUtf8(entry.fileNameRaw);
      const name = getFileNameLowLevel(isUnicode ? utf8Flag : 0, entry.fileNameRaw, entry.extraFields, false);
      const mode = entry.externalFileAttributes >>> 16;
      const type = mode & constants.S_IFMT;
      const isFolder = name.endsWith("/") || type === constants.S_IFDIR;
      const path = name.normalize("NFC").replace(/^(\.\/)+/, "");
      files.push({
        path: isFolder ? path.replace(/\/?$/, "/") : path,
        size: entry.uncompressedSize,
        isLink: !isFolder && type !== 0 && type !== constants.S_IFREG,
        isNameGuessed: !isUnicode && !entry.extraFields.some(({ id }) => id === unicodePathField),
        writeTo: (target) => unpackEntry(zip, entry, path, target),
      });
    }
    return await use(files);
  } finally {
    zip.close();
  }
}
