// Turns data from a file, a host or a saved game into rules, or names what is wrong with it. See docs/game/rules.md.

import { getOrCreate, lookUp } from "../collections.ts";
import { commandOf, readNumber, simplify, spellingsOf } from "../language/answer.ts";
import { english } from "../language/en.ts";
import { type Language, languages } from "../language/languages.ts";
import { excerpt } from "../strings.ts";
import { canonical, type Path, RuleValue, ruleKeys, ruleLimits, signId } from "./rule-value.ts";
import type { Rules, Sign, Win, WordMap } from "./rules.ts";
import { Mistakes, type RulesFault } from "./rules-error.ts";
import { SettledPairs } from "./settled-pairs.ts";
import { refuseBackwardVerb } from "./verbs.ts";
import { readWritten, signsNamedIn, type WrittenWin, winInSentence } from "./written-wins.ts";

/** No sign may have these names. They are keywords, which are used in places where a sign's name could stand too. */
const reserved = ["foul", "stay", "up", "down", "start"];

const isWord = (text: string) =>
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(-[\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*$/u.test(text) &&
  !/\p{Default_Ignorable_Code_Point}/u.test(text);
const isEmoji = (text: string) =>
  /^[\p{Extended_Pictographic}\p{Regional_Indicator}][\p{Extended_Pictographic}\p{Emoji_Component}]{0,15}$/u.test(text);

/** What is known of rules that come from a file. */
interface RuleFile {
  readonly name?: string;
  lineOf(path: Path): number | undefined;
}

/**
 * Throws a RulesError. A `mix` in the data is dropped, since it follows from the rest. A new refusal must apply only to a
 * `file`, so that the rules in a saved game always open.
 */
export function checkRules(data: unknown, file?: RuleFile): Rules {
  const whole = new RuleValue(data, [], (path) => file?.lineOf(path));
  const parts = new Map(whole.entries().map(([key, part]) => [key, part]));
  for (const [key, part] of parts) {
    if (![...ruleKeys, "mix"].includes(key)) part.refuse("unknownKey", excerpt(key), ruleKeys);
  }
  const name = canonical(parts.get("name")?.text() ?? file?.name ?? "custom");
  const mistakes = new Mistakes();
  const winList = parts.get("wins") ?? parts.get("beats") ?? whole.refuse("missingKey", "wins");
  const written = readWritten(parts, mistakes);

  const listed = parts.get("signs");
  // With no list, the signs are taken from the wins, so those must be well formed before going on.
  if (!listed) mistakes.throwIfAny();
  const signs = checkSigns(listed?.list() ?? signsNamedIn(written), mistakes);
  if (!listed && signs.size < 3 && written.sentences.length > 0) winList.refuse("needsSigns");
  if (signs.size < 3 || signs.size > ruleLimits.signs)
    (listed ?? winList).refuse("signCount", signs.size, ruleLimits.signs);
  const inSentences = mistakes.map(written.sentences, (entry) =>
    winInSentence(entry, (text) => signs.has(signId(text))),
  );

  const pairs = new SettledPairs();
  const wins = mistakes.map([...written.wins, ...inSentences], (win) => {
    if (file && win.verb) refuseBackwardVerb(win.verb);
    return checkWin(signs, pairs, win);
  });
  const ties = mistakes.map(written.ties, ({ entry, pair }) => {
    const tie = pair.map((side) => knownSign(signs, side)) as [Sign, Sign];
    pairs.add(entry, ...tie, "");
    return tie;
  });
  const emoji = checkEmoji(signs, parts.get("emoji"), mistakes);
  mistakes.throwIfAny();
  if (wins.length === 0) winList.refuse("missingKey", "wins");
  // Where no list of signs says otherwise, a misspelt name makes a new sign, which is then in only one pair.
  const strays = listed ? [] : [...signs].filter(([sign]) => pairs.countWith(sign) <= 1);
  mistakes.map(strays, ([, stray]) => stray.refuse("straySign", stray.text()));
  mistakes.throwIfAny();
  const [missing, ...moreMissing] = pairs.missingAmong([...signs.keys()]);
  if (missing) winList.refuse("missingPair", ...missing, moreMissing.length);
  const words = checkWords(signs, wins, parts.get("words"), mistakes);
  mistakes.throwIfAny();

  const nonEmpty = Object.entries({ ties, words, emoji }).filter(([, part]) => Object.keys(part).length > 0);
  const rules: Rules = { name, signs: [...signs.keys()] as [Sign, ...Sign[]], wins, ...Object.fromEntries(nonEmpty) };
  const translations = (parts.get("words")?.entries() ?? []).map(([, translation]) => translation);
  checkSpellings(rules, signs, [parts.get("emoji"), ...translations]);
  return rules;
}

/** Each sign, with the place in the data where it is listed or first named. */
type Signs = ReadonlyMap<Sign, RuleValue>;

/** Throws if any sign is invalid, since the other checks need the signs. */
function checkSigns(names: readonly RuleValue[], mistakes: Mistakes): Signs {
  const signs = new Map<Sign, RuleValue>();
  mistakes.map(names, (name) => {
    const sign = signId(name.text());
    if (/^[\p{N}.,+-]+$/u.test(sign) || Number.isFinite(Number(sign))) name.refuse("likeNumber", sign);
    if (!isWord(sign)) name.refuse("notAWord", name.text());
    if (reserved.includes(sign) || commandOf(sign)) name.refuse("likeCommand", sign);
    if (signs.has(sign)) name.refuse("repeatedSign", sign);
    signs.set(sign, name);
  });
  if (signs.size < names.length) mistakes.throwIfAny();
  return signs;
}

function knownSign(signs: Signs, value: RuleValue, name = value.text()): Sign {
  return signs.has(signId(name)) ? signId(name) : value.refuse("unknownSign", excerpt(name));
}

function checkWin(signs: Signs, pairs: SettledPairs, written: WrittenWin): Win {
  const winner = knownSign(signs, written.winner);
  const verb = canonical(written.verb?.text(ruleLimits.verb) ?? "beats");
  const loser = knownSign(signs, written.loser);
  const given = written.points?.text() ?? "1";
  const points = readNumber(given) ?? 0;
  if (points < 1 || points > ruleLimits.points) written.points?.refuse("points", given, ruleLimits.points);
  pairs.add(written.entry, winner, loser, `${winner} ${points}`);
  return points === 1 ? [winner, verb, loser] : [winner, verb, loser, points];
}

/** The words that the data gives, and for other signs the author's spelling, where that isn't how they would be shown. */
function checkWords(signs: Signs, wins: readonly Win[], map: RuleValue | undefined, mistakes: Mistakes) {
  const verbs = new Set(wins.map(([, verb]) => verb));
  const words = new Map<string, Map<string, string>>();
  const wordsIn = (language: string) => getOrCreate(words, language, () => new Map());
  for (const [sign, name] of signs) {
    const spelt = name.text();
    const builtIn = lookUp(english.signs, sign);
    if (spelt === sign || spelt === builtIn) continue;
    for (const language of builtIn ? ["en"] : languages) wordsIn(language).set(sign, spelt);
  }
  for (const [language, translation] of map?.entries() ?? []) {
    if (!languages.includes(language as Language)) translation.refuse("unknownLanguage", excerpt(language), languages);
    mistakes.map(translation.entries(), ([key, value]) => {
      if (verbs.has(key) && !signs.has(key)) wordsIn(language).set(key, value.text(ruleLimits.verb));
      else if (signs.has(signId(key))) wordsIn(language).set(signId(key), value.text());
      else value.refuse("unknownWord", excerpt(key));
    });
  }
  return Object.fromEntries([...words].map(([language, given]) => [language, Object.fromEntries(given)]));
}

function checkEmoji(signs: Signs, map: RuleValue | undefined, mistakes: Mistakes): WordMap {
  const entries = mistakes.map(map?.entries() ?? [], ([name, value]) => [
    knownSign(signs, value, name),
    isEmoji(value.text()) ? value.text() : value.refuse("notAnEmoji", value.text()),
  ]);
  return Object.fromEntries(entries);
}

/** Whatever may be typed for a sign must mean that sign alone. An error names the line that has the spelling. */
function checkSpellings(rules: Rules, signs: Signs, wordMaps: readonly (RuleValue | undefined)[]): void {
  const written = [...wordMaps.flatMap((wordMap) => wordMap?.entries() ?? []), ...signs];
  const sourceOf = (sign: Sign, spelling: string) =>
    written.filter(([key, value]) => signId(key) === sign && simplify(value.text()).endsWith(spelling)).at(-1)?.[1];
  const meanings = new Map<string, Sign>();
  for (const [sign, listed] of signs) {
    for (const spelling of spellingsOf(rules, sign)) {
      const other = meanings.get(spelling) ?? sign;
      const refuse = (...fault: RulesFault) =>
        (sourceOf(sign, spelling) ?? sourceOf(other, spelling) ?? listed).refuse(...fault);
      if (spelling === "" || readNumber(spelling) !== undefined) refuse("likeNumber", spelling);
      if (commandOf(spelling)) refuse("likeCommand", spelling);
      if (other !== sign) refuse("likeSign", spelling, other, sign);
      meanings.set(spelling, sign);
    }
  }
}
