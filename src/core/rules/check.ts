// Turns data from a file, a host or a saved game into rules, or names what is wrong with it. See docs/rules.md.

import { shifts } from "../habits/habit.ts";
import { commandOf, readNumber, simplify, spellingsOf } from "../language/answer.ts";
import { type Language, languages, type Reason, word } from "../language/languages.ts";
import { type RulesText, rulesText } from "../language/rules.ts";
import { excerpt, printable } from "../language/text.ts";
import type { Glossary, Rules, Sign, Win } from "./rules.ts";

export const ruleLimits = { signs: 128, points: 100, word: 32, bytes: 2 ** 20, nesting: 8 };

/** Where a value is in the data: a key or an index for each level. */
export type Path = readonly (string | number)[];

export type RulesFault = Reason<RulesText["ruleFaults"]>;

/** The message is in English. `explain` words it in any language. */
export class RulesError extends Error {
  readonly fault: RulesFault;
  /** From 1, where the rules came as text. */
  readonly line: number | undefined;

  constructor(fault: RulesFault, line?: number) {
    super();
    this.fault = fault;
    this.line = line;
    this.message = this.explain("en");
  }

  explain(language: Language): string {
    const say = rulesText[language];
    const cause = word(say.ruleFaults, this.fault);
    return this.line ? say.rules.onLine(this.line, cause) : cause;
  }
}

const keys = ["name", "signs", "wins", "ties", "words", "emoji", "mix"] as const;
type Key = (typeof keys)[number];

/** Besides the commands, these words stand where a sign would: in a match, in a habit, and at a table. */
const reserved = ["foul", ...shifts, "start"];

/** Letter case and the way that an accent is encoded make no difference to a key, a name, a sign or a verb. */
export const canonical = (text: string): string => text.trim().toLowerCase().normalize("NFC");

const isWord = (text: string) =>
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(-[\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*$/u.test(text) &&
  !/\p{Default_Ignorable_Code_Point}/u.test(text);
const isEmoji = (text: string) =>
  /^[\p{Extended_Pictographic}\p{Regional_Indicator}][\p{Extended_Pictographic}\p{Emoji_Component}]{0,15}$/u.test(text);

/** One value of the data, which knows where it is. Each reader gives the value or throws. */
class Field {
  readonly #value: unknown;
  readonly #path: Path;
  readonly #lineOf: (path: Path) => number | undefined;

  constructor(value: unknown, path: Path, lineOf: (path: Path) => number | undefined) {
    this.#value = value;
    this.#path = path;
    this.#lineOf = lineOf;
  }

  get line(): number | undefined {
    return this.#lineOf(this.#path);
  }

  refuse(...fault: RulesFault): never {
    throw new RulesError(fault, this.line);
  }

  /** A key with nothing after it holds an empty list, or an empty map. */
  list(least = 0, most = Number.POSITIVE_INFINITY): Field[] {
    const items = this.#value || [];
    if (!Array.isArray(items) || items.length < least || items.length > most) return this.#misshapen();
    return items.map((item, index) => this.#child(item, index));
  }

  entries(): [key: string, value: Field][] {
    const map = this.#value || {};
    if (typeof map !== "object" || Array.isArray(map)) return this.#misshapen();
    return Object.entries(map).map(([key, value]) => [canonical(key), this.#child(value, key)]);
  }

  /** Short, and safe to show anywhere. */
  text(): string {
    if (typeof this.#value !== "string" && typeof this.#value !== "number") return this.#misshapen();
    const text = String(this.#value).trim().normalize("NFC");
    if (text === "") return this.#misshapen();
    if ([...text].length > ruleLimits.word) return this.refuse("tooLong", excerpt(text), ruleLimits.word);
    return printable(text) === text ? text : this.refuse("controlCode", excerpt(text));
  }

  #child(value: unknown, step: string | number): Field {
    return new Field(value, [...this.#path, step], this.#lineOf);
  }

  #misshapen(): never {
    const key = keys.find((known) => known === canonical(String(this.#path[0])));
    return key && key !== "mix" ? this.refuse("misshapen", key) : this.refuse("notRules");
  }
}

/** Throws a RulesError. A `mix` in the data is dropped, since it follows from the rest. */
export function checkRules(data: unknown, lineOf: (path: Path) => number | undefined = () => undefined): Rules {
  const whole = new Field(data, [], lineOf);
  const fields = new Map(whole.entries());
  for (const [key, field] of fields) {
    if (!keys.includes(key as Key)) field.refuse("unknownKey", excerpt(key), keys.slice(0, -1));
  }
  const required = (key: Exclude<Key, "mix">) => fields.get(key) ?? whole.refuse("missingKey", key);

  const name = canonical(required("name").text());
  const signs = checkSigns(required("signs"));
  const { wins, ties } = checkPairs(signs, required("wins"), fields.get("ties"));
  const words = checkWords(signs, wins, fields.get("words"));
  const emoji = checkEmoji(signs, fields.get("emoji"));
  const extras = Object.entries({ ties, words, emoji }).filter(([, extra]) => Object.keys(extra).length > 0);
  const rules: Rules = { name, signs: [...signs.keys()] as [Sign, ...Sign[]], wins, ...Object.fromEntries(extras) };
  checkSpellings(rules, signs, [fields.get("emoji"), ...(fields.get("words")?.entries() ?? []).map(([, map]) => map)]);
  return rules;
}

type Signs = ReadonlyMap<Sign, Field>;

function checkSigns(list: Field): Signs {
  const items = list.list();
  if (items.length < 3 || items.length > ruleLimits.signs) list.refuse("signCount", items.length, ruleLimits.signs);
  const signs = new Map<Sign, Field>();
  for (const item of items) {
    const sign = canonical(item.text());
    if (/^[\p{N}.,+-]+$/u.test(sign) || Number.isFinite(Number(sign))) item.refuse("likeNumber", sign);
    if (!isWord(sign)) item.refuse("notAWord", sign);
    if (reserved.includes(sign)) item.refuse("likeCommand", sign);
    if (signs.has(sign)) item.refuse("repeatedSign", sign);
    signs.set(sign, item);
  }
  return signs;
}

function knownSign(signs: Signs, field: Field, sign = canonical(field.text())): Sign {
  return signs.has(sign) ? sign : field.refuse("unknownSign", excerpt(sign));
}

function checkPairs(signs: Signs, winList: Field, tieList: Field | undefined) {
  const settled = new Map<string, { result: string; field: Field }>();
  const keyOf = (first: Sign, second: Sign) => [first, second].sort().join();
  function settle(field: Field, first: Sign, second: Sign, result: string): void {
    if (first === second) field.refuse("againstItself", first);
    const earlier = settled.get(keyOf(first, second));
    if (earlier) {
      field.refuse(earlier.result === result ? "repeatedPair" : "contradictoryPair", first, second, earlier.field.line);
    }
    settled.set(keyOf(first, second), { result, field });
  }

  const wins = winList.list(1).map((field): Win => {
    const [first, how, second, worth] = field.list(3, 4) as [Field, Field, Field, Field?];
    const [winner, verb, loser] = [knownSign(signs, first), canonical(how.text()), knownSign(signs, second)];
    const points = worth ? (readNumber(worth.text()) ?? 0) : 1;
    if (worth && (points < 1 || points > ruleLimits.points)) worth.refuse("points", worth.text(), ruleLimits.points);
    settle(field, winner, loser, `${winner} ${points}`);
    return points === 1 ? [winner, verb, loser] : [winner, verb, loser, points];
  });
  const ties = (tieList?.list() ?? []).map((field) => {
    const pair = field.list(2, 2).map((side) => knownSign(signs, side)) as [Sign, Sign];
    settle(field, ...pair, "");
    return pair;
  });

  const missing = [...signs.keys()]
    .flatMap((first, place, all) => all.slice(place + 1).map((second) => [first, second] as const))
    .filter((pair) => !settled.has(keyOf(...pair)));
  if (missing[0]) winList.refuse("missingPair", ...missing[0], missing.length - 1);
  return { wins, ties };
}

function checkWords(signs: Signs, wins: readonly Win[], map: Field | undefined): Record<string, Glossary> {
  const known = new Set([...signs.keys(), ...wins.map(([, verb]) => verb)]);
  const glossaries = (map?.entries() ?? []).map(([language, glossary]) => {
    if (!languages.includes(language as Language)) glossary.refuse("unknownLanguage", excerpt(language), languages);
    const translated = glossary
      .entries()
      .map(([key, field]) => [key, known.has(key) ? field.text() : field.refuse("unknownWord", excerpt(key))]);
    return [language, Object.fromEntries(translated)];
  });
  return Object.fromEntries(glossaries);
}

function checkEmoji(signs: Signs, map: Field | undefined): Glossary {
  const entries = (map?.entries() ?? []).map(([sign, field]) => [
    knownSign(signs, field, sign),
    isEmoji(field.text()) ? field.text() : field.refuse("notAnEmoji", field.text()),
  ]);
  return Object.fromEntries(entries);
}

/** Whatever may be typed for a sign must mean that sign alone. The blame goes to the line that has the spelling. */
function checkSpellings(rules: Rules, signs: Signs, glossaries: readonly (Field | undefined)[]): void {
  const written = [...glossaries.flatMap((glossary) => glossary?.entries() ?? []), ...signs];
  const sourceOf = (sign: Sign, spelling: string) =>
    written.findLast(([key, field]) => key === sign && simplify(field.text()).endsWith(spelling))?.[1];
  const meanings = new Map<string, Sign>();
  for (const [sign, listed] of signs) {
    for (const spelling of spellingsOf(rules, sign)) {
      const refuse = (...fault: RulesFault) => (sourceOf(sign, spelling) ?? listed).refuse(...fault);
      const other = meanings.get(spelling) ?? sign;
      if (spelling === "" || readNumber(spelling) !== undefined) refuse("likeNumber", spelling);
      if (commandOf(spelling)) refuse("likeCommand", spelling);
      if (other !== sign) {
        (sourceOf(sign, spelling) ?? sourceOf(other, spelling) ?? listed).refuse("likeSign", spelling, other, sign);
      }
      meanings.set(spelling, sign);
    }
  }
}
