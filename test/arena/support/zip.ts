import { readdirSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { create } from "tar";
import { ZipFile } from "yazl";
import { folderOf } from "./bots.ts";

export function tarOf(files) {
  const cwd = folderOf(files);
  return create({ cwd, gzip: true, sync: true }, readdirSync(cwd)).read();
}

/** A zip of these files. A value may be `{ content, ...options }`, with yazl's options. */
export async function zipOf(files) {
  const zip = new ZipFile();
  for (const [name, value] of Object.entries(files)) {
    const { content, ...options } = value.content ? value : { content: value };
    // The library refuses to write a path that leaves its folder.
    zip.addBuffer(Buffer.from(content), name.replaceAll("../", "@@/"), options);
  }
  zip.end({ forceZip64Format: Object.values(files).some((value) => value.forceZip64Format) });
  const bytes = await buffer(zip.outputStream);
  return Buffer.from(bytes.toString("latin1").replaceAll("@@/", "../"), "latin1");
}

/** The same zip, with its last file said to unpack to this many bytes. */
export function withStatedSize(zip, size) {
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02", undefined, "latin1") + 24);
  return zip;
}

/** The same zip, with one 16-bit field of its last file's directory entry changed. The method is at 10, the checksum at 16. */
export function withField(zip, offset, value) {
  zip.writeUInt16LE(value, zip.lastIndexOf("PK\x01\x02", undefined, "latin1") + offset);
  return zip;
}
