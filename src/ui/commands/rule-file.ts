import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { parse } from "node:path";
import { buffer } from "node:stream/consumers";
import { signOfName } from "../../engine/language/answer.ts";
import type { Language } from "../../engine/language/languages.ts";
import { builtInRules, ruleSets } from "../../engine/rules/built-in.ts";
import { parseRules } from "../../engine/rules/parse.ts";
import { ruleLimits } from "../../engine/rules/rule-value.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { RulesError } from "../../engine/rules/rules-error.ts";
import { excerpt, printable } from "../../engine/strings.ts";
import { errorCode } from "../node/errors.ts";
import { commandText } from "../text/command-line.ts";
import { UsageError, withSuggestion } from "./command.ts";
import { keepHeapSmall } from "./process.ts";

/** Parsing makes about a hundred times a file's size in garbage. */
const largeFile = 50_000;

/** The name for rules that give none: the file's, without its extension, cut to the length of a name. */
const nameOfFile = (file: string) =>
  [...printable(parse(file).name).trim()].slice(0, ruleLimits.word).join("") || undefined;

/** Throws a UsageError with the cause. Reads no further than the limit, so the file may be a pipe, or endless. */
export async function readRuleFile(language: Language, file: string): Promise<Rules> {
  const say = commandText[language];
  const shown = excerpt(file, 200);
  try {
    const bytes = await buffer(createReadStream(file, { end: ruleLimits.bytes }));
    if (bytes.length > ruleLimits.bytes) throw new RulesError(["tooLarge"]);
    // UTF-16 puts a NUL beside every letter.
    if (!isUtf8(bytes) || bytes.includes(0)) throw new RulesError(["notUtf8"]);
    if (bytes.length > largeFile) keepHeapSmall();
    return parseRules(bytes.toString(), nameOfFile(file));
  } catch (error) {
    if (error instanceof RulesError) {
      const mistakes = error.explain(language).split("\n");
      throw new UsageError(mistakes.map((mistake) => say.ruleFile.inFile(shown, mistake)).join("\n"));
    }
    const code = errorCode(error);
    if (!code) throw error;
    if (code === "EISDIR") throw new UsageError(say.ruleFile.folder(shown));
    if (code !== "ENOENT") throw new UsageError(say.ruleFile.unreadable(shown, code));
    const names = Object.keys(ruleSets);
    // The built-in rules are named after their last sign, which people try in their own language.
    const meant = builtInRules.find((rules) => signOfName(file, rules) === rules.name)?.name ?? file;
    throw new UsageError(withSuggestion(say, say.ruleFile.notFound(shown, names), meant, names));
  }
}
