// How Canvas and Moodle name the files in a teacher's download. The layouts are from their source:
// instructure/canvas-lms, lib/content_zipper.rb, and moodle/moodle, mod/assign/classes/downloader.php.
import { getOrCreate } from "../../../engine/collections.ts";
import type { Student } from "../../entrant.ts";
import { isArchive } from "../files/archive.ts";
import { isCode, isOtherSource } from "../files/own-files.ts";

interface UploadedFile {
  readonly student: Student;
  /** Its path among the student's files, as the download has it. */
  readonly path: string;
  /** The same, less what Canvas adds to the name of a file that is uploaded again. */
  readonly original: string;
  /** Canvas's id for the file. */
  readonly fileId: number;
}

/** What a download's names say of one file. */
export interface Ownership {
  readonly student: Student;
  /** Its name before or after Canvas renamed it, whichever it doesn't have now. */
  readonly otherName?: string;
}

// A student names their own files, so each layout takes the first id that it comes to, which the platform wrote.
/** Moodle takes the underscores out of a name. Its default group has no id. */
const moodle = /^(?<name>[^/_]+)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_?\/|_)(?<path>.*)$/s;
const canvasFile = "(?:(?<fileId>\\d+)_(?<path>[^/]+)|text\\.html|link\\.html)$";
const canvasLayouts = [
  `^(?<late>LATE_)?(?<name>anon_(?<id>[a-zA-Z0-9]+))_${canvasFile}`,
  `^(?<name>[^\\sA-Z/]*?)(?:(?<late>_LATE)?_(?<id>\\d+)|(?<quizId>\\d+)_question_\\d+)_${canvasFile}`,
].map((layout) => new RegExp(layout));
/** What Canvas puts before the extension of a file that is uploaded again. */
const uploadedAgain = /-([1-7]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.[^.]+)*$)/;

/** Undefined for a path that neither platform would write. */
function readUpload(pathInDownload: string): UploadedFile | undefined {
  const fromMoodle = moodle.exec(pathInDownload);
  const match = fromMoodle ?? canvasLayouts.map((layout) => layout.exec(pathInDownload)).find(Boolean);
  if (!match?.groups) return undefined;
  const { name, quizId = "", id = quizId, late, fileId = "0", path = "text.html" } = match.groups;
  const original = fromMoodle ? path : path.replace(uploadedAgain, "");
  const platform = fromMoodle ? "moodle" : "canvas";
  const student = { id, name: name?.trim() || id, isLate: late !== undefined, platform } as const;
  return { student, path, original, fileId: Number(fileId) };
}

/** A file gets its original name back, unless another of the student's would then have it too. */
function namesFor(
  { path, original, fileId }: UploadedFile,
  others: readonly UploadedFile[],
): { path: string; otherName?: string }[] {
  if (others.some((other) => other.path === path)) return [{ path: `${fileId}_${path}`, otherName: original }];
  if (path === original) return [{ path }];
  if (others.some((other) => other.original === original)) return [{ path, otherName: original }];
  // A bot may well open "level-1.csv" by that name, so data has both. A second copy of a bot would be a second bot.
  const isProgram = !original.includes(".") || /\.(exe|out|bin|bat|cmd)$/i.test(original);
  const mayPlay = isProgram || isCode(original) || isOtherSource(original) || isArchive(original);
  return mayPlay ? [{ path: original, otherName: path }] : [{ path: original }, { path }];
}

/** Gives each path within the download as "STUDENT/OWN PATH". Others stay as they are. */
export function byStudent<File extends { readonly path: string }>(
  files: readonly File[],
): (File & Partial<Ownership>)[] {
  const uploads = files.map((file) => ({ file, upload: readUpload(file.path) }));
  const idsByName = new Map<string, Set<string>>();
  const canvasUploads = new Map<string, UploadedFile[]>();
  for (const { upload } of uploads) {
    if (!upload) continue;
    const { name, id, platform } = upload.student;
    getOrCreate(idsByName, name.toLowerCase(), () => new Set()).add(id);
    if (platform === "canvas") getOrCreate(canvasUploads, id, () => []).push(upload);
  }
  return uploads.flatMap(({ file, upload }) => {
    if (!upload) return file;
    const { student } = upload;
    const isShared = (idsByName.get(student.name.toLowerCase())?.size ?? 0) > 1;
    // A name that ends like a namesake's folder mustn't lead into it.
    const folder = isShared || /\(\d+\)$/.test(student.name) ? `${student.name} (${student.id})` : student.name;
    const others = canvasUploads.get(student.id)?.filter((other) => other !== upload) ?? [];
    return namesFor(upload, others).map(({ path, otherName }) => ({
      ...file,
      student,
      otherName,
      path: `${folder}/${path}`,
    }));
  });
}

/** Whether most of a class's names are a platform's. A folder's name ends with "/". */
export function isDownload(names: readonly string[]): boolean {
  const uploads = names.flatMap((name) => readUpload(name) ?? []);
  const hasSeveralStudents = new Set(uploads.map(({ student }) => student.name)).size > 1;
  // "hw_1_2_ann.py" and "hw_1_3_bob.py" look like one student's files, but Canvas's own ids are longer.
  const isSure = ({ student, fileId }: UploadedFile) =>
    student.platform === "moodle" || (student.id.length > 2 && fileId > 999);
  return uploads.length > names.length / 2 && (hasSeveralStudents || uploads.some(isSure));
}
