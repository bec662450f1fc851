// How Canvas and Moodle name the files in a teacher's download. The layouts are from their source:
// instructure/canvas-lms, lib/content_zipper.rb, and moodle/moodle, mod/assign/classes/downloader.php.
import { getOrCreate } from "../../../engine/collections.ts";
import type { Student } from "../../entrant.ts";
import { isArchive } from "../files/archive.ts";
import { isCode } from "../files/own-files.ts";

interface Upload {
  readonly student: Student;
  /** Its own paths, as the student gave them. There are two if Canvas may have renamed a data file. */
  readonly paths: readonly string[];
  /** Higher for a later upload. */
  readonly order: number;
}

/** Moodle's default group has no id. */
const moodle = /^(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_?\/|_)(?<path>.*)$/s;
const canvasFile = "(?:(?<order>\\d+)_(?<path>[^/]+)|text\\.html|link\\.html)$";
const canvasLayouts = [
  `^(?<late>LATE_)?(?<name>anon_(?<id>[a-zA-Z0-9]+))_${canvasFile}`,
  `^(?<name>[^\\sA-Z/]*?)(?<id>\\d+)_question_\\d+_${canvasFile}`,
  `^(?<name>[^\\sA-Z/]*?)(?<late>_LATE)?_(?<id>\\d+)_${canvasFile}`,
].map((layout) => new RegExp(layout));
/** What Canvas puts before the extension of a file that is uploaded again. */
const uploadedAgain = /-([1-7]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.[^.]+)*$)/;

/** Undefined for a path that neither platform would write. */
function readUpload(pathInDownload: string): Upload | undefined {
  const fromMoodle = moodle.exec(pathInDownload);
  const match = fromMoodle ?? canvasLayouts.map((layout) => layout.exec(pathInDownload)).find(Boolean);
  if (!match?.groups) return undefined;
  const { name, id = "", late, order = "0", path = "text.html" } = match.groups;
  const original = fromMoodle ? path : path.replace(uploadedAgain, "");
  // A bot may well open "level-1.csv" by that name.
  const isData = original !== path && !isCode(original) && !isArchive(original) && original.includes(".");
  const platform = fromMoodle ? "moodle" : "canvas";
  const student = { id, name: name?.trim() || id, isLate: late !== undefined, platform } as const;
  return { student, paths: isData ? [original, path] : [original], order: Number(order) };
}

/** Gives each path within the download as "STUDENT/OWN PATH", for the latest upload by that name. Others stay as they are. */
export function byStudent<File extends { readonly path: string }>(files: readonly File[]) {
  const uploads = files.map((file) => ({ file, upload: readUpload(file.path) }));
  const idsByName = new Map<string, Set<string>>();
  for (const { upload } of uploads) {
    if (upload) getOrCreate(idsByName, upload.student.name.toLowerCase(), () => new Set()).add(upload.student.id);
  }
  const byPath = new Map<string, File & { student?: Student }>();
  for (const { file, upload } of uploads.sort((a, b) => (a.upload?.order ?? 0) - (b.upload?.order ?? 0))) {
    if (!upload) {
      byPath.set(file.path, file);
      continue;
    }
    const { student, paths } = upload;
    const isShared = (idsByName.get(student.name.toLowerCase())?.size ?? 0) > 1;
    const folder = isShared ? `${student.name} (${student.id})` : student.name;
    for (const own of paths) byPath.set(`${folder}/${own}`, { ...file, student, path: `${folder}/${own}` });
  }
  return [...byPath.values()];
}

/** Whether most of a class's names are a platform's. A folder's name ends with "/". */
export function isDownload(names: readonly string[]): boolean {
  const uploads = names.flatMap((name) => readUpload(name) ?? []);
  const hasSeveralStudents = new Set(uploads.map(({ student }) => student.name)).size > 1;
  // "hw_1_2_ann.py" and "hw_1_3_bob.py" look like one student's files, but Canvas's own ids are longer.
  const isSure = ({ student, order }: Upload) =>
    student.platform === "moodle" || (student.id.length > 2 && order > 999);
  return uploads.length > names.length / 2 && (hasSeveralStudents || uploads.some(isSure));
}
