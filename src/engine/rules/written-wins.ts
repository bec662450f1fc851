// The ways in which a rule file may say who beats whom: a list, a sentence, or a map of what each sign beats.

import { getOrCreate } from "../collections.ts";
import { readNumber } from "../language/answer.ts";
import { excerpt } from "../strings.ts";
import { type RuleValue, ruleLimits, signId } from "./rule-value.ts";
import type { Sign } from "./rules.ts";
import type { Mistakes } from "./rules-error.ts";

/** One win, as the file has it. Its signs are yet to be checked. */
export interface WrittenWin {
  readonly entry: RuleValue;
  readonly winner: RuleValue;
  readonly verb?: RuleValue;
  readonly loser: RuleValue;
  readonly points?: RuleValue;
}

/** Reads `beats`, `wins` and `ties` as far as can be done without knowing the signs, which a sentence needs. */
export function readWritten(parts: ReadonlyMap<string, RuleValue>, mistakes: Mistakes) {
  const entries = parts.get("wins")?.list(1) ?? [];
  const lists = entries.filter((entry) => !entry.isText);
  const beats = parts.get("beats")?.entries() ?? [];
  const inMap = mistakes.map(beats, ([, beaten, winner]) => winsInMap(beaten.standingFor(winner), beaten));
  return {
    mapKeys: beats.map(([, beaten, winner]) => beaten.standingFor(winner)),
    wins: [...inMap.flat(), ...mistakes.map(lists, winInList)],
    sentences: entries.filter((entry) => entry.isText),
    ties: mistakes.map(parts.get("ties")?.list() ?? [], (entry) => ({ entry, pair: entry.list(2, 2) })),
  };
}

/** For a file with no list of signs: each sign where it is first named. */
export function signsNamedIn({ mapKeys, wins, sentences, ties }: ReturnType<typeof readWritten>): RuleValue[] {
  const names = [
    ...mapKeys,
    ...wins.flatMap(({ winner, loser }) => [winner, loser]),
    ...sentences.flatMap(signsInSentence),
    ...ties.flatMap(({ pair }) => pair),
  ];
  const byId = new Map<Sign, RuleValue>();
  for (const name of names) getOrCreate(byId, signId(name.text()), () => name);
  return [...byId.values()];
}

const maxSentence = 2 * ruleLimits.word + ruleLimits.verb;

/** `[winner, verb, loser, points]`, in which the verb and the points may be left out. */
function winInList(entry: RuleValue): WrittenWin {
  const [winner, second, third, points] = entry.list(2, 4) as [RuleValue, RuleValue, RuleValue?, RuleValue?];
  const hasVerb = third && (points || readNumber(third.text()) === undefined);
  return hasVerb
    ? { entry, winner, verb: second, loser: third, points }
    : { entry, winner, loser: second, points: third };
}

/** One entry of `beats`. What the winner beats is a list, or names with commas between them. */
function winsInMap(winner: RuleValue, beaten: RuleValue): WrittenWin[] {
  const names = () => beaten.text(ruleLimits.bytes).split(",");
  const losers = beaten.isText ? names().map((name) => beaten.standingFor(name)) : beaten.list();
  return losers.map((loser) => ({ entry: loser, winner, loser }));
}

/** An apostrophe ends a word, so that "l'épée" is two. */
function wordsIn(sentence: RuleValue): string[] {
  const text = sentence.text(maxSentence).replace(/\s*!$/, "");
  return text.match(/[^\s'’]+['’]?|['’]/g) ?? [];
}

const joined = (words: readonly string[]) => words.join(" ").replace(/(['’]) /g, "$1");

/** The signs of a sentence so short that it needs no list to tell them from its verb, as in "rock crushes scissors". */
function signsInSentence(sentence: RuleValue): RuleValue[] {
  const [winner = "", , loser, more] = wordsIn(sentence);
  const lastWord = loser?.replace(/^([^.]+)\.$/, "$1");
  return lastWord && !more ? [sentence.standingFor(winner), sentence.standingFor(lastWord)] : [];
}

/** A name has at most 32 characters. */
const maxWordsInName = 16;
const conjunctions = /[,;&]|\b(and|but|or|while|et|mais|ou)\b/i;
const articles = /^(the|an?|le|la|les|l['’]|une?)$/i;

/** A sentence starts with its winner, perhaps after an article, and ends with its loser. The longest names that fit are taken. */
export function winInSentence(entry: RuleValue, isSign: (name: string) => boolean): WrittenWin {
  function longestName(words: readonly string[], cut: (count: number) => string[]): string[] {
    for (let count = Math.min(words.length, maxWordsInName); count > 0; count--)
      if (isSign(joined(cut(count)).replace(/[,;]$/, ""))) return cut(count);
    return [];
  }
  const firstName = (words: string[]) => longestName(words.slice(1), (count) => words.slice(0, count));
  const all = wordsIn(entry);
  const words = firstName(all).length === 0 && articles.test(all[0] ?? "") ? all.slice(1) : all;
  const winner = firstName(words);
  const rest = words.slice(winner.length);
  const loser = longestName(rest, (count) => rest.slice(-count));
  if (winner.length === 0) entry.refuse("noWinner", excerpt(joined(all), 60));
  if (loser.length === 0) entry.refuse("noLoser", excerpt(joined(all), 60));
  const middle = rest.slice(0, -loser.length);
  const between = joined(middle);
  const namesAnother = () => middle.some((_word, start) => firstName(rest.slice(start, middle.length + 1)).length > 0);
  if (conjunctions.test(between) && namesAnother()) entry.refuse("severalWins", excerpt(joined(all), 60));
  // The built-in well brings its own article.
  const verb = signId(joined(loser)) === "well" ? between.replace(/ the$/i, "") : between;
  return {
    entry,
    winner: entry.standingFor(joined(winner)),
    verb: verb ? entry.standingFor(verb) : undefined,
    loser: entry.standingFor(joined(loser)),
  };
}
