import { hash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/rps.ts";
import { OutputFolder } from "./output-folder.ts";

const open = (folder) => new OutputFolder(folder, ".manifest");

test("a file is ours only with both the name and the bytes that we gave it", async () => {
  const folder = scratch();
  for (const name of ["kept", "edited"]) await open(folder).write(name, "ours");
  writeFileSync(join(folder, "copied"), "ours");
  writeFileSync(join(folder, "edited"), "theirs");
  const names = ["kept", "copied", "edited", "missing"];
  expect(names.filter((name) => open(folder).isInTheWay(name, "new"))).toEqual(["copied", "edited"]);
  for (const name of names) open(folder).remove(name);
  expect(readdirSync(folder).sort()).toEqual([".manifest", "copied", "edited"]);
});

test("someone else's file doesn't become ours by holding what we would write", async () => {
  const folder = scratch();
  writeFileSync(join(folder, "theirs"), "same");
  expect(open(folder).isInTheWay("theirs", "same")).toBe(false);
  await open(folder).write("theirs", "same");
  open(folder).remove("theirs");
  expect(readFileSync(join(folder, "theirs"), "utf8")).toBe("same");
});

test("a manifest from version 0.4.0, of bare hashes, still tells our files, and gains their names", async () => {
  const folder = scratch();
  writeFileSync(join(folder, ".manifest"), `${hash("sha256", "first")}\n${hash("sha256", "second")}\n`);
  for (const name of ["first", "second", "other"]) writeFileSync(join(folder, name), name);
  await open(folder).write("first", "new");
  writeFileSync(join(folder, "copied"), "second");
  const inTheWay = ["first", "second", "other", "copied"].filter((name) => open(folder).isInTheWay(name, "newer"));
  expect([inTheWay, open(folder).hasOwnManifest]).toEqual([["other", "copied"], true]);
});
