import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { parseArgsStringToArgv } from "string-argv";
import { describe, expect, test } from "vitest";
import { needsPosix, patiently, root, rps, scratch, signal, start } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython, forClasses } from "../support/tools.ts";
import { afterScissors, always, chancy, folderOf, rockUntilRound4, within } from "./support/bots.ts";
import { zipOf } from "./support/zip.ts";

const quickly = ["--rounds", "10", "--matches", "1", "--jobs", "1", ...forClasses];
const thrice = ["--matches", "3"];
const mark = (cwd, args) => rps(["mark", ...quickly, "--pass", "60", ...args], "", { cwd });
const read = (...path) => readFileSync(join(...path), "utf8");
const unwrapped = (text) => text.replaceAll("\n", " ");
const matchesIn = (cwd) => read(cwd, "out/matches.jsonl").match(/^\{"key"/gm)?.length ?? 0;

/** The rows of marks.csv, by one of their cells. */
function marksIn(cwd, key = "id", file = "out/marks.csv") {
  return Object.fromEntries(parse(read(cwd, file), { bom: true, columns: true }).map((row) => [row[key], row]));
}

const opponents = { stone: always("rock"), blade: always("scissors") };
const against = ["--against", "./stone", "./blade"];

test("a Canvas download is marked, and marked again", async () => {
  const sheet = (marks) =>
    [
      "Student,ID,Section,Essay (6),Bot (7)",
      ",,,,Manual Posting",
      "    Points Possible,,,20.00,10.00",
      ...marks.map((old, index) => `"Name, ${"ABCDEFGH"[index]}",10${index + 1},=A,-1.50,${old}`),
      "",
    ].join("\r\n");
  const exported = sheet(["", "2.00", "", "9.00", "5.00", "", "", "EX"]);
  const files = {
    "aa_101_9001_bot.sh": afterScissors("echo rock; continue"),
    "bb_LATE_102_9002_bot.sh": always("paper"),
    "cc_103_9003_bot.sh": always("rock"),
    "cc_103_9004_other.sh": always("paper"),
    "dd_104_9005_one.sh": always("rock"),
    "dd_104_9006_two.sh": always("paper"),
    "ee_105_9007_bot.sh": afterScissors("sleep 60"),
    "ff_106_9008_report.pdf": "%PDF",
    "gg_107_9009_bot.sh": afterScissors("cat table.txt; exit 1"),
    "=hh_199_9010_bot.sh": always("paper"),
  };
  const cwd = folderOf({ ...opponents, "all.zip": await zipOf(files), "export.csv": exported });
  const options = ["--main", "bot", "--points", "10", "--move-time", "0.3", "--time-bank", "0.7", "--out", "out"];
  const args = ["all.zip", ...against, ...thrice, ...options, "--gradebook", "export.csv", "--column", "Bot (7)"];
  const first = await mark(cwd, args);

  expect(first).toMatchObject({ status: 0, stderr: "" });
  const marks = marksIn(cwd);
  expect(Object.keys(marks[101]).join()).toBe("id,name,late,file,stone,blade,passed,mark,check,replay");
  const cells = Object.values(marks).map((row) => Object.values(row).slice(0, -2).join("|"));
  expect(cells).toEqual([
    "101|Name, A|false|bot.sh|100|90|2|10",
    "102|Name, B|true|bot.sh|100|0|1|5",
    "103|Name, C|false|bot.sh||100|1|5",
    "104|Name, D|false|||||",
    "105|Name, E|false|bot.sh|100|0|1|5",
    "106|Name, F|false|||||",
    "107|Name, G|false|bot.sh|100|0||",
    "108|Name, H||||||",
    "199|'=hh|false|bot.sh|100|0|1|5",
  ]);
  expect(Object.values(marks).map(({ check }) => check)).toEqual([
    "",
    "The gradebook already has 2.00, which stays. To replace it with 5, add --regrade 102.",
    expect.stringContaining("bot.sh was chosen, and not other.sh"),
    expect.stringContaining("one.sh and two.sh"),
    "It forfeited 3 matches. Against blade, it ran out of time in round 2.",
    expect.stringContaining("no bot, only report.pdf"),
    expect.stringMatching(/^It may lack something.*table\.txt.*--with/),
    "Nothing handed in, going by this download.",
    "No row of the gradebook has this id and name.",
  ]);
  expect(read(cwd, "out/gradebook.csv")).toBe('Student,ID,Section,Bot (7)\n"Name, A",101,=A,10\n"Name, C",103,=A,5\n');
  expect(read(cwd, "export.csv")).toBe(exported);
  expect(first.stdout).toMatch(
    /Marked 5 of 9 students\..*Left blank\n {2}Name, D \(104\).*worth a look\n.*choose Import/s,
  );
  expect(first.stdout).not.toContain("Name, A");
  // Six bots play two opponents three times, less the two matches after the timeout.
  expect(matchesIn(cwd)).toBe(34);

  const feedback = readdirSync(join(cwd, "out/feedback")).filter((name) => name.endsWith(".txt"));
  expect(feedback).toHaveLength(8);
  expect(feedback.filter((name) => /--\w/.test(read(cwd, "out/feedback", name)))).toEqual([]);
  const forE = unwrapped(read(cwd, "out/feedback/105_ee.txt"));
  expect(forE).toContain("Your bot earned 5 out of 10, because it passed 1 of 2 opponents.");
  expect(forE).toContain("blade: not passed. Your bot won 0.0%, and needed 60%.");
  expect(forE).toContain("Your bot forfeited 3 matches.");
  expect(existsSync(join(cwd, "out/feedback.zip"))).toBe(false);

  // The second run is given a fresh export that was saved over our file, and finds marks.csv edited.
  const copy = sheet(["10", "2.00", "5", "9.00", "5.00", "", "", "EX"]);
  writeFileSync(join(cwd, "out/gradebook.csv"), copy);
  writeFileSync(join(cwd, "out/marks.csv"), "edited");
  const second = await mark(cwd, [...args, "--gradebook", "out/gradebook.csv", "--pass", "95", "--regrade", "101"]);
  expect(second.stdout).toContain("Name, A (101) goes from 10 to 5.");
  expect(read(cwd, "out/gradebook (2).csv")).toBe('Student,ID,Section,Bot (7)\n"Name, A",101,=A,5\n');
  expect(second.stdout).toContain("marks (2).csv");
  // The three matches in which G lacked a file are played again.
  expect(matchesIn(cwd)).toBe(34 + 3);
  expect([read(cwd, "out/marks.csv"), read(cwd, "out/gradebook.csv")]).toEqual(["edited", copy]);
  expect(marksIn(cwd, "id", "out/marks (2).csv")[101]).toMatchObject({ blade: "90", mark: "5" });
});

test("a class is marked through an adapter", async () => {
  const adapter = 'while read line; do cat "$1"; done';
  const cwd = folderOf({
    ...opponents,
    "adapter.sh": adapter,
    "class/a.sign": "paper\n",
    "class/b.sign": "scissors\n",
  });
  await mark(cwd, ["class", ...against, "--adapter", "sh adapter.sh", "--out", "out"]);
  expect(marksIn(cwd, "name")).toMatchObject({ "a.sign": { mark: "50" }, "b.sign": { mark: "0" } });
});

describe("a Moodle download", () => {
  const worksheet = (marks) =>
    [
      "\ufeffIdentifiant;Nom complet;Note;Note maximale;Commentaire;Modifié",
      `Participant 11;Élève d'Un;${marks[0]};7,00;"a; ""b""\nc";-`,
      `Participant 12;Élève Deux;${marks[1]};7,00;;samedi 2 janvier 2027, 14:09`,
      "",
    ].join("\n");
  const download = {
    "Élève dUn_11_assignsubmission_file/bot.sh": always("paper"),
    // A group, whose id is also that of a student.
    "Groupe_12_assignsubmission_file/bot.sh": always("paper"),
  };
  const files = { ...opponents, ...within("class", download), "notes.csv": worksheet(["", ""]) };
  const args = ["class", ...against, "--out", "out", "--points", "7", "--gradebook", "notes.csv", "--column", "Note"];

  test("goes back in the teacher's language, and gives a group's mark to no student", async () => {
    const cwd = folderOf(files);
    expect(await mark(cwd, [...args, "--lang", "fr"])).toMatchObject({ status: 0, stderr: "" });
    expect(read(cwd, "out/gradebook.csv")).toBe("\ufeffIdentifiant,Note,Modifié\nParticipant 11,3.5,-\n");
    expect(marksIn(cwd, "name")["Élève Deux"]).toMatchObject({ mark: "", check: expect.stringContaining("autre nom") });
    const zipped = unzipSync(readFileSync(join(cwd, "out/feedback.zip")));
    expect(Object.keys(zipped)).toEqual(["Élève dUn_11_assignsubmission_file_/feedback.txt"]);
    expect(strFromU8(Object.values(zipped)[0])).toContain("Votre bot a obtenu 3,5 sur 7");
  });

  test.each([
    ["a missing column", {}, ["--column", "Grade"], '"Identifiant", "Nom complet", "Note", "Note maximale"'],
    ["another maximum", {}, ["--points", "100"], "use --points 7."],
    ["a column that takes no marks", {}, ["--column", "Nom complet"], "no maximum"],
    ["other ids", { "notes.csv": worksheet(["", ""]).replaceAll("t 1", "t 2") }, [], "none of the class's students"],
    ["an old encoding", { "notes.csv": Buffer.from(worksheet(["", ""]).slice(1), "latin1") }, [], "CSV UTF-8"],
    ["an opponent that can't play", { "more/a.txt": "a", "more/b": opponents.stone }, ["--against", "more"], "a.txt"],
    ["a pass mark that may be a fraction", {}, ["--pass", "0.6"], "such as 60"],
  ])("is refused for %s, and nothing is written", async (_fault, changed, more, message) => {
    const cwd = folderOf({ ...files, ...changed });
    expect(await mark(cwd, [...args, ...more])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(join(cwd, "out"))).toBe(false);
  });
});

describe("a Canvas quiz, whose sheet has no maximum,", () => {
  const sheet = "Student,ID,Section,Bot (7)\nStudent 1,102,,\nOther,1102,,9\nThird,103,,\n";
  const quiz = {
    "student1102_question_5_9001_bot.sh": always("rock"),
    "third103_question_5_9002_bot.sh": always("paper"),
  };
  const files = { ...opponents, ...within("class", quiz), "export.csv": sheet };
  const args = ["class", ...against, "--out", "out"];
  const withSheet = [...args, "--gradebook", "export.csv", "--column", "Bot (7)"];

  test("isn't marked as one student's work when --out is forgotten", async () => {
    const stderr = expect.stringContaining("add --out FOLDER");
    expect(await mark(folderOf(files), ["class", ...against])).toMatchObject({ status: 2, stdout: "", stderr });
  });

  test("needs --points", async () => {
    const stderr = expect.stringContaining("Give that with --points");
    expect(await mark(folderOf(files), withSheet)).toMatchObject({ status: 2, stderr });
  });

  test("takes no mark whose id may be another's, and its copy doesn't outlive its marks", async () => {
    const cwd = folderOf(files);
    await mark(cwd, [...withSheet, "--points", "10"]);
    expect(read(cwd, "out/gradebook.csv")).toBe("Student,ID,Section,Bot (7)\nThird,103,,5\n");
    await mark(cwd, args);
    expect([existsSync(join(cwd, "out/gradebook.csv")), read(cwd, "export.csv")]).toEqual([false, sheet]);
  });
});

test("a slow bot waits, Ctrl-C writes the others' marks, and the next run goes on", slow, async () => {
  const slow = "#!/bin/sh\nread line\necho paper\nread line && sleep 60\n";
  const cwd = folderOf({ ...opponents, "class/a": slow, "class/b": always("paper") });
  const args = ["class", ...against, ...thrice, "--move-time", "100", "--out", "out"];
  const running = start(["mark", ...quickly, "--pass", "60", ...args], { cwd });
  await expect.poll(() => matchesIn(cwd), patiently).toBe(6);
  signal(running, "SIGINT");
  expect(await running.status).toBe(130);
  expect(marksIn(cwd, "name")).toMatchObject({
    a: { mark: "", check: expect.stringContaining("stopped") },
    b: { mark: "50" },
  });

  // A second stop, before b has played its extra matches, must not cost b its mark.
  const again = start(["mark", ...quickly, "--pass", "60", ...args, "--matches", "10000"], { cwd });
  await expect.poll(() => matchesIn(cwd), patiently).toBeGreaterThan(6);
  signal(again, "SIGINT");
  await again.status;
  expect(marksIn(cwd, "name").b.mark).toBe("50");

  const before = matchesIn(cwd);
  writeFileSync(join(cwd, "class/a"), always("paper"));
  expect((await mark(cwd, args)).stdout).toContain("Marked 2 of 2 students.");
  expect(matchesIn(cwd)).toBe(before + 6);
});

describe("no run loses a mark of an earlier one", () => {
  /** Plays paper, and stops to think for ever once it is given more than ten rounds. */
  const slowWhenLong =
    "#!/bin/sh\nread _ rounds _\necho paper\nwhile read line; do [ $rounds -gt 10 ] && sleep 60; echo paper; done\n";
  const files = { ...opponents, "class/a": slowWhenLong, "class/b": always("paper"), "late/c": always("paper") };
  const args = [...against, "--move-time", "100", "--out", "out"];

  test("by marking a late student alone", async () => {
    const cwd = folderOf(files);
    await mark(cwd, ["class", ...args]);
    const before = read(cwd, "out/marks.csv");
    const stderr = expect.stringMatching(/marks for a and b, who aren't in this class.*whole download.*another --out/);
    expect(await mark(cwd, ["late", ...args])).toMatchObject({ status: 2, stderr });
    expect([read(cwd, "out/marks.csv"), matchesIn(cwd)]).toEqual([before, 4]);
  });

  test("by being stopped, or by running beside another, and one that was killed keeps nobody out", slow, async () => {
    const cwd = folderOf(files);
    await mark(cwd, ["class", ...args]);
    const before = read(cwd, "out/marks.csv");
    const startLong = (rounds) =>
      start(["mark", ...quickly, "--pass", "60", "class", ...args, "--rounds", rounds], { cwd });

    const killed = startLong("11");
    await expect.poll(() => matchesIn(cwd), patiently).toBe(6);
    expect(await mark(cwd, ["class", ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("another run"),
    });
    signal(killed, "SIGKILL");
    await killed.status;

    const stopped = startLong("12");
    await expect.poll(() => matchesIn(cwd), patiently).toBe(8);
    signal(stopped, "SIGINT");
    expect([await stopped.status, stopped.stderr]).toEqual([130, expect.stringContaining("left as they were")]);
    expect(read(cwd, "out/marks.csv")).toBe(before);
  });
});

test("a late namesake changes nobody's result, and marks.csv says how to replay a match", async () => {
  const download = { "leesam_101_9001_bot.sh": chancy, "roeben_102_9002_bot.sh": always("rock") };
  const cwd = folderOf({ ...within("class", download), "course/rival.sh": `${chancy}# Ours` });
  const scheme = ["--rounds", "200", "--pass", "66.67"];
  const args = ["class", "--against", "course/rival.sh", "--with", "course", ...scheme, "--out", "out"];
  await mark(cwd, args);
  const before = marksIn(cwd);
  writeFileSync(join(cwd, "class/leesam_104_9004_bot.sh"), `${chancy}# Mine`);
  await mark(cwd, args);
  const after = marksIn(cwd);
  expect([after[101]["course/rival.sh"], matchesIn(cwd)]).toEqual([before[101]["course/rival.sh"], 3]);
  expect(read(cwd, "out/feedback/101_leesam.txt")).toMatch(
    /^rival: not passed. Your bot won \d+\.\d\d%, and needed 66.67%/m,
  );

  const { events } = await rps([...parseArgsStringToArgv(after[101].replay).slice(1), "--json"], "", { cwd });
  const kept = JSON.parse(
    read(cwd, "out/matches.jsonl")
      .split("\n")
      .find((line) => line.includes('"leesam"')),
  );
  expect(events.filter(({ round }) => round % 4 === 0).map(({ score }) => 0 - score)).toEqual(kept.leads);
});

test("a folder from version 0.4.0 gives the same marks with no new match, and its whole sheet is removed", async () => {
  needsPosix("scripts");
  const cwd = scratch();
  cpSync(join(root, "test/arena/fixtures/marks-0.4.0"), cwd, { recursive: true });
  const results = () => Object.values(marksIn(cwd)).map(({ id, random, mark }) => [id, random, mark]);
  const before = results();
  const args = ["class", "--against", "random", ...thrice, "--pass", "50", "--out", "out"];
  cpSync(join(cwd, "out/gradebook.csv"), join(cwd, "uploaded.csv"));
  const { stdout, stderr } = await mark(cwd, [...args, "--gradebook", "uploaded.csv", "--column", "Bot (7)"]);
  expect([results(), matchesIn(cwd), stderr]).toEqual([before, 9, ""]);
  // The two namesakes had other seeds then, so no command would show their matches.
  expect(Object.values(marksIn(cwd)).map(({ replay }) => replay.slice(0, 9))).toEqual(["", "", "rps match"]);
  expect([existsSync(join(cwd, "out/gradebook.csv")), stdout]).toEqual([
    false,
    expect.stringContaining("no sheet to upload"),
  ]);
});

describe("one student's work", () => {
  test("is a folder that gets its feedback, with its log, and no file is written", async () => {
    const cwd = folderOf({ ...opponents, "mine/bot.sh": rockUntilRound4("exit 1"), "mine/notes.txt": "" });
    const { stdout, status } = await mark(cwd, ["mine", ...against]);
    expect(status).toBe(0);
    expect(unwrapped(stdout)).toMatch(
      /Your bot earned 0 out of 100.*blade: not passed. Your bot won 30.0%.*last words/,
    );
    expect(readdirSync(cwd).sort()).toEqual(["blade", "mine", "stone"]);
  });

  test.each([
    ["in the course's own folder", "course/bot", { "course/bot": always("paper") }],
    ["around it", ".", { "course/bot": always("rock"), bot: always("paper") }],
  ])("may lie %s", async (_where, work, files) => {
    const stone = join(folderOf(opponents), "stone");
    const { stdout } = await mark(folderOf(files), [work, "--with", "course", "--against", stone]);
    expect(stdout).toContain("Your bot earned 100 out of 100");
  });

  test("says why it can't play", async () => {
    const cwd = folderOf({ ...opponents, "mine.zip": await zipOf({ "a.sh": always("rock"), "b.sh": always("rock") }) });
    const { stdout, stderr, status } = await mark(cwd, ["mine.zip", ...against]);
    expect(unwrapped(stdout)).toMatch(/couldn't play your bot.*a\.sh and b\.sh\. Hand in only one/);
    expect([status, stderr]).toEqual([1, expect.stringContaining("add --out")]);
  });
});

const python = findPython();

describeWith("Python 3", python, "marking in Python", () => {
  test("the manual's commands for the example class run", slow, async () => {
    const cwd = scratch();
    cpSync(join(root, "examples/marking"), cwd, { recursive: true });
    const commands = read(root, "docs/arena/marking.md").match(/(?<=^ *rps )mark class.*/gm);
    const shorter = ["--matches", "2", "--seed", "1", "--jobs", "1", ...forClasses];
    const run = (command) => rps([...parseArgsStringToArgv(command), ...shorter], "", { cwd });
    expect((await run(commands[0])).stdout).toContain("Marked 2 of 4 students.");
    expect(read(cwd, "marks/gradebook.csv").match(/(?<=Example,).*/g)).toEqual(["20", "15"]);
    expect(unwrapped(read(cwd, "marks/feedback/102_paper.txt"))).toMatch(
      /earned 15 out of 20.*each match starts afresh/,
    );
    expect(read(cwd, "marks/feedback/101_learner.txt")).not.toContain("afresh");
  });

  describe("a real Moodle's exports", () => {
    const cwd = join(root, "test/arena/fixtures/moodle");
    const rivals = ["rock", "paper", "scissors"].map((name) => `opponents.py:${name}`);
    function markInto(out, download, sheet, ...more) {
      const options = ["--points", "20", "--gradebook", sheet, "--column", "Grade", "--jobs", "2"];
      return mark(cwd, [download, "--against", ...rivals, ...options, "--out", out, ...more]);
    }
    const uploadIn = (out) => parse(read(out, "gradebook.csv"), { bom: true, columns: true });
    const gradesIn = (out) => Object.fromEntries(uploadIn(out).map((row) => [row.Identifier.slice(12), row.Grade]));
    const newMarks = {
      17: "20",
      2: "20",
      14: "20",
      8: "13.33",
      15: "13.33",
      7: "13.33",
      4: "6.67",
      13: "6.67",
      6: "0",
      1: "6.67",
    };

    test("give only new marks, then a regrade, and then only what is still missing", slow, async () => {
      const out = scratch();
      const { stdout } = await markInto(out, "main-folders.zip", "main-worksheet.csv");
      expect(gradesIn(out)).toEqual(newMarks);
      expect(Object.keys(uploadIn(out)[0]).join()).toBe(
        "Identifier,Grade,Last modified (submission),Last modified (grade)",
      );
      expect(stdout).toMatch(/1\. .*grading worksheet.*2\. Once the marks are in/s);
      expect(marksIn(out, "id", "marks.csv")).toMatchObject({
        16: { mark: "20", check: expect.stringContaining("--regrade 16") },
        11: { mark: "20", check: expect.stringContaining("draft") },
        10: { mark: "13.33", check: expect.stringContaining("locked") },
        12: { mark: "20", check: expect.stringContaining("overridden") },
        9: { mark: "" },
        5: { mark: "" },
        3: { mark: "", check: "Nothing handed in, going by this download." },
      });

      const again = await markInto(out, "main-flat.zip", "main-worksheet.csv", "--regrade", "all");
      expect([stdout, again.stdout].map((screen) => screen.includes("older than the last run"))).toEqual([false, true]);
      expect(gradesIn(out)).toEqual({ ...newMarks, 16: "20" });

      const later = await markInto(out, "main-folders.zip", "main-worksheet-after-first-upload.csv");
      // That upload lacked student 1.
      expect([gradesIn(out), later.stdout]).toEqual([{ 1: "6.67" }, expect.stringContaining("1 new mark")]);
      expect(marksIn(out, "id", "marks.csv")[17].check).toBe("");
    });

    test("are read under blind marking, and refused for groups", slow, async () => {
      const out = scratch();
      await markInto(out, "blind-folders.zip", "blind-worksheet.csv");
      expect(gradesIn(out)).toMatchObject({ 41: "20", 35: "13.33", 51: "6.67", 38: "0" });
      expect(Object.keys(gradesIn(out)).filter((id) => ["42", "43"].includes(id))).toEqual([]);
      expect(marksIn(out, "id", "marks.csv")[40]).toMatchObject({
        name: "Participant 40",
        check: "Nothing handed in, going by this download.",
      });
      const groups = await markInto(scratch(), "group-folders.zip", "group-worksheet.csv");
      expect(groups).toMatchObject({ status: 2, stderr: expect.stringContaining("Moodle's groups") });
    });
  });
});
