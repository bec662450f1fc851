import { distance } from "fastest-levenshtein";
import { lookUp } from "../collections.ts";
import { spock } from "../rules/built-in.ts";
import { cachedPerRules, expectRules, type Rules, type Sign, signOfNumber } from "../rules/rules.ts";
import { grammars, type Language, languages } from "./languages.ts";
import { emojiOf, signName, wordsOf } from "./words.ts";

/** What is on the screen, which decides what numbers and prefixes mean. */
export interface Menu {
  readonly rules: Rules;
  /** English unless given. */
  readonly language?: Language;
  /** The first sign's number: 1 unless given. */
  readonly first?: number;
}

const commands = ["yes", "no", "quit", "help"] as const;
type TypedCommand = (typeof commands)[number];

export type Answer =
  | { readonly kind: "sign"; readonly sign: Sign }
  | { readonly kind: TypedCommand }
  /** A prefix of several names on the menu. */
  | { readonly kind: "ambiguous"; readonly candidates: readonly Sign[] }
  /** One of the five signs of `spock`, which these rules lack. */
  | { readonly kind: "other-rules"; readonly sign: Sign }
  /** A number, but none of the menu's. */
  | { readonly kind: "off-menu" }
  | { readonly kind: "unknown" };

/** Drops what doesn't change the meaning: case, accents, width, skin tone, quotes and closing punctuation. Spaces become hyphens. */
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

const signsBySpelling = cachedPerRules(
  (rules) => new Map(rules.signs.flatMap((sign) => spellingsOf(rules, sign).map((spelling) => [spelling, sign]))),
);

/** The sign with this whole name or emoji, in any language: among those of `rules`, or else of `spock`. */
export function signOfName(name: string, rules = spock): Sign | undefined {
  return signsBySpelling(rules).get(simplify(name));
}

/** A number is digits alone, with an optional minus. */
export function readNumber(text: string): number | undefined {
  const simple = simplify(text);
  return /^-?\d+$/.test(simple) ? Number(simple) : undefined;
}

/** A chat's names for the built-in signs' emoji, which it writes between colons. */
const shortcodes = {
  fist: "✊",
  raised_fist: "✊",
  fist_raised: "✊",
  punch: "👊",
  facepunch: "👊",
  hand: "✋",
  raised_hand: "✋",
  page_facing_up: "📄",
  v: "✌️",
  victory_hand: "✌️",
  vulcan: "🖖",
  vulcan_salute: "🖖",
  "spock-hand": "🖖",
  hole: "🕳️",
  ok_hand: "👌",
};

/** Takes off a chat's marks for bold, italics, code and spoilers, and turns its name for an emoji into the emoji. */
export function withoutChatMarks(simple: string): string {
  const bare = simplify(simple.replace(/^[*_`|]+|[*_`|]+$/g, ""));
  const [, code] = /^:([^:]+?)(?:_tone\d)?:(?::skin-tone-\d:)?$/.exec(bare) ?? [];
  return code ? simplify(lookUp(shortcodes, code) ?? code) : bare;
}

/** What a typed line means. Whole words work in every language; prefixes and numbers follow the menu. */
export function readAnswer(text: string, menu: Menu): Answer {
  const rules = expectRules(menu?.rules);
  const { language, first } = menu;
  const asTyped = simplify(text);
  const simple = signsBySpelling(rules).has(asTyped) ? asTyped : withoutChatMarks(asTyped);
  const named = signsBySpelling(rules).get(simple);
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
  if (candidates[0]) return { kind: "sign", sign: candidates[0] };
  const means = (kind: "yes" | "no") => languages.some((any) => grammars[any].casual[kind].includes(simple));
  return { kind: (["yes", "no"] as const).find(means) ?? "unknown" };
}

/** The only sign whose name, in any language, is a typo or two away. With two, the first letter must be right. */
export function nearMiss(rules: Rules, simple: string): Sign | undefined {
  if (simple.length < 3) return undefined;
  const spellings = [...signsBySpelling(rules)];
  let near = spellings.filter(([spelling]) => distance(spelling, simple) <= 1);
  if (near.length === 0 && simple.length > 3) {
    near = spellings.filter(([spelling]) => spelling[0] === simple[0] && distance(spelling, simple) <= 2);
  }
  const [sign, another] = new Set(near.map(([, sign]) => sign));
  return another ? undefined : sign;
}

/** Menus longer than this aren't spelled out in a sentence or a title. */
export const shortMenu = 7;

export const lastNumber = ({ rules, first = 1 }: Menu): number => first + rules.signs.length - 1;
