import { isSign, type Rules, ruleSets, type Sign, signOfNumber } from "../rules/rules.ts";
import type { GameText } from "./game.ts";
import { grammars, type Language, signName } from "./languages.ts";
import { excerpt } from "./text.ts";

/** What is on the screen, which decides what numbers and prefixes mean. */
export interface Menu {
  readonly rules: Rules;
  /** English unless given. */
  readonly language?: Language;
  /** The first sign's number: 1 unless given. */
  readonly first?: number;
}

type Word = "yes" | "no" | "quit" | "help";

export type Answer =
  | { readonly kind: "sign"; readonly sign: Sign }
  | { readonly kind: Word }
  /** A prefix of several names on the menu. */
  | { readonly kind: "ambiguous"; readonly candidates: readonly Sign[] }
  /** A sign that only another rule set has. */
  | { readonly kind: "other-rules"; readonly sign: Sign }
  /** A number, but none of the menu's. */
  | { readonly kind: "off-menu" }
  | { readonly kind: "unknown" };

const emoji: Record<Sign, string[]> = {
  rock: ["✊", "🪨", "👊"],
  paper: ["✋", "📄", "🖐"],
  scissors: ["✌", "✂"],
  lizard: ["🦎"],
  spock: ["🖖"],
};

/** Drops what doesn't change the meaning: case, accents, width, skin tone, quotes and closing punctuation. */
function simplify(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\u200b-\u200f]|\ufe0e|\ufe0f|[\u{1f3fb}-\u{1f3ff}]/gu, "")
    .replace("\u2212", "-")
    .replace(/^[\s"'“‘«]+|[\s"'”’».。!,;]+$/g, "");
}

const words = new Map<string, Sign | Word>();
for (const grammar of Object.values(grammars)) {
  for (const spellings of [grammar.signs, grammar.typed, emoji]) {
    for (const [meaning, typed] of Object.entries(spellings)) {
      for (const word of [typed].flat()) words.set(simplify(word), meaning as Sign | Word);
    }
  }
}

function namesSign(meaning: Sign | Word): meaning is Sign {
  return meaning in emoji;
}

/** The sign with this whole name or emoji, in any language. */
export function signOfName(name: string): Sign | undefined {
  const meaning = words.get(simplify(name));
  return meaning && namesSign(meaning) ? meaning : undefined;
}

/** A number is digits alone, with an optional minus. */
export function readNumber(text: string): number | undefined {
  const simple = simplify(text);
  return /^-?\d+$/.test(simple) ? Number(simple) : undefined;
}

/** What a typed line means. Whole words work in every language; prefixes and numbers follow the menu. */
export function readAnswer(text: string, { rules, language, first }: Menu): Answer {
  const simple = simplify(text);
  const meaning = words.get(simple);
  if (meaning) {
    if (!namesSign(meaning)) return { kind: meaning };
    return { kind: isSign(rules, meaning) ? "sign" : "other-rules", sign: meaning };
  }

  const number = readNumber(simple);
  if (number !== undefined) {
    const sign = signOfNumber(rules, number, first);
    return sign ? { kind: "sign", sign } : { kind: "off-menu" };
  }

  const candidates = rules.signs.filter((sign) => simple && simplify(signName(sign, language)).startsWith(simple));
  if (candidates.length > 1) return { kind: "ambiguous", candidates };
  return candidates[0] ? { kind: "sign", sign: candidates[0] } : { kind: "unknown" };
}

/** Why a typed answer won't do. The caller adds what its own prompt accepts. */
export function whyRefused(say: GameText, typed: string, answer: Answer): string {
  if (answer.kind === "ambiguous") return say.refusals.ambiguous(excerpt(typed), answer.candidates);
  if (answer.kind === "other-rules") {
    const others = Object.values(ruleSets).filter((rules) => isSign(rules, answer.sign));
    return say.refusals.otherRules(answer.sign, say.or(others.map((rules) => rules.name)));
  }
  return say.refusals.notUnderstood(excerpt(typed));
}
