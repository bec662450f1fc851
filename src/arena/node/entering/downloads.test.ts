import { expect, test } from "vitest";
import { byStudent, isDownload } from "./downloads.ts";

const sorted = (...paths) => byStudent(paths.map((path) => ({ path, from: path })));

test.each([
  ["doeann_101_9001_my_bot.py", "doeann/my_bot.py"],
  ["roeben_LATE_102_9003_bot-1.py", "roeben/bot.py"],
  ["roeben_102_9003_work-0f8fad5b-d9cb-469f-a165-70867728950e.tar.gz", "roeben/work.tar.gz"],
  ["LATE_anon_x7Kq2_9003_bot.py", "anon_x7Kq2/bot.py"],
  ["müllerzoé_103_text.html", "müllerzoé/text.html"],
  ["Cat Poe_11_assignsubmission_file/hw/bot.py", "Cat Poe/hw/bot.py"],
  ["Cat Poe_11_assignsubmission_file_/bot.py", "Cat Poe/bot.py"],
  ["Cat Poe_11_assignsubmission_file_bot-1.py", "Cat Poe/bot-1.py"],
  ["Cat Poe_11_assignsubmission_onlinetext/onlinetext.html", "Cat Poe/onlinetext.html"],
  ["Default group_assignsubmission_file_bot.py", "Default group/bot.py"],
  ["doeann101_question_7_9001_bot.py", "doeann/bot.py"],
  ["teacher.py", "teacher.py"],
])("%s is %s", (path, own) => {
  expect(sorted(path)).toMatchObject([{ path: own, from: path }]);
});

test("a student keeps their id, name and lateness", () => {
  expect(
    sorted("Cat Poe_11_assignsubmission_file/bot.py", "roeben_LATE_102_9003_bot.py").map((file) => file.student),
  ).toEqual([
    { platform: "moodle", id: "11", name: "Cat Poe", isLate: false },
    { platform: "canvas", id: "102", name: "roeben", isLate: true },
  ]);
});

test.each([
  [["bot-1.py"], ["bot.py, or bot-1.py"]],
  [
    ["strategy-1.py", "strategy-2.py"],
    ["strategy-1.py, or strategy.py", "strategy-2.py, or strategy.py"],
  ],
  [
    ["bot.py", "bot-1.py"],
    ["bot.py", "bot-1.py, or bot.py"],
  ],
  [
    ["bot.py", "bot.py"],
    ["9000_bot.py, or bot.py", "9001_bot.py, or bot.py"],
  ],
  [["level-1.csv"], ["level.csv", "level-1.csv"]],
  [
    ["level-1.csv", "level-2.csv"],
    ["level-1.csv, or level.csv", "level-2.csv, or level.csv"],
  ],
])("Canvas's files %j are %j", (uploaded, names) => {
  const files = sorted(...uploaded.map((name, index) => `roeben_102_${9000 + index}_${name}`));
  expect(files.map(({ path, otherName }) => [path.slice(7), otherName ?? []].flat().join(", or "))).toEqual(names);
});

test.each([
  "zedmal_103_9004_101_question_1_1_RPS.py",
  "zedmal_103_9004_Ann_101_assignsubmission_file_RPS.py",
  "zedmal_LATE_103_9004_adamsann_101_9001_RPS.py",
  "zed_mal103_question_7_9004_adamsann_101_9001_RPS.py",
  "Mal Zed_103_assignsubmission_file_Ann_101_assignsubmission_file_RPS.py",
])("the id in %s is the one that the platform wrote", (path) => {
  expect(sorted(path)[0].student.id).toBe("103");
});

test("two students with one name stay apart", () => {
  const paths = sorted("leesam_1_5_bot.py", "leesam_2_6_bot.py").map(({ path }) => path);
  expect(paths).toEqual(["leesam (1)/bot.py", "leesam (2)/bot.py"]);
});

test("names that are only like a platform's don't make a folder a download", () => {
  expect(isDownload(["bot_1_2_final.py", "ann.py"])).toBe(false);
  expect(isDownload(["hw_1_2_ann.py", "hw_1_3_bob.py"])).toBe(false);
  expect(isDownload(["doeann_101_9001_bot.py", "doeann_101_9002_helper.py"])).toBe(true);
  expect(isDownload(["Cat Poe_11_assignsubmission_file/", "doeann_101_9001_bot.py", "teacher.py"])).toBe(true);
});
