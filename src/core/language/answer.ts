import { distance } from "fastest-levenshtein";
import { lookUp } from "../lookup.ts";
import { builtInRules, classic, spock } from "../rules/built-in.ts";
import { perRules, type Rules, type Sign, type Standard, signOfNumber } from "../rules/rules.ts";
import { gameText } from "./game.ts";
import { grammars, type Language, languages } from "./languages.ts";
import { excerpt } from "./text.ts";
import { emojiOf, signName, wordsOf } from "./words.ts";

/** What is on the screen, which decides what numbers and prefixes mean. */
export interface Menu<S extends Sign = Sign> {
  readonly rules: Rules<S>;
  /** English unless given. */
  readonly language?: Language;
  /** The first sign's number: 1 unless given. */
  readonly first?: number;
}

const commands = ["yes", "no", "quit", "help"] as const;
type TypedCommand = (typeof commands)[number];

export type Answer<S extends Sign = Sign> =
  | { readonly kind: "sign"; readonly sign: S }
  | { readonly kind: TypedCommand }
  /** A prefix of several names on the menu. */
  | { readonly kind: "ambiguous"; readonly candidates: readonly S[] }
  /** A sign of the standard rules that these lack. */
  | { readonly kind: "other-rules"; readonly sign: Standard["sign"] }
  /** A number, but none of the menu's. */
  | { readonly kind: "off-menu" }
  | { readonly kind: "unknown" };

/** Drops what doesn't change the meaning: case, accents, width, skin tone, quotes, closing punctuation, kind of gap. */
export function simplify(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\u200b-\u200f]|\ufe0e|\ufe0f|[\u{1f3fb}-\u{1f3ff}]/gu, "")
    .replace("\u2212", "-")
    .replace(/^[\s"'“‘«]+|[\s"'”’».。!,;]+$/g, "")
    .replace(/[\s\u2010'’]+/g, "-");
}

/** The command that simplified text means, in any language. */
export function commandOf(simple: string): TypedCommand | undefined {
  return commands.find((command) => languages.some((language) => grammars[language].typed[command].includes(simple)));
}

/** Every whole word and emoji for a sign, in every language, simplified. */
export function spellingsOf(rules: Rules, sign: Sign): string[] {
  const names = languages.flatMap((language) => {
    const { name, inSentence } = wordsOf(rules, language);
    return [name(sign), inSentence(sign), ...(lookUp(grammars[language].otherNames, sign) ?? [])];
  });
  return [...new Set([sign, ...names, ...emojiOf(rules, sign)])].map(simplify);
}

const signsBySpelling = perRules(
  (rules) => new Map(rules.signs.flatMap((sign) => spellingsOf(rules, sign).map((spelling) => [spelling, sign]))),
);

/** The sign with this whole name or emoji, in any language: one of `rules`, or else of the standard rules. */
export function signOfName<S extends Sign = Standard["sign"]>(name: string, rules?: Rules<S>): S | undefined {
  return signsBySpelling((rules ?? spock) as Rules).get(simplify(name)) as S | undefined;
}

/** A number is digits alone, with an optional minus. */
export function readNumber(text: string): number | undefined {
  const simple = simplify(text);
  return /^-?\d+$/.test(simple) ? Number(simple) : undefined;
}

/** What a typed line means. Whole words work in every language; prefixes and numbers follow the menu. */
export function readAnswer<S extends Sign>(text: string, { rules, language, first }: Menu<S>): Answer<S> {
  const simple = simplify(text);
  const named = signsBySpelling(rules).get(simple) as S | undefined;
  if (named) return { kind: "sign", sign: named };
  const command = commandOf(simple);
  if (command) return { kind: command };

  const number = readNumber(simple);
  if (number !== undefined) {
    const sign = signOfNumber(rules, number, first);
    return sign ? { kind: "sign", sign } : { kind: "off-menu" };
  }

  const other = signOfName(simple);
  if (other) return { kind: "other-rules", sign: other };
  const candidates = rules.signs.filter(
    (sign) => simple && simplify(signName(sign, language, rules)).startsWith(simple),
  );
  if (candidates.length > 1) return { kind: "ambiguous", candidates };
  return candidates[0] ? { kind: "sign", sign: candidates[0] } : { kind: "unknown" };
}

/** The one sign whose name, in any language, is a slip of the fingers away. Two slips must leave the first letter. */
function nearMiss(rules: Rules, simple: string): Sign | undefined {
  if (simple.length < 3) return undefined;
  for (const slips of simple.length < 4 ? [1] : [1, 2]) {
    const near = [...signsBySpelling(rules)].filter(
      ([spelling]) => (slips < 2 || spelling[0] === simple[0]) && distance(spelling, simple) <= slips,
    );
    if (near.length > 0) return near.every(([, sign]) => sign === near[0]?.[1]) ? near[0]?.[1] : undefined;
  }
  return undefined;
}

/** Why a typed line won't do. The caller adds what its own prompt accepts. */
export function whyRefused(typed: string, menu: Menu): string {
  const { rules, language = "en" } = menu;
  const { refusals, or } = gameText[language];
  const answer = readAnswer(typed, menu);
  if (answer.kind === "ambiguous") {
    return refusals.ambiguous(excerpt(typed), answer.candidates.map(wordsOf(rules, language).name));
  }
  const others = answer.kind === "sign" ? [] : builtInRules.filter((other) => signOfName(typed, other));
  const sign = others[0] && signOfName(typed, others[0]);
  if (!sign) {
    const meant = answer.kind === "unknown" && nearMiss(rules, simplify(typed));
    return (
      refusals.notUnderstood(excerpt(typed)) +
      (meant ? ` ${refusals.didYouMean(signName(meant, language, rules))}` : "")
    );
  }
  return refusals.otherRules(wordsOf(classic, language).inSentence(sign), or(others.map(({ name }) => name)));
}

/** Menus longer than this aren't spelled out in a sentence or a title. */
export const shortMenu = 7;

/** What a prompt for a move accepts. */
export function howToMove(menu: Menu): string {
  const { rules, language = "en", first = 1 } = menu;
  const names = rules.signs.length > shortMenu ? [] : rules.signs.map(wordsOf(rules, language).name);
  return gameText[language].refusals.typeMove(names, first, lastNumber(menu));
}

export const lastNumber = ({ rules, first = 1 }: Menu): number => first + rules.signs.length - 1;
