import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../../../../test/arena/support/bots.ts";
import { markingText } from "../../text/marking.ts";
import { readGradebook } from "./gradebook.ts";
import { checkStudents, uploadFor } from "./upload.ts";

const say = markingText.en;

/** What comes of a mark of 6.67 out of 20 for the student with id 11. */
function outcome({ sheet, column, platform, name }, regrade = []) {
  const student = { platform, id: "11", name, isLate: false };
  try {
    const gradebook = readGradebook(join(folderOf({ sheet }), "sheet"), column, 20);
    checkStudents(gradebook, [student], regrade);
    const { text, rows, summary } = uploadFor(
      say,
      gradebook,
      [{ id: "11", name, student, points: 6.67, checks: [] }],
      regrade,
    );
    return { text, check: rows[0].checks.join(), areBarsKnown: summary.areBarsKnown };
  } catch (error) {
    return { refusal: error.explain(say) };
  }
}

function canvas({ cell = "", id = "11", title = "Bot (7)", maximum = "20.00", section = "Section" } = {}) {
  const rows = [
    `Student;ID;${section};Essay (6);${title}`,
    `    Points Possible;;;10;${maximum}`,
    `Ash, Ann;${id};A;8;${cell}`,
  ];
  return { sheet: rows.join("\r\n"), column: title, platform: "canvas", name: "ashann" };
}

const headings = {
  en: "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments",
  fr: "Identifiant,Nom complet,Statut,Note,Note maximale,La note peut être modifiée,Dernière modification (note),Feedback",
  de: "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Bewertung),Feedback",
};

function moodle({ language = "en", status = "Submitted", canChange = "Yes", date = "-", name = "Ann Ash" } = {}) {
  const sheet = `${headings[language]}\nParticipant 11,Ann Ash,${status},,"20,00",${canChange},"${date}",Marked on 2 Jan 2027 at 10:30. See my notes\n`;
  return { sheet, column: headings[language].split(",")[3], platform: "moodle", name };
}

const toCanvas = { text: 'Student,ID,Section,Bot (7)\n"Ash, Ann",11,A,6.67\n', check: "" };
const toMoodle = { text: "Identifier,Grade,Last modified (grade)\nParticipant 11,6.67,-\n", check: "" };
const keptOut = (words) => ({ text: undefined, check: expect.stringContaining(words) });
const refused = (words) => ({ refusal: expect.stringContaining(words) });
const courseExport = "First name,Last name,Assignment: Bot (Real),Course total (Real)\nAnn,Ash,-,-";

test.each([
  ["an empty cell", canvas(), [], toCanvas],
  ["the same mark", canvas({ cell: "6,67" }), ["all"], { text: undefined, check: "" }],
  ["a late penalty", canvas({ cell: "5" }), [], keptOut("--regrade 11")],
  ["a 0", canvas({ cell: "0" }), [], keptOut("--regrade 11")],
  ["a regrade", canvas({ cell: "5" }), ["11"], toCanvas],
  ["a regrade of nobody", canvas({ cell: "5" }), ["12"], refused('the id "12"')],
  ["an excused student", canvas({ cell: "EX" }), ["all"], keptOut('"EX"')],
  ["one who wasn't set the work", canvas({ cell: "N/A" }), ["11"], keptOut('"N/A"')],
  ["extra credit", canvas({ maximum: "0.00" }), [], toCanvas],
  ["a title like a total's", canvas({ title: "Bot Final Score (7)" }), [], refused("Canvas would ignore")],
  ["a rounded id", canvas({ id: "1.2345E+17" }), [], refused("has rounded the id")],
  ["no sections", canvas({ section: "Group" }), [], refused('no "Section" column')],
  ["a worksheet", moodle(), [], { ...toMoodle, areBarsKnown: true }],
  ["a group before the name", moodle({ name: "Team 1-Ann Ash" }), [], toMoodle],
  ["a group with a student's id", moodle({ name: "Team Hannann Ash" }), [], refused("its names don't")],
  ["a French draft", moodle({ language: "fr", status: "Brouillon (non remis)" }), [], keptOut("draft")],
  ["a French lock", moodle({ language: "fr", canChange: "Non" }), ["all"], keptOut("locked")],
  [
    "a German worksheet",
    moodle({ language: "de", canChange: "Nein", date: "Samstag, 2. Januar 2027, 14:09" }),
    [],
    { text: expect.stringContaining('Participant 11,6.67,"Samstag, 2. Januar 2027, 14:09"\n'), areBarsKnown: false },
  ],
  ["dates that a spreadsheet has cut", moodle({ date: "2/1/27" }), [], refused("Last modified")],
  ["the course's export", { ...moodle(), sheet: courseExport }, [], refused("Download grading worksheet")],
])("%s", (_case, given, regrade, expected) => {
  expect(outcome(given, regrade)).toMatchObject(expected);
});
