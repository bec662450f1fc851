import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { always, folderOf, within } from "../../../../test/arena/support/bots.ts";
import { zipOf } from "../../../../test/arena/support/zip.ts";
import { classic } from "../../../engine/rules/built-in.ts";
import { withBotSettings } from "../bot-settings.ts";
import { attempt } from "../run-error.ts";
import { noBots } from "./enter-bots.ts";
import { entriesOfClass, memberEntry } from "./entries.ts";
import { preparationFor } from "./preparation.ts";
import { prepareEntry } from "./prepare-entry.ts";

const starter = always("rock");
const contents = { bot: (name) => `${always("paper")}# ${name}`, starter: () => starter, source: () => "int main;" };

/** How each platform names a student's file in a download. */
const layouts = {
  folders: (student, file) => `s${student}/${file}`,
  moodle: (student, file) => `S${student}_${100 + student}_assignsubmission_file/${file}`,
  canvas: (student, file, index) => `s${student}_${100 + student}_${9000 + 10 * student + index}_${file}`,
};

/** The file that plays and the others that are named, or else the cause and the files that it names. */
async function choiceFor(entry, preparation) {
  const bot = await attempt(() => prepareEntry(entry, preparation));
  const mentioned = JSON.stringify([bot.playedFile, bot.file, bot.notes, bot.reason]);
  // Canvas may have renamed the file, so it is known by what it holds.
  const played = bot.program && readFileSync(join(bot.program.folder, bot.playedFile), "utf8");
  return { played, mentioned };
}

test("in made-up classes, every bot is played or named, and a student's own check chooses as the class's run does", async () => {
  const file = fc.tuple(
    fc.constantFrom("bot.sh", "main.sh", "try-1.sh", "try-2.sh", "final-1.sh", "_draft.sh", "notes.txt"),
    fc.constantFrom(...Object.keys(contents)),
  );
  const work = fc.uniqueArray(file, { selector: ([name]) => name, minLength: 1, maxLength: 4 });
  const madeUp = fc.record({
    students: fc.array(work, { minLength: 2, maxLength: 4 }),
    layout: fc.constantFrom(...Object.keys(layouts)),
    isZip: fc.boolean(),
    main: fc.constantFrom([], ["bot"], ["try-1.sh"], ["final-1.sh"]),
  });
  const given = join(folderOf({ "bot.sh": starter }), "bot.sh");
  const options = { rules: classic, stop: new AbortController().signal, outputs: [], trust: true, with: [given] };

  const holds = fc.asyncProperty(madeUp, async ({ students, layout, isZip, main }) => {
    const pathsBy = (nameOf) =>
      Object.fromEntries(
        students.flatMap((files, student) =>
          files.map(([name, kind], index) => [nameOf(student, name, index), contents[kind](name)]),
        ),
      );
    const download = pathsBy(layouts[layout]);
    const folder = folderOf({ ...within("class", download), ...within("own", pathsBy(layouts.folders)) });
    writeFileSync(join(folder, "class.zip"), await zipOf(download));
    const className = join(folder, isZip ? "class.zip" : "class");

    await withBotSettings({ ...options, main }, async (settings) => {
      const entries = await entriesOfClass(className, settings);
      const preparation = await preparationFor({ entries, classes: [className] }, noBots, settings);
      expect(entries).toHaveLength(students.length);
      for (const [student, files] of students.entries()) {
        const inClass = await choiceFor(entries[student], preparation);
        const bots = files.filter(([name, kind]) => kind === "bot" && !name.startsWith("_"));
        for (const [name] of bots) expect(inClass.mentioned).toMatch(new RegExp(name.replace(/-\d/, "($&)?")));

        const own = await memberEntry(join(folder, "own", `s${student}`), settings);
        const alone = await choiceFor(own, await preparationFor({ entries: [own], classes: [] }, noBots, settings));
        expect(alone.played).toBe(inClass.played);
      }
    });
  });
  await fc.assert(holds, { seed: 1, numRuns: 60 });
});
