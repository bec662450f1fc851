import {
  circleOf,
  exampleOfShifts,
  type Habit,
  isShift,
  pairsMaking,
  type Reading,
  type Situation,
} from "../../bots/habits/habit.ts";
import { capitalise, listIn } from "../strings.ts";
import type { Words } from "./sign-words.ts";

const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count === 1 ? noun : nouns}`;

const outcomes = { 1: "a win", 0: "a tie", [-1]: "a loss" };
const endings = { 1: "winning", 0: "tying", [-1]: "losing" };
const or = listIn("en-GB", "disjunction");

function situation({ outcome, played, faced, before, shift }: Situation, { inSentence: the }: Words): string {
  if (shift) return "after playing a sign twice, ";
  if (played && outcome !== undefined) return `after ${endings[outcome]} with ${the(played)}, `;
  if (outcome !== undefined) return `after ${outcomes[outcome]}, `;
  if (played) return `after playing ${before ? `${the(before)} then ` : ""}${the(played)}, `;
  return faced ? `after facing ${the(faced)}, ` : "";
}

/** Whose habit it is: the reader's own, or a bot's. */
export type HabitOwner = "person" | "bot";

/** A shift is told by its signs: all of them where they are few, and otherwise an example. */
function response({ after, next }: Habit, { rules, inSentence: the }: Words, owner: HabitOwner): string {
  if (!isShift(next)) return `played ${the(next)}${next === after.played ? " again" : ""}`;
  if (next === "stay") return after.shift ? "played it a third time" : "played the same sign again";
  const pairs = pairsMaking(rules, next).map(([from, to]) => `${the(from)} to ${the(to)}`);
  if (pairs.length <= 3) return `went from ${or(pairs)}`;
  return `switched to a sign that ${next === "up" ? "beats" : "loses to"} ${owner === "bot" ? "its" : "your"} last one (${pairs[0]}, say)`;
}

function doing(habit: Habit, words: Words, owner: HabitOwner): string {
  const who = owner === "bot" ? "it" : "you";
  const { after, next } = habit;
  const { rules, inSentence: the } = words;
  const circle = circleOf(rules, habit).map(the).join(", ");
  if (circle)
    return after.shift
      ? `once ${who} started going round (${circle}), ${who} kept going`
      : `${who} went round in order (${circle})`;
  if (after.shift && after.shift !== "stay" && isShift(next)) {
    const [from, to, third] = exampleOfShifts(rules, after.shift, next).map(the);
    const switched = next === after.shift ? `kept going the same way (to ${third})` : `turned back (to ${third})`;
    return `after a switch like ${from} to ${to}, ${who} ${next === "stay" ? `stayed put (on ${third})` : switched}`;
  }
  const isFollowing = after.played && Object.keys(after).length === 1 && next !== after.played;
  if (after.played && isFollowing) return `${who} followed ${the(after.played)} with ${the(next)}`;
  return `${situation(after, words)}${who} ${response(habit, words, owner)}`;
}

const habit = (counted: Habit, words: Words, owner: HabitOwner = "person"): string =>
  capitalise(`${doing(counted, words, owner)} ${plural(counted.times, "time")} in ${counted.of}.`);

/** English grammar, and the words for the built-in signs. Its shape is the one that every language must fill. */
export const english = {
  or,
  and: listIn("en-GB", "conjunction"),
  plural,
  decimal: (value: number) => value.toFixed(1),
  percent: (share: number, decimals = 0) => `${(100 * share).toFixed(decimals)}%`,

  /** As they stand in a sentence. A menu leaves the article out. */
  signs: { rock: "rock", paper: "paper", scissors: "scissors", lizard: "lizard", spock: "Spock", well: "the well" },
  article: /^the /i,
  /** Conjugates one of the rules' verbs to agree with its subject. */
  verb: (verb: string, _subject: string) => verb,
  /** How to make each sign with a hand. */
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

  /** Everyday words for yes and no. Unlike `typed`, they give way to a sign that they could be the start of. */
  casual: {
    yes: ["ok", "okay", "sure", "yeah", "yea", "yep", "yup", "ya", "yes-please"],
    no: ["nope", "nah", "no-thanks", "stop"],
  },
  habit,
  reading(reading: Reading, words: Words) {
    const expected = words.inSentence(reading.expected);
    if (reading.basis === "habit") return `I expected ${expected}. ${habit(reading.habit, words)}`;
    if (reading.hunch) return `I expected ${expected}, on a hunch. ${habit(reading.hunch, words)}`;
    if (reading.basis === "people") return `I expected ${expected}, going by people in general.`;
    return `I expected ${expected}, but I was only guessing.`;
  },
};
