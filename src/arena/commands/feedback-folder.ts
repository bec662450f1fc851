// Folders of feedback, with a text file for each entrant.
import { accessSync, constants, existsSync, readdirSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { printable } from "../../engine/strings.ts";
import { type CommandContext, CommandError } from "../../ui/commands/command.ts";
import { OutputFolder } from "../../ui/node/output-folder.ts";
import { paragraph } from "../../ui/terminal/layout.ts";
import { feedbackOf, type Section } from "../feedback.ts";
import type { BotOptions } from "../node/bot-settings.ts";
import { ancestorsOf, isSameFile, statOf } from "../node/files/files.ts";
import { feedbackManifest as manifestName } from "../node/files/own-files.ts";
import { arenaText } from "../text/arena.ts";
import { entrantFeedbackText } from "../text/student.ts";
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

export function textOf(title: string, name: string, sections: readonly Section[]): string {
  const blocks = sections.flatMap(({ heading, paragraphs = [], lines = [] }) => [
    heading ? [heading, "-".repeat(Math.min(width, heading.length))] : [],
    ...paragraphs.map((text) => paragraph(text, width)),
    lines.map((line) => `  ${line}`),
  ]);
  const all = [[title, printable(name)], ...blocks].filter((block) => block.length > 0);
  return `${all.map((block) => block.join("\n")).join("\n\n")}\n`;
}

/** Some systems take two names that differ only in case to be one. */
const isSameFileName = (first: string, second: string) => first.toLowerCase() === second.toLowerCase();

/**
 * Replaces an earlier run's files of the same names, and removes none. A file that someone else wrote or changed stays,
 * as does the `input`, and ours gets another name. Gives the paths that it chose.
 */
export async function writeOwnFiles(
  { language, warn }: CommandContext,
  folder: string,
  wanted: readonly (readonly [name: string, content: string | Buffer])[],
  writer: OutputWriter,
  input?: string,
): Promise<string[]> {
  const own = new OutputFolder(folder, manifestName);
  const chosen: string[] = [];
  const isUsed = (file: string) => chosen.some((used) => isSameFileName(used, file));
  for (const [name, content] of wanted) {
    const isInTheWay = (file: string) => own.isInTheWay(file, content) || isSameFile(join(folder, file), input);
    const extension = extname(name);
    const stem = name.slice(0, -extension.length);
    let file = name;
    for (let number = 2; isUsed(file) || isInTheWay(file); number++) file = `${stem} (${number})${extension}`;
    if (isInTheWay(name)) warn(arenaText[language].feedback.renamed(join(folder, name), file));
    chosen.push(file);
    await writer.attempt(join(folder, file), () => own.write(file, content));
  }
  return chosen.map((file) => join(folder, file));
}

/** Removes each of these files that an earlier run wrote, and that nobody has changed since. */
export function removeOwnFiles(folder: string, names: readonly string[]): void {
  const own = new OutputFolder(folder, manifestName);
  for (const name of names) own.remove(name);
}

/** For `rps arena --feedback`. */
export async function writeFeedback(
  context: CommandContext,
  folder: string,
  results: TournamentResults,
  writer: OutputWriter,
  options: BotOptions,
): Promise<void> {
  const say = entrantFeedbackText[context.language];
  const files: [name: string, text: string][] = [];
  const isUsed = (file: string) => files.some(([used]) => isSameFileName(used, file));
  for (const { bot, sections } of feedbackOf(say, results)) {
    const { owner, stem } = nameFeedback(bot, folder, options, isUsed);
    files.push([`${stem}.txt`, textOf(say.arena.title, owner, sections)]);
  }
  await writeOwnFiles(context, folder, files, writer);
}
