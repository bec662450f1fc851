// The folder of `rps mark --out`. Runs are never merged in it, and none may cost it a mark that an earlier one wrote.
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../../engine/strings.ts";
import { errorCode } from "../../../ui/node/errors.ts";
import { isSameName, membershipOf, shortNameOf } from "../../entrant.ts";
import type { MarkRow } from "../../marking/mark-sheet.ts";
import { markingText } from "../../text/marking.ts";
import type { Listed } from "../entering/entries.ts";
import { orUndefined, statOf } from "../files/files.ts";
import { RunError } from "../run-error.ts";
import { readTable } from "./table.ts";

export const outputNames = {
  marks: "marks.csv",
  gradebook: "gradebook.csv",
  feedback: "feedback",
  zip: "feedback.zip",
  matches: "matches.jsonl",
};

/** An empty file, which is there while the folder's marks are those of a run that was stopped. */
const stoppedMarker = ".rps-stopped";

/** Whether a file has one of these names, or the numbered name that it gets when that is taken. */
export const isCalled = (file: string, ...names: string[]): boolean =>
  names.includes(file.replace(/ \(\d+\)(?=\.)/, ""));

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // It is another user's.
    return errorCode(error) === "EPERM";
  }
}

/**
 * Calls `use` while no other run can have the folder. Each run leaves a file named for its process before it looks for
 * others, so two can't both get in, and one that was killed keeps nobody out.
 */
export async function withFolderHeld(folder: string, use: () => Promise<void>): Promise<void> {
  const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
  const claimOf = (pid: number) => join(folder, `.rps-running-${pid}`);
  writeFileSync(claimOf(process.pid), "");
  try {
    const pids = readdirSync(folder).flatMap((name) => /^\.rps-running-(\d+)$/.exec(name)?.[1] ?? []);
    for (const pid of pids.map(Number).filter((other) => other !== process.pid)) {
      if (isRunning(pid)) throw new RunError((say) => markingText[say.language].marking.inUse(printable(folder), pid));
      rmSync(claimOf(pid), { force: true });
    }
    await use();
  } finally {
    rmSync(claimOf(process.pid), { force: true });
    // This fails unless it is empty, as it is after a refusal.
    if (isNew) orUndefined(() => rmdirSync(folder));
  }
}

const marksFilesIn = (folder: string) => readdirSync(folder).filter((file) => isCalled(file, outputNames.marks));

type Who = Pick<MarkRow, "id" | "name">;

/** A mark that the teacher typed in has nothing under `passed`, and so doesn't count. */
function studentsMarkedIn(file: string): Who[] {
  const [header = [], ...rows] = orUndefined(() => readTable(file).rows) ?? [];
  const passed = header.lastIndexOf("passed");
  return rows.filter((cells) => cells[passed]).map(([id = "", name = ""]) => ({ id, name }));
}

/** Without ids, "ann.py" and "ann" are one student, who has handed in again in another form. */
function isSameStudent(first: Who, second: Who): boolean {
  const stemOf = ({ name }: Who) => printable(name).replace(/\.\w+$/, "");
  return first.id ? first.id === second.id : isSameName(stemOf(first), stemOf(second));
}

/** Those who have a mark in the folder, and aren't among these students. */
function markedBesides(folder: string, students: readonly Who[]): Who[] {
  const marked = marksFilesIn(folder).flatMap((file) => studentsMarkedIn(join(folder, file)));
  return marked.filter((one) => !students.some((student) => isSameStudent(one, student)));
}

/** Throws a RunError if the class lacks a student who has a mark in the folder. */
export function checkWholeClass(folder: string, { entries }: Listed): void {
  const students = entries.map((entry) => ({ id: membershipOf(entry)?.student?.id ?? "", name: shortNameOf(entry) }));
  const missing = markedBesides(folder, students).map(({ id, name }) => printable(id ? `${name} (${id})` : name));
  if (missing.length === 0) return;
  throw new RunError((say) =>
    markingText[say.language].marking.lacksStudents(printable(folder), [...new Set(missing)]),
  );
}

/** A stopped run may replace only the files of another stopped run, and only if that loses no mark. */
export function mayStoppedRunWrite(folder: string, rows: readonly MarkRow[]): boolean {
  const hasFinishedRun = marksFilesIn(folder).length > 0 && !existsSync(join(folder, stoppedMarker));
  const marked = rows.filter(({ points }) => points !== undefined);
  return !hasFinishedRun && markedBesides(folder, marked).length === 0;
}

/** Whether the sheet was saved before an earlier run's upload was written, and so can't know of that upload. */
export function isOlderThanUpload(folder: string, sheet: string): boolean {
  const timeOf = (path: string) => statOf(path)?.mtimeMs ?? 0;
  const uploads = readdirSync(folder).filter((file) => isCalled(file, outputNames.gradebook));
  return uploads.some((file) => timeOf(join(folder, file)) > timeOf(sheet));
}

export function recordWhetherStopped(folder: string, wasStopped: boolean): void {
  if (wasStopped) writeFileSync(join(folder, stoppedMarker), "");
  else rmSync(join(folder, stoppedMarker), { force: true });
}
