import { lookUp } from "../lookup.ts";
import { classic } from "../rules/built-in.ts";
import { isWeighted, type Rules, type Sign, type Win } from "../rules/rules.ts";
import { grammars, type Language } from "./languages.ts";

/** What one rule set's signs and wins are called in one language. */
export interface Words {
  /** As on a menu. */
  name(sign: Sign): string;
  /** With its article, if it has one. */
  inSentence(sign: Sign): string;
  /** "rock crushes scissors", with the points where they vary. */
  why(win: Win): string;
}

/** A rule set's own word comes first, then the built-in one, then the word as the rules spell it. */
export function wordsOf(rules: Rules, language: Language): Words {
  const grammar = grammars[language];
  const own = (key: string) => lookUp(rules.words?.[language], key);
  const inSentence = (sign: Sign) => own(sign) ?? lookUp(grammar.signs, sign) ?? sign;
  return {
    name: (sign) => inSentence(sign).replace(grammar.article, ""),
    inSentence,
    why([winner, verb, loser, points = 1]) {
      const subject = inSentence(winner);
      const worth = isWeighted(rules) ? ` (${grammar.plural(points, "point")})` : "";
      return `${subject} ${own(verb) ?? grammar.verb(verb, subject)} ${inSentence(loser)}${worth}`;
    },
  };
}

/** A sign's name. One that isn't built in needs its `rules`, or it is given back as it is. */
export function signName<S extends Sign>(sign: Sign, language: Language = "en", rules?: Rules<S>): string {
  return wordsOf((rules ?? classic) as Rules, language).name(sign);
}

/** The first of each is the one that is shown. */
const builtInEmoji = {
  rock: ["✊", "🪨", "👊"],
  paper: ["✋", "📄", "🖐"],
  scissors: ["✌️", "✂"],
  lizard: ["🦎"],
  spock: ["🖖"],
  well: ["🕳️", "👌"],
};

/** The emoji that stand for a sign, the one to show first. There may be none. */
export function emojiOf(rules: Rules, sign: Sign): string[] {
  return [lookUp(rules.emoji, sign) ?? [], lookUp(builtInEmoji, sign) ?? []].flat();
}
