import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { always, folderOf, within } from "../../../test/arena/support/bots.ts";
import { playIn } from "../../../test/arena/support/in-process.ts";
import { zipOf } from "../../../test/arena/support/zip.ts";
import { arenaText } from "../text/arena.ts";
import { writeFeedback } from "./feedback-folder.ts";
import { OutputWriter } from "./output-writer.ts";

const [rock, paper] = [always("rock"), always("paper")];
const read = (folder, name) => readFileSync(join(folder, "out", name), "utf8");
const written = (folder) =>
  readdirSync(join(folder, "out"))
    .filter((name) => name.endsWith(".txt"))
    .sort();

/** Plays these bots of the folder, and writes their feedback to "out". Gives the warnings. */
async function handBack(folder, bots, language = "en") {
  const paths = bots.map((bot) => join(folder, bot));
  const { results } = await playIn(folder, paths, { trust: true });
  const warnings = [];
  const writer = new OutputWriter(arenaText[language]);
  await writeFeedback({ language, warn: (text) => warnings.push(text) }, join(folder, "out"), results, writer, {});
  writer.finish();
  return warnings;
}

test("a later run replaces its own feedback, in its language, and touches no other file", async () => {
  const files = { "amy.sh": paper, "ann.sh": paper, "ben.sh": rock, "cat.sh": "" };
  const folder = folderOf({ ...within("class", files), "out/notes.txt": "mine" });
  await handBack(folder, ["class"]);
  writeFileSync(join(folder, "out/ann-week1.txt"), read(folder, "ann.sh.txt"));
  writeFileSync(join(folder, "out/ben.sh.txt"), "Well tried");
  rmSync(join(folder, "class/cat.sh"));
  expect(await handBack(folder, ["class"], "fr")).toEqual([expect.stringContaining("ben.sh (2).txt")]);
  const stems = ["amy.sh", "ann-week1", "ann.sh", "ben.sh (2)", "ben.sh", "cat.sh", "notes"];
  expect(written(folder)).toEqual(stems.map((stem) => `${stem}.txt`));
  expect(read(folder, "ann.sh.txt")).toContain("Votre bot est numéro 1 sur 3.");
  // With one match a pair there is no interval, so nothing is said of one.
  expect(read(folder, "ann.sh.txt")).not.toMatch(/±|trop proche/);
  expect(read(folder, "ben.sh.txt")).toBe("Well tried");
});

test("feedback is named for its student, however they are entered, and never replaces another's", async () => {
  const files = { "ann/RPS.sh": paper, "ben.zip": await zipOf({ "RPS.sh": rock }), "cat.sh": paper };
  const folder = folderOf({ ...within("class", files), "other/cat.sh": rock });
  for (const bots of [["class"], ["class/ann", "class/ben.zip", "class/cat.sh"], ["other/cat.sh", "class/ann"]])
    await handBack(folder, bots);
  expect(Object.fromEntries(written(folder).map((name) => [name, read(folder, name).split("\n")[1]]))).toEqual({
    "ann.txt": "class/ann",
    "ben.zip.txt": "class/ben.zip",
    "cat.sh.txt": "class/cat.sh",
    "other_cat.sh.txt": "other/cat.sh",
  });
});
