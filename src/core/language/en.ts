import { type Habit, isShift, type Reading, type Shift, type Situation } from "../habits/habit.ts";
import type { Sign } from "../rules/rules.ts";
import { capitalise, listIn } from "./text.ts";
import type { Words } from "./words.ts";

const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count === 1 ? noun : nouns}`;

const outcomes = { 1: "a win", 0: "a tie", [-1]: "a loss" };
const endings = { 1: "winning", 0: "tying", [-1]: "losing" };
const shifted = {
  stay: "kept your sign",
  up: "went to what beats your last sign",
  down: "went to what your last sign beats",
};

const shifting = {
  stay: "keeping your sign",
  up: "going to what beats your last sign",
  down: "going to what your last sign beats",
};
const toShift = {
  stay: "keep your sign",
  up: "go to what beats your last sign",
  down: "go to what your last sign beats",
};

function situation({ outcome, played, faced, before, shift }: Situation, { inSentence: the }: Words): string {
  if (shift) return `after ${shifting[shift]}, `;
  if (played && outcome !== undefined) return `after ${endings[outcome]} with ${the(played)}, `;
  if (outcome !== undefined) return `after ${outcomes[outcome]}, `;
  if (played) return `after playing ${before ? `${the(before)} then ` : ""}${the(played)}, `;
  return faced ? `after facing ${the(faced)}, ` : "";
}

function habit({ after, next, times, of }: Habit, words: Words): string {
  const move = isShift(next) ? shifted[next] : `played ${words.inSentence(next)}`;
  return capitalise(
    `${situation(after, words)}you ${next === after.shift ? "did the same again" : move} ${times} times in ${of}.`,
  );
}

/** English grammar, and the words for the built-in signs. Its shape is the one that every language must fill. */
export const english = {
  or: listIn("en-GB", "disjunction"),
  and: listIn("en-GB", "conjunction"),
  plural,
  decimal: (value: number) => value.toFixed(1),
  percent: (share: number, decimals = 0) => `${(100 * share).toFixed(decimals)}%`,

  /** As they stand in a sentence. A menu leaves the article out. */
  signs: { rock: "rock", paper: "paper", scissors: "scissors", lizard: "lizard", spock: "Spock", well: "the well" },
  article: /^the /i,
  /** A verb of the rules, to agree with its subject. */
  verb: (verb: string, _subject: string) => verb,
  shapes: {
    rock: "a fist",
    paper: "a flat hand",
    scissors: "two fingers in a V",
    lizard: "a hand like a puppet's mouth",
    spock: "the Vulcan salute",
    well: "a hand curled into a ring",
  },
  /** These, and the commands below, may be typed whatever the game's language. */
  otherNames: {
    rock: ["rocks"],
    paper: ["papers"],
    scissors: ["scissor"],
    lizard: ["lizards"],
    spock: ["spocks"],
    well: ["wells"],
  },
  typed: { yes: ["y", "yes"], no: ["n", "no"], quit: ["q", "quit", "exit"], help: ["?", "help"] },

  habit,
  /** With nothing to do `instead`, chance is the advice. */
  advice(after: Situation, instead: Sign | Shift | null, words: Words) {
    const when = situation(after, words);
    if (!instead) return `Try this: ${when}leave your sign to chance.`;
    const move = isShift(instead)
      ? toShift[instead]
      : `play ${words.inSentence(instead)}${instead === after.played ? " again" : ""}`;
    return `Try this: ${when}${move}${when ? "" : " more often"}. That beats whoever has noticed.`;
  },
  reading(reading: Reading, words: Words) {
    const expected = words.inSentence(reading.expected);
    if (reading.basis === "habit") return `I expected ${expected}. ${habit(reading.habit, words)}`;
    if (reading.hunch) return `I expected ${expected}, on a hunch. ${habit(reading.hunch, words)}`;
    if (reading.basis === "people") return `I expected ${expected}, going by people in general.`;
    return `I expected ${expected}, but I was only guessing.`;
  },
};
