import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { signOfName } from "../core/language/answer.ts";
import { commandText } from "../core/language/command-line.ts";
import type { Language } from "../core/language/languages.ts";
import { rulesText } from "../core/language/rules.ts";
import { excerpt } from "../core/language/text.ts";
import { builtInRules } from "../core/rules/built-in.ts";
import { RulesError, ruleLimits } from "../core/rules/check.ts";
import { parseRules } from "../core/rules/parse.ts";
import type { Rules } from "../core/rules/rules.ts";
import { UsageError, withSuggestion } from "./command.ts";
import { keepHeapSmall } from "./process.ts";

/** Parsing makes about a hundred times a file's size in garbage. */
const largeFile = 50_000;

/** Throws a UsageError with the cause. Reads no further than the limit, so the file may be a pipe, or endless. */
export async function readRuleFile(language: Language, file: string): Promise<Rules> {
  const say = rulesText[language];
  const shown = excerpt(file, 200);
  try {
    const bytes = await buffer(createReadStream(file, { end: ruleLimits.bytes }));
    if (bytes.length > ruleLimits.bytes) throw new RulesError(["tooLarge"]);
    // UTF-16 puts a NUL beside every letter.
    if (!isUtf8(bytes) || bytes.includes(0)) throw new RulesError(["notUtf8"]);
    if (bytes.length > largeFile) keepHeapSmall();
    return parseRules(bytes.toString());
  } catch (error) {
    if (error instanceof RulesError) throw new UsageError(say.rules.inFile(shown, error.explain(language)));
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    if (code === "EISDIR") throw new UsageError(say.rules.folder(shown));
    if (code !== "ENOENT") throw new UsageError(say.rules.unreadable(shown, code));
    const names = builtInRules.map(({ name }) => name);
    // The built-in rules are named after their last sign, which people try in their own language.
    const meant = builtInRules.find((rules) => signOfName(file, rules) === rules.name)?.name ?? file;
    throw new UsageError(await withSuggestion(commandText[language], say.rules.notFound(shown, names), meant, names));
  }
}
