// `--feedback`: a text file for each entrant.
import { accessSync, constants, existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { printable } from "../../engine/strings.ts";
import { type CommandContext, CommandError } from "../../ui/commands/command.ts";
import { OutputFolder } from "../../ui/node/output-folder.ts";
import { replaceFile } from "../../ui/node/replace-file.ts";
import { wrap } from "../../ui/terminal/layout.ts";
import { type Feedback, feedbackOf } from "../feedback.ts";
import { ancestorsOf, statOf } from "../node/bots/files.ts";
import { feedbackManifest as manifestName } from "../node/bots/own-files.ts";
import { arenaText } from "../text/arena.ts";
import type { TournamentResults } from "../totals.ts";
import { nameFeedback } from "./feedback-names.ts";
import type { OutputWriter } from "./output-writer.ts";

const width = 80;

/** Fails, before any work is done, if files couldn't be written there. */
export function checkFeedbackFolder({ say }: CommandContext, folder: string): void {
  const nearest = ancestorsOf(resolve(folder)).find(existsSync) ?? folder;
  try {
    accessSync(`${nearest}/`, constants.W_OK);
  } catch {
    throw new CommandError(say.cli.cantWrite(printable(folder)));
  }
}

export const hasEarlierFeedback = (folder: string): boolean => existsSync(join(folder, manifestName));

export const isEmptyOrFeedback = (folder: string): boolean =>
  !statOf(folder) || readdirSync(folder).length === 0 || hasEarlierFeedback(folder);

function textOf(title: string, { name, sections }: Feedback): string {
  const blocks = sections.flatMap(({ heading, paragraphs = [], lines = [] }) => [
    heading ? [heading, "-".repeat(Math.min(width, heading.length))] : [],
    ...paragraphs.map((paragraph) => wrap(paragraph, width)),
    lines.map((line) => `  ${line}`),
  ]);
  const all = [[title, printable(name)], ...blocks].filter((block) => block.length > 0);
  return `${all.map((block) => block.join("\n")).join("\n\n")}\n`;
}

/**
 * Replaces an earlier run's files for the same entrants, and removes none. A file that someone else wrote or changed
 * stays, and ours gets another name.
 */
export async function writeFeedback(
  { language, warn }: CommandContext,
  folder: string,
  results: TournamentResults,
  writer: OutputWriter,
  main?: string,
) {
  const say = arenaText[language];
  const own = new OutputFolder(folder, manifestName);
  const files = new Map<string, string>();
  // Some systems take two names that differ only in case to be one.
  const isUsed = (file: string) => [...files.keys()].some((used) => used.toLowerCase() === file.toLowerCase());
  for (const feedback of feedbackOf(say, results)) {
    const { owner, stem } = nameFeedback(feedback, folder, main, isUsed);
    let file = `${stem}.txt`;
    for (let number = 2; isUsed(file) || own.isInTheWay(file); number++) file = `${stem} (${number}).txt`;
    if (own.isInTheWay(`${stem}.txt`)) warn(say.feedback.renamed(join(folder, `${stem}.txt`), file));
    files.set(file, textOf(say.arena.title, { ...feedback, name: owner }));
  }
  await own.record(files);
  for (const [file, text] of files) {
    const path = join(folder, file);
    await writer.attempt(path, () => replaceFile(path, text));
  }
}
