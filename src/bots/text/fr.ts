// A habit, and the reader's reason for a move, as French sentences.

import { french } from "../../engine/language/fr.ts";
import type { Words } from "../../engine/language/sign-words.ts";
import { capitalise } from "../../engine/strings.ts";
import { circleOf, exampleOfShifts, type Habit, isShift, pairsMaking, type Situation } from "../habits/habit.ts";
import type { englishHabits, HabitOwner } from "./en.ts";

const { or } = french;
const outcomes = { 1: "une victoire", 0: "une égalité", [-1]: "une défaite" };

function situation({ outcome, played, faced, before, shift }: Situation, { inSentence: le }: Words): string {
  if (shift) return "après avoir joué deux fois le même signe, ";
  if (outcome !== undefined) return `après ${outcomes[outcome]}${played ? ` avec ${le(played)}` : ""}, `;
  if (played) return `après ${before ? `${le(before)} puis ` : ""}${le(played)}, `;
  return faced ? `après avoir affronté ${le(faced)}, ` : "";
}

function response({ after, next }: Habit, { rules, name, inSentence: le }: Words, owner: HabitOwner): string {
  if (!isShift(next)) return `${next === after.played ? "rejoué" : "joué"} ${le(next)}`;
  if (next === "stay") return after.shift ? "continué avec lui" : "rejoué le même signe";
  const pairs = pairsMaking(rules, next).map(([from, to]) => `${name(from)} puis ${name(to)}`);
  if (pairs.length <= 3) return `enchaîné ${or(pairs)}`;
  return `choisi un signe qui ${next === "up" ? "bat" : "perd contre"} ${owner === "bot" ? "son" : "votre"} précédent (${pairs[0]}, par exemple)`;
}

function doing(habit: Habit, words: Words, owner: HabitOwner): string {
  const who = owner === "bot" ? "il a" : "vous avez";
  const { after, next } = habit;
  const circle = circleOf(words.rules, habit).map(words.name).join(", ");
  if (circle) return `${who} ${after.shift ? "continué à tourner" : "tourné"} en rond (${circle})`;
  if (after.shift && after.shift !== "stay" && isShift(next)) {
    const [from, to, third] = exampleOfShifts(words.rules, after.shift, next).map(words.name);
    const switched = next === after.shift ? "continué dans le même sens" : "fait demi-tour";
    return `après un changement comme ${from} puis ${to}, ${who} ${next === "stay" ? "gardé ce signe" : switched} (${third})`;
  }
  return `${situation(after, words)}${who} ${response(habit, words, owner)}`;
}

const habit = (counted: Habit, words: Words, owner: HabitOwner = "person"): string =>
  capitalise(`${doing(counted, words, owner)} ${counted.times} fois sur ${counted.of}.`);

export const frenchHabits: typeof englishHabits = {
  habit,
  reading(reading, words) {
    const expected = words.inSentence(reading.expected);
    if (reading.basis === "habit") return `J'attendais ${expected}. ${habit(reading.habit, words)}`;
    if (reading.hunch) return `J'attendais ${expected}, sur une intuition. ${habit(reading.hunch, words)}`;
    if (reading.basis === "people") return `J'attendais ${expected}, d'après ce que font les gens en général.`;
    return `J'attendais ${expected}, mais ce n'était qu'une supposition.`;
  },
};
