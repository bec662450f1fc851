import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { parseArgsStringToArgv } from "string-argv";
import { describe, expect, test } from "vitest";
import { studentText } from "../../src/arena/text/student.ts";
import { patiently, root, rps, scratch, signal, start } from "../support/rps.ts";
import { describeWith, findPython, forClasses } from "../support/tools.ts";
import { always, folderOf, moduleOf, rockUntilRound4, within } from "./support/bots.ts";
import { zipOf } from "./support/zip.ts";

const quickly = ["--rounds", "10", "--matches", "3", "--jobs", "1", ...forClasses];
const mark = (cwd, args) => rps(["mark", ...quickly, "--pass", "60", ...args], "", { cwd });
const read = (...path) => readFileSync(join(...path), "utf8");
const unwrapped = (text) => text.replaceAll("\n", " ");
const matchesIn = (cwd) => read(cwd, "out/matches.jsonl").match(/^\{"key"/gm)?.length ?? 0;

/** The rows of marks.csv, by one of their cells. */
function marksIn(cwd, key = "id", file = "out/marks.csv") {
  return Object.fromEntries(parse(read(cwd, file), { bom: true, columns: true }).map((row) => [row[key], row]));
}

/** Plays paper, but does this once it has faced scissors. */
const afterScissors = (action) =>
  `#!/bin/sh\nread line\necho paper\nwhile read word own theirs; do\n[ $theirs = scissors ] && { ${action}; }\necho paper\ndone\n`;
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
  const args = ["all.zip", ...against, ...options, "--gradebook", "export.csv", "--column", "Bot (7)"];
  const first = await mark(cwd, args);

  expect(first).toMatchObject({ status: 0, stderr: "" });
  const marks = marksIn(cwd);
  expect(Object.keys(marks[101]).join()).toBe("id,name,late,file,stone,blade,passed,mark,check");
  const cells = Object.values(marks).map((row) => Object.values(row).slice(0, -1).join("|"));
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
    "This mark replaces the 2.00 that was in the gradebook.",
    expect.stringContaining("bot.sh was chosen, and not other.sh"),
    expect.stringContaining("one.sh and two.sh"),
    "It forfeited 3 matches. Against blade, it ran out of time in round 2.",
    expect.stringContaining("no bot, only report.pdf"),
    expect.stringMatching(/^It may lack something.*table\.txt.*--with/),
    "Nothing handed in.",
    "No row of the gradebook has this id and name.",
  ]);
  expect(read(cwd, "out/gradebook.csv")).toBe(sheet(["10", "5", "5", "9.00", "5.00", "", "", "EX"]));
  expect(read(cwd, "export.csv")).toBe(exported);
  expect(first.stdout).toMatch(/Marked 5 of 9 students\.\n\nLeft blank\n {2}Name, D \(104\).*worth a look\n/s);
  expect(first.stdout).not.toContain("Name, A");
  // Six bots play two opponents three times, less the two matches after the timeout.
  expect(matchesIn(cwd)).toBe(34);

  const feedback = readdirSync(join(cwd, "out/feedback")).filter((name) => name.endsWith(".txt"));
  expect(feedback).toHaveLength(8);
  expect(feedback.filter((name) => /--\w/.test(read(cwd, "out/feedback", name)))).toEqual([]);
  const forE = unwrapped(read(cwd, "out/feedback/105_ee.txt"));
  expect(forE).toContain("Your mark is 5 out of 10, because your bot passed 1 of 2 opponents.");
  expect(forE).toContain("blade: not passed. Your bot won 0.0%, and needed 60%.");
  expect(forE).toContain("Your bot forfeited 3 matches.");
  expect(existsSync(join(cwd, "out/feedback.zip"))).toBe(false);

  // The second run is given our own copy as its gradebook, and finds marks.csv edited.
  const copy = read(cwd, "out/gradebook.csv");
  writeFileSync(join(cwd, "out/marks.csv"), "edited");
  const second = await mark(cwd, [...args, "--gradebook", "out/gradebook.csv", "--pass", "95"]);
  expect(second.stdout).toContain("marks (2).csv");
  // The three matches in which G lacked a file are played again.
  expect(matchesIn(cwd)).toBe(34 + 3);
  expect([read(cwd, "out/marks.csv"), read(cwd, "out/gradebook.csv")]).toEqual(["edited", copy]);
  expect(marksIn(cwd, "id", "out/marks (2).csv")[101]).toMatchObject({ blade: "90", mark: "5" });
});

describe("a Moodle download", () => {
  const worksheet = (marks) =>
    [
      "\ufeffIdentifiant;Nom complet;Note;Note maximale;Commentaire",
      `Participant 11;Élève d'Un;${marks[0]};7,00;"a; ""b""\nc"`,
      `Participant 12;Élève Deux;${marks[1]};7,00;-`,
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
    expect(read(cwd, "out/gradebook.csv")).toBe(worksheet(["3,5", ""]));
    expect(marksIn(cwd, "name")["Élève Deux"]).toMatchObject({ mark: "", check: expect.stringContaining("autre nom") });
    const zipped = unzipSync(readFileSync(join(cwd, "out/feedback.zip")));
    expect(Object.keys(zipped)).toEqual(["Élève dUn_11_assignsubmission_file/feedback.txt"]);
    expect(strFromU8(Object.values(zipped)[0])).toContain("Votre note est de 3,5 sur 7");
  });

  test.each([
    ["a missing column", {}, ["--column", "Grade"], '"Identifiant", "Nom complet", "Note", "Note maximale"'],
    ["another maximum", {}, ["--points", "100"], "use --points 7."],
    ["a column that takes no marks", {}, ["--column", "Nom complet"], "no maximum"],
    ["other ids", { "notes.csv": worksheet(["", ""]).replace("11", "21") }, [], "none of the class's students"],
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
  const sheet = "Student,ID,Bot (7)\nStudent 1,102,\nOther,1102,9\nThird,103,\n";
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
    expect(read(cwd, "out/gradebook.csv")).toBe(sheet.replace("103,", "103,5"));
    await mark(cwd, args);
    expect([existsSync(join(cwd, "out/gradebook.csv")), read(cwd, "export.csv")]).toEqual([false, sheet]);
  });
});

test("a bot that lacked the network is left blank and played again, and no student vanishes", async () => {
  const students = {
    online: afterScissors("echo Network is unreachable >&2; exit 1"),
    "venv/bot.js": moduleOf('"paper"'),
    "venv/pyvenv.cfg": "",
    stone: always("paper"),
  };
  const cwd = folderOf({ ...opponents, ...within("class", students) });
  await mark(cwd, ["class", ...against, "--out", "out"]);
  const marks = Object.values(marksIn(cwd, "name")).map(({ name, stone, mark }) => [name, stone, mark]);
  expect(marks).toEqual([
    ["online", "100", ""],
    ["stone", "100", "50"],
    ["venv", "100", "50"],
  ]);
  await mark(cwd, ["class", ...against, "--out", "out"]);
  expect(matchesIn(cwd)).toBe(3 * 6 + 3);
});

test("an opponent's forfeit leaves the mark blank, and nothing but ties is no pass", async () => {
  const cwd = folderOf({ "class/a": always("paper"), "class/b": always("scissors"), frail: afterScissors("exit 3") });
  await mark(cwd, ["class", "--against", "./frail", "--pass", "0", "--out", "out"]);
  expect(marksIn(cwd, "name")).toMatchObject({
    a: { frail: "", mark: "0", check: "" },
    b: { frail: "", mark: "", check: expect.stringContaining("frail: it crashed (exit 3) in round 2") },
  });
});

test("a 0 is blank if the wrong file may have played, and a harmless error in a log is no doubt", async () => {
  const students = {
    "full/bot": afterScissors("echo rock; continue"),
    "full/helper.c": "int main;",
    "half/bot": always("paper"),
    "half/helper.c": "int main;",
    "none/bot": always("scissors"),
    "none/real.c": "int main;",
    "told/bot": always("scissors"),
    "told/helper.c": "int main;",
    noisy: `#!/bin/sh\ncat model\n${afterScissors("echo Oops >&2; exit 1")}`,
  };
  const cwd = folderOf({ ...opponents, ...within("class", students) });
  await mark(cwd, ["class", ...against, "--main", "told=bot", "--out", "out"]);
  expect(marksIn(cwd, "name")).toMatchObject({
    full: { mark: "100", check: "" },
    half: { mark: "50", check: expect.stringContaining("helper.c") },
    none: { mark: "", check: expect.stringMatching(/wrong file may have played.*real\.c/) },
    told: { mark: "0", check: "" },
    noisy: { mark: "50", check: expect.not.stringContaining("--with") },
  });
});

test("a slow bot waits, Ctrl-C writes the others' marks, and the next run goes on", async () => {
  const slow = "#!/bin/sh\nread line\necho paper\nread line && sleep 60\n";
  const cwd = folderOf({ ...opponents, "class/a": slow, "class/b": always("paper") });
  const args = ["class", ...against, "--move-time", "100", "--out", "out"];
  const running = start(["mark", ...quickly, "--pass", "60", ...args], { cwd });
  await expect.poll(() => matchesIn(cwd), patiently).toBe(6);
  signal(running, "SIGINT");
  expect(await running.status).toBe(130);
  expect(marksIn(cwd, "name")).toMatchObject({
    a: { mark: "", check: expect.stringContaining("stopped") },
    b: { mark: "50" },
  });

  writeFileSync(join(cwd, "class/a"), always("paper"));
  expect((await mark(cwd, args)).stdout).toContain("Marked 2 of 2 students.");
  expect(matchesIn(cwd)).toBe(12);
});

describe("one student's work", () => {
  test("is a folder that gets its feedback, with its log, and no file is written", async () => {
    const cwd = folderOf({ ...opponents, "mine/bot.sh": rockUntilRound4("exit 1"), "mine/notes.txt": "" });
    const { stdout, status } = await mark(cwd, ["mine", ...against]);
    expect(status).toBe(0);
    expect(unwrapped(stdout)).toMatch(/Your mark is 0 out of 100.*blade: not passed. Your bot won 30.0%.*last words/);
    expect(readdirSync(cwd).sort()).toEqual(["blade", "mine", "stone"]);
  });

  test("says why it can't play", async () => {
    const cwd = folderOf({ ...opponents, "mine.zip": await zipOf({ "a.sh": always("rock"), "b.sh": always("rock") }) });
    const { stdout, stderr } = await mark(cwd, ["mine.zip", ...against]);
    expect(unwrapped(stdout)).toMatch(/no mark yet.*a\.sh and b\.sh\. Hand in only one/);
    expect(stderr).toContain("add --out");
  });
});

test.each(Object.entries(studentText))("nothing that a student is told in %s names an option", (_language, say) => {
  // These are said only of what the teacher typed, of a whole folder of the teacher's, or of an unfinished run.
  const { notFound, ...unplayable } = say.unplayable;
  const { largeFolder, slow, mayTrust, ...notes } = say.notes;
  const messages = [unplayable, notes, say.advice(["rock"]), [say.mayNotBeBot]].flatMap(Object.values);
  const texts = messages.map((message) => (typeof message === "string" ? message : message(["a"], ["b"])));
  expect(texts.filter((text) => /--\w|cmd:|LD_LIBRARY/.test(text))).toEqual([]);
});

const python = findPython();

describeWith("Python 3", python, "marking in Python", () => {
  test("the manual's two commands run on the example class", async () => {
    const cwd = scratch();
    cpSync(join(root, "examples/marking"), cwd, { recursive: true });
    const commands = read(root, "docs/arena/marking.md").match(/(?<=^ *rps )mark .*/gm);
    const shorter = ["--matches", "2", "--seed", "1", "--jobs", "1", ...forClasses];
    const run = (command) => rps([...parseArgsStringToArgv(command), ...shorter], "", { cwd });
    expect((await run(commands[0])).stdout).toContain("Marked 2 of 4 students.");
    expect(read(cwd, "marks/gradebook.csv").match(/(?<=Example,).*/g)).toEqual(["20", "15", "", ""]);
    expect((await run(commands[1])).stdout).toContain("Your mark is 15 out of 20");
  });

  test("the adapter for classes can be told which one plays", async () => {
    const classOf = (name, sign) =>
      `class ${name}:\n    def move(self): return "${sign}"\n    def learn(self, mine, theirs): pass\n`;
    const files = {
      "a.py": classOf("Bot", "rock") + classOf("Mine", "paper"),
      "b.py": classOf("Ours", "paper") + classOf("Other", "rock"),
      "c.py": classOf("Bot", "paper"),
    };
    const cwd = folderOf({ ...within("class", files), "stone.py": 'def player(prev_play): return "R"' });
    const adapter = `"${python}" "${join(root, "examples/adapters/python_class.py")}" Mine Ours`;
    await mark(cwd, ["class", "--against", "stone.py", "--adapter", adapter, "--matches", "1", "--out", "out"]);
    expect(marksIn(cwd, "name")).toMatchObject({
      "a.py": { mark: "100" },
      "b.py": { mark: "100" },
      "c.py": { mark: "", check: expect.stringContaining("is called Mine or Ours") },
    });
  });
});
