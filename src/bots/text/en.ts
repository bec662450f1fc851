// A habit, and the reader's reason for a move, as English sentences.

import { english } from "../../engine/language/en.ts";
import type { Words } from "../../engine/language/sign-words.ts";
import { capitalise } from "../../engine/strings.ts";
import {
  circleOf,
  exampleOfShifts,
  type Habit,
  isShift,
  pairsMaking,
  type Reading,
  type Situation,
} from "../habits/habit.ts";

const { or, plural } = english;
const outcomes = { 1: "a win", 0: "a tie", [-1]: "a loss" };
const endings = { 1: "winning", 0: "tying", [-1]: "losing" };

function situation({ outcome, played, faced, before, shift }: Situation, { inSentence: the }: Words): string {
  if (shift) return "after playing a sign twice, ";
  if (played && outcome !== undefined) return `after ${endings[outcome]} with ${the(played)}, `;
  if (outcome !== undefined) return `after ${outcomes[outcome]}, `;
  if (played) return `after playing ${before ? `${the(before)} then ` : ""}${the(played)}, `;
  return faced ? `after facing ${the(faced)}, ` : "";
}

/** Whose habit it is. A person is spoken to as "you", and a bot is spoken of as "it". */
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

export const englishHabits = {
  habit,
  reading(reading: Reading, words: Words) {
    const expected = words.inSentence(reading.expected);
    if (reading.basis === "habit") return `I expected ${expected}. ${habit(reading.habit, words)}`;
    if (reading.hunch) return `I expected ${expected}, on a hunch. ${habit(reading.hunch, words)}`;
    if (reading.basis === "people") return `I expected ${expected}, going by people in general.`;
    return `I expected ${expected}, but I was only guessing.`;
  },
};
