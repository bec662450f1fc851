import { lookUp } from "../collections.ts";
import { classic } from "../rules/built-in.ts";
import { isWeighted, type Rules, type Sign } from "../rules/rules.ts";
import { grammars, type Language } from "./languages.ts";
import type { Words } from "./sign-words.ts";

/** A rule set's own word comes first, then the built-in one, then the word as the rules spell it. */
export function wordsOf(rules: Rules, language: Language): Words {
  const grammar = grammars[language];
  const own = (key: string) => lookUp(rules.words?.[language], key);
  const inSentence = (sign: Sign) => own(sign) ?? lookUp(grammar.signs, sign) ?? sign;
  return {
    rules,
    name: (sign) => inSentence(sign).replace(grammar.article, ""),
    inSentence,
    why([winner, verb, loser, points = 1]) {
      const subject = inSentence(winner);
      const worth = isWeighted(rules) ? ` (${grammar.plural(points, "point")})` : "";
      const action = own(verb) ?? grammar.verb(verb, subject);
      // A verb such as "coupe l'" runs into the sign after it.
      const gap = /['’]$/.test(action) ? "" : " ";
      return `${subject} ${action}${gap}${inSentence(loser)}${worth}`;
    },
  };
}

/** A sign's name. One that isn't built in needs its `rules`, or it is given back as it is. */
export function signName(sign: Sign, language: Language = "en", rules = classic): string {
  return wordsOf(rules, language).name(sign);
}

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
