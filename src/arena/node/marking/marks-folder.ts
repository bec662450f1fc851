// The folder of `rps mark --out`. Runs are never merged in it, and none may cost it a mark that an earlier one wrote.
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../../engine/strings.ts";
import { isSameName, membershipOf, shortNameOf } from "../../entrant.ts";
import { markingText } from "../../text/marking.ts";
import type { Listed } from "../entering/entries.ts";
import { orUndefined } from "../files/files.ts";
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

const isRunning = (pid: number) => orUndefined(() => process.kill(pid, 0)) === true;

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

/** A mark that the teacher typed in has nothing under `passed`, and so doesn't count. */
function studentsMarkedIn(file: string): { id: string; name: string }[] {
  const [header = [], ...rows] = orUndefined(() => readTable(file).rows) ?? [];
  const passed = header.lastIndexOf("passed");
  return rows.filter((cells) => cells[passed]).map(([id = "", name = ""]) => ({ id, name }));
}

/** Throws a RunError if the class lacks a student who has a mark in the folder. */
export function checkWholeClass(folder: string, { entries }: Listed): void {
  const isInClass = ({ id, name }: { id: string; name: string }) =>
    entries.some((entry) =>
      id ? membershipOf(entry)?.student?.id === id : isSameName(printable(shortNameOf(entry)), name),
    );
  const marked = marksFilesIn(folder).flatMap((file) => studentsMarkedIn(join(folder, file)));
  const missing = [...new Set(marked.filter((student) => !isInClass(student)).map(({ name }) => printable(name)))];
  if (missing.length > 0)
    throw new RunError((say) => markingText[say.language].marking.lacksStudents(printable(folder), missing));
}

export const hasFinishedRun = (folder: string): boolean =>
  marksFilesIn(folder).length > 0 && !existsSync(join(folder, stoppedMarker));

export function recordWhetherStopped(folder: string, wasStopped: boolean): void {
  if (wasStopped) writeFileSync(join(folder, stoppedMarker), "");
  else rmSync(join(folder, stoppedMarker), { force: true });
}
