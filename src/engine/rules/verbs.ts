// The sign that comes first in a win is its winner. This refuses the verbs, in English and French, that say otherwise.

import { canonical, type RuleValue, ruleLimits } from "./rule-value.ts";

/** Matches any of the patterns as whole words. */
const anyOf = (...patterns: string[]) => new RegExp(`(^| )(${patterns.join("|")})( |$)`);

const losing = anyOf(
  "(loses?|lost|losing|succumbs?|yields?|surrenders?|bows?|vulnerable) (.* )?(to|against)",
  "^loses?$|falls? (to|into|in|down)|fears?|(afraid|scared) of|weak(er)? (to|against|than)|<=?",
  "perd(ent)?|craint|craignent|peur|faibles?|vulnérables?|s'incline(nt)?|tombe(nt)? dans",
);
const passive = anyOf("by( the| an?)?$", "(est|sont|fait|font) .*par( l[ae']s?| une?)?$");
const winning = anyOf("beats?|defeats?|wins?|bat|battent|gagne(nt)?|match for");
const negation = anyOf(
  "not|no|never|hardly|barely|cannot|\\S+n't|pas|jamais|guère",
  "un(harmed|hurt|scathed|affected|moved|touched|impressed|fazed|damaged|bothered)",
);
const tying = anyOf(
  "^(ties?|tied|equals?|égale|égalent)( the)?$|==?",
  "(ties?|tied|draws?|equal) (with|against)|equal to|match nul|jeu égal|égalité",
);

export function refuseBackwardVerb(verb: RuleValue): void {
  const text = canonical(verb.text(ruleLimits.verb)).replaceAll("’", "'");
  const soundsLikeLosing = losing.test(text) || passive.test(text);
  // "is never harmed by" is a way of winning, and "never beats" isn't.
  const isBackward = negation.test(text) ? winning.test(text) && !passive.test(text) : soundsLikeLosing;
  if (isBackward) verb.refuse("loserFirst", text);
  if (tying.test(text)) verb.refuse("tieAsWin", text);
}
