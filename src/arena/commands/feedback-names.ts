// Whose a feedback file is. See "Files" in docs/reference/arena.md.
import { basename, dirname, join, resolve } from "node:path";
import { printable } from "../../engine/strings.ts";
import { type Identity, membershipOf } from "../entrant.ts";
import type { BotOptions } from "../node/bot-settings.ts";
import { headOf, orUndefined } from "../node/files/files.ts";
import { isNamedLikeBot } from "../node/main-option.ts";

export const asStem = (name: string) => [...name.replace(/^\.|[\p{C}<>:"/\\|?*]/gu, "_")].slice(0, 60).join("");
const withFolder = (path: string) => `${basename(dirname(path))}/${basename(path)}`;

/** Gives `owner`, for the file's second line, and the file's name less ".txt". `isUsed` knows this run's other files. */
export function nameFeedback(
  bot: Identity,
  folder: string,
  options: BotOptions,
  isUsed: (file: string) => boolean,
): { owner: string; stem: string } {
  const student = membershipOf(bot)?.student;
  const path = resolve(bot.name);
  // A name such as RPS.py says nothing of who wrote it, but the folder or the archive around it does.
  const work = !student && isNamedLikeBot(basename(path), options) ? dirname(path) : path;
  const owner = printable(student?.id ? `${student.name} (${student.id})` : withFolder(work));
  const stem = asStem(basename(work));
  const earlier = orUndefined(() => /\n(.*)\n\n/.exec(headOf(join(folder, `${stem}.txt`), 2048).toString())?.[1]);
  const isAnothers = isUsed(`${stem}.txt`) || ![undefined, owner, basename(work)].includes(earlier);
  return { owner, stem: isAnothers ? asStem(student?.id ? owner : withFolder(path)) : stem };
}
