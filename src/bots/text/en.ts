// A habit, and the reader's reason for a move, as English sentences.

import { english } from "../../engine/language/en.ts";
import type { Words } from "../../engine/language/sign-words.ts";
import { capitalise } from "../../engine/strings.ts";
import { circleOf, type Habit, isCircular, type Reading } from "../habits/habit.ts";
import { type Action, actionOf, frequencyOf, type HabitOwner } from "./phrases.ts";

const outcomes = { 1: "a win", 0: "a tie", [-1]: "a loss" };
const endings = { 1: "winning", 0: "tying", [-1]: "losing" };
const adverbs = {
  always: "always ",
  nearlyAlways: "nearly always ",
  usually: "usually ",
  often: "often ",
  seldom: "seldom ",
  hardlyEver: "hardly ever ",
  never: "never ",
};
const plainVerbs = { play: "play", copy: "copy", go: "go", start: "start", keep: "keep", move: "switch" };
const botVerbs = { play: "plays", copy: "copies", go: "goes", start: "starts", keep: "keeps", move: "switches" };
const owners = {
  person: { who: "you", whom: "you", whose: "your", ...plainVerbs },
  self: { who: "I", whom: "me", whose: "my", ...plainVerbs },
  bot: { who: "it", whom: "it", whose: "its", ...botVerbs },
};

function situation(habit: Habit, { rules, inSentence: the }: Words, owner: HabitOwner): string {
  const { outcome, played, faced, before, shift } = habit.after;
  const { who, whose, start } = owners[owner];
  const circle = circleOf(rules, habit).map(the).join(", ");
  if (shift && circle) return `once ${who} ${start} going round (${circle}), `;
  if (shift === "stay") return "after playing a sign twice, ";
  if (shift) return `after a switch to what ${shift === "up" ? "beats" : "loses to"} ${whose} last sign, `;
  if (played && outcome !== undefined) return `after ${endings[outcome]} with ${the(played)}, `;
  if (outcome !== undefined) return `after ${outcomes[outcome]}, `;
  if (played) return `after ${before ? `${the(before)} then ` : ""}${the(played)}, `;
  return faced ? `after facing ${the(faced)}, ` : "";
}

function action(habit: Habit, { rules, inSentence: the }: Words, owner: HabitOwner): string {
  const { who, whom, whose, play, copy, go, keep, move } = owners[owner];
  const aSign = isCircular(rules) ? "the sign" : "a sign";
  const actions: Record<Action, string> = {
    sign: `${play} ${the(habit.next)}${habit.next === habit.after.played ? " again" : ""}`,
    copy: `${copy} ${whose} opponent's last sign`,
    beatTheirs: `${play} what beats ${whose} opponent's last sign`,
    loseToTheirs: `${play} what loses to ${whose} opponent's last sign`,
    circle: `${go} round in a circle: ${circleOf(rules, habit).map(the).join(", ")}`,
    keepCircling: `${keep} going`,
    repeat: `${play} the same sign twice in a row`,
    stick: `${play} the same sign again`,
    secondTime: `${play} the new one twice`,
    thirdTime: `${play} it a third time`,
    switchBack: `${move} straight back`,
    takeWinner: `${move} to the sign that just beat ${whom}`,
    takeLoser: `${move} to the sign that ${who} just beat`,
    wouldHaveWon: `${move} to the sign that would have won`,
    wouldHaveLost: `${move} to the sign that would have lost`,
    beatOwn: `${move} to ${aSign} that beats ${whose} last one`,
    loseToOwn: `${move} to ${aSign} that loses to ${whose} last one`,
  };
  return actions[actionOf(rules, habit)];
}

/** The habit with no figures and no full stop: "You never play the same sign twice in a row". */
function habitRule(habit: Habit, words: Words, owner: HabitOwner = "person"): string {
  const doing = `${owners[owner].who} ${adverbs[frequencyOf(habit)]}${action(habit, words, owner)}`;
  const caveat = habit.isAlsoCircle ? ", which here is the same as going round in a circle" : "";
  return capitalise(situation(habit, words, owner) + doing + caveat);
}

const habitCount = ({ times, of }: Habit): string => `${english.plural(times, "time")} out of ${of}`;

const habit = (counted: Habit, words: Words, owner?: HabitOwner): string =>
  `${habitRule(counted, words, owner)} (${habitCount(counted)}).`;

export const englishHabits = {
  habit,
  habitRule,
  habitCount,
  reading(reading: Reading, words: Words) {
    const expected = words.inSentence(reading.expected);
    if (reading.basis === "habit") return `I expected ${expected}. ${habit(reading.habit, words)}`;
    if (reading.hunch) return `I expected ${expected}, on a hunch. ${habit(reading.hunch, words)}`;
    if (reading.basis === "people") return `I expected ${expected}, going by people in general.`;
    return `I expected ${expected}, but I was only guessing.`;
  },
};
