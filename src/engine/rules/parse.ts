import { Composer, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from "yaml";
import { excerpt } from "../strings.ts";
import { checkRules } from "./check.ts";
import { optimalMix } from "./mix.ts";
import { canonical, type Path, ruleLimits } from "./rule-value.ts";
import type { Mix, Rules } from "./rules.ts";
import { RulesError } from "./rules-error.ts";

/** YAML's composer can't be told to stop at its first error, and building thousands of errors takes seconds. */
function keepFirstErrorOnly(composer: Composer): void {
  const hooks = composer as unknown as { onError(source: unknown, code: string, text: string, isWarning?: true): void };
  const { onError } = hooks;
  let hasError = false;
  hooks.onError = (source, code, text, isWarning) => {
    if (hasError || isWarning) return;
    hasError = true;
    onError(source, code, text);
  };
}

/**
 * Reads a rule file's text, which is YAML or JSON, and works out its optimal mix. Throws a RulesError.
 * `name` is for rules that give none.
 */
export function parseRules(source: string, name?: string): Rules & { readonly mix: Mix } {
  if (source.length > ruleLimits.bytes) throw new RulesError(["tooLarge"]);
  // No-break spaces come from web pages and French keyboards, and YAML would take them for letters.
  const text = source
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ");
  const lines = new LineCounter();
  const lineAt = (offset = 0) => lines.linePos(offset).line;
  const lineOfNode = (node: unknown) => lineAt(isNode(node) ? node.range?.[0] : 0);

  /** The parser is fed by hand, so that it stops as soon as the file is past a limit or closes what isn't open. */
  function* tokens() {
    const parser = new Parser(lines.addNewLine);
    lines.addNewLine(0);
    let count = 0;
    for (const lexeme of new Lexer().lex(text)) {
      if (/[^\s\p{Cc}]/u.test(lexeme) && ++count > ruleLimits.tokens) throw new RulesError(["tooManyTokens"]);
      for (const token of parser.next(lexeme)) {
        yield token;
        if (token.type === "error") return;
      }
      // The stack also holds the document, and the value that is being read.
      if (parser.stack.length > ruleLimits.nesting + 2) {
        throw new RulesError(["tooDeep", ruleLimits.nesting], lineAt(parser.offset));
      }
    }
    yield* parser.end();
  }

  /** A YAML node as plain data. */
  function toData(node: unknown): unknown {
    if (isAlias(node)) throw new RulesError(["alias"], lineOfNode(node));
    if (isSeq(node)) return node.items.map(toData);
    if (!isMap(node)) return isScalar(node) ? node.value : undefined;
    const entries = new Map<string, [string, unknown]>();
    for (const { key, value } of node.items) {
      const plainKey = canonical(String(key));
      if (entries.has(plainKey)) throw new RulesError(["repeatedKey", excerpt(plainKey)], lineOfNode(key));
      entries.set(plainKey, [String(key), toData(value)]);
    }
    return Object.fromEntries(entries.values());
  }

  function lineOf(node: unknown, [step, ...rest]: Path): number {
    if (step === undefined) return lineOfNode(node);
    if (isSeq(node)) return lineOf(node.items[Number(step)], rest);
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
    return lineOf(rest.length ? pair?.value : pair?.key, rest);
  }

  // Every value is read as text, so that a sign may be called "null" or "true".
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  keepFirstErrorOnly(composer);
  const [document, another] = composer.compose(tokens(), true);
  const [error] = document?.errors ?? [];
  if (error) throw new RulesError(["syntax", excerpt(error.message, 120)], lineAt(error.pos[0]));
  if (another) throw new RulesError(["twoDocuments"], lineAt(another.range[0]));
  const rules = checkRules(toData(document?.contents), { name, lineOf: (path) => lineOf(document?.contents, path) });
  return { ...rules, mix: optimalMix(rules) };
}
