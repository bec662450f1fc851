// `--main NAME` says which file plays for everyone, and `--main STUDENT=NAME` for one student.
import { basename, posix } from "node:path";
import { printable } from "../../engine/strings.ts";
import { type Identity, isSameName, membershipOf, shortNameOf } from "../entrant.ts";
import type { BotOptions } from "./bot-settings.ts";
import { RunError } from "./run-error.ts";

/** What the option says for one entrant. */
export interface Main {
  readonly name: string;
  readonly isForOne: boolean;
}

/** What a bot's file is often called. Such a name says nothing of who wrote it. */
export const usualNames = ["main", "submission", "rps", "bot", "agent", "player"];

/** Whether the file has this name, in any letter case. The name may start with folders, and leave out the extension. */
export function fits(file: string, name: string, { needsExtension = false } = {}): boolean {
  const path = `/${file.toLowerCase()}`;
  const ending = posix.join("/", name.normalize().toLowerCase().replaceAll("\\", "/"));
  return path.endsWith(ending) || (!needsExtension && path.replace(/\.\w+$/, "").endsWith(ending));
}

function readAll({ main = [] }: Pick<BotOptions, "main">): { student?: string; name: string }[] {
  return [main].flat().map((given) => {
    const [, student, name = given] = /^(.+)=(.+)$/s.exec(given) ?? [];
    return { student: student?.trim().normalize(), name: name.trim() };
  });
}

/** Whether the file has the name that `--main` gives the whole class, or one of the usual names. */
export function isNamedLikeBot(file: string, options: Pick<BotOptions, "main">): boolean {
  const given = readAll(options).flatMap(({ student, name }) => (student ? [] : name));
  return [...given, ...usualNames].some((name) => fits(file, name));
}

/** Canvas calls a student "Doe, Ann" in its gradebook, and "doeann" in a download. */
function isCalled(bot: Identity, given: string): boolean {
  const { member = basename(bot.name), student } = membershipOf(bot) ?? {};
  return [bot.name, member, student?.id].includes(given) || (student !== undefined && isSameName(student.name, given));
}

/** Of two that are both for this student, the later counts. */
export function mainFor(bot: Identity, options: Pick<BotOptions, "main">): Main | undefined {
  const all = readAll(options);
  const own = all.findLast(({ student }) => student && isCalled(bot, student));
  const { name } = own ?? all.findLast(({ student }) => !student) ?? {};
  return name === undefined ? undefined : { name, isForOne: own !== undefined };
}

/** Throws a RunError unless each STUDENT is just one of these bots, and there is at most one name for everyone. */
export function checkMainOption(bots: readonly Identity[], options: Pick<BotOptions, "main">): void {
  const forEveryone = new Set(readAll(options).flatMap(({ student, name }) => (student ? [] : printable(name))));
  if (forEveryone.size > 1) throw new RunError((say) => say.twoMains([...forEveryone]));
  for (const { student } of readAll(options)) {
    if (!student) continue;
    const names = bots.filter((bot) => isCalled(bot, student)).map((bot) => printable(shortNameOf(bot)));
    if (names.length === 0) throw new RunError((say) => say.noSuchStudent(printable(student)));
    if (names.length > 1) throw new RunError((say) => say.severalStudents(printable(student), names));
  }
}
