// A habit, and the reader's reason for a move, as French sentences.

import type { Words } from "../../engine/language/sign-words.ts";
import { capitalise } from "../../engine/strings.ts";
import { circleOf, type Habit, isCircular } from "../habits/habit.ts";
import type { englishHabits } from "./en.ts";
import { type Action, actionOf, frequencyOf, type HabitOwner } from "./phrases.ts";

const outcomes = { 1: "une victoire", 0: "une égalité", [-1]: "une défaite" };
const adverbs = {
  always: " toujours",
  nearlyAlways: " presque toujours",
  usually: " le plus souvent",
  often: " souvent",
  seldom: " rarement",
  hardlyEver: " presque jamais",
  never: " jamais",
};
/** Every verb used here ends in -er, so one ending conjugates them all. None starts with a vowel, so "je" never becomes "j'". */
const owners = {
  person: { who: "vous", whose: "votre", ending: "ez" },
  self: { who: "je", whose: "mon", ending: "e" },
  bot: { who: "il", whose: "son", ending: "e" },
};

function situation(habit: Habit, { rules, name, inSentence: le }: Words, owner: HabitOwner): string {
  const { outcome, played, faced, before, shift } = habit.after;
  const circle = circleOf(rules, habit).map(name).join(", ");
  if (shift && circle) return `une fois la ronde lancée (${circle}), `;
  if (shift === "stay") return "après avoir joué deux fois un signe, ";
  if (shift)
    return `après avoir pris ce qui ${shift === "up" ? "bat" : "perd contre"} ${owners[owner].whose} dernier signe, `;
  if (outcome !== undefined) return `après ${outcomes[outcome]}${played ? ` avec ${le(played)}` : ""}, `;
  if (played) return `après ${before ? `${le(before)} puis ` : ""}${le(played)}, `;
  return faced ? `après avoir affronté ${le(faced)}, ` : "";
}

/** A verb's stem, and what follows the verb and its adverb. */
function action(habit: Habit, { rules, name, inSentence: le }: Words, owner: HabitOwner): [string, string] {
  const { whose } = owners[owner];
  const toSign = isCircular(rules) ? "au signe" : "à un signe";
  const actions: Record<Action, [string, string]> = {
    sign: [habit.next === habit.after.played ? "rejou" : "jou", le(habit.next)],
    copy: ["copi", `le dernier signe de ${whose} adversaire`],
    beatTheirs: ["jou", `ce qui bat le dernier signe de ${whose} adversaire`],
    loseToTheirs: ["jou", `ce qui perd contre le dernier signe de ${whose} adversaire`],
    circle: ["tourn", `en rond : ${circleOf(rules, habit).map(name).join(", ")}`],
    keepCircling: ["continu", "à tourner"],
    repeat: ["jou", "deux fois de suite le même signe"],
    stick: ["rejou", "le même signe"],
    secondTime: ["gard", "le nouveau"],
    thirdTime: ["rejou", "ce signe une troisième fois"],
    switchBack: ["retourn", "au précédent"],
    takeWinner: ["pass", "au signe qui vient de gagner"],
    takeLoser: ["pass", "au signe qui vient de perdre"],
    wouldHaveWon: ["pass", "au signe qui aurait gagné"],
    wouldHaveLost: ["pass", "au signe qui aurait perdu"],
    beatOwn: ["pass", `${toSign} qui bat ${whose} précédent`],
    loseToOwn: ["pass", `${toSign} qui perd contre ${whose} précédent`],
  };
  return actions[actionOf(rules, habit)];
}

function habitRule(habit: Habit, words: Words, owner: HabitOwner = "person"): string {
  const { who, ending } = owners[owner];
  const [stem, rest] = action(habit, words, owner);
  const adverb = adverbs[frequencyOf(habit)];
  const subject = adverb.endsWith("jamais") ? `${who} ne` : who;
  const caveat = habit.isAlsoCircle ? ", ce qui revient ici à tourner en rond" : "";
  return capitalise(`${situation(habit, words, owner)}${subject} ${stem}${ending}${adverb} ${rest}${caveat}`);
}

const habitCount = ({ times, of }: Habit): string => `${times} fois sur ${of}`;

const habit = (counted: Habit, words: Words, owner?: HabitOwner): string =>
  `${habitRule(counted, words, owner)} (${habitCount(counted)}).`;

export const frenchHabits: typeof englishHabits = {
  habit,
  habitRule,
  habitCount,
  reading(reading, words) {
    const expected = words.inSentence(reading.expected);
    if (reading.basis === "habit") return `J'attendais ${expected}. ${habit(reading.habit, words)}`;
    if (reading.hunch) return `J'attendais ${expected}, sur une intuition. ${habit(reading.hunch, words)}`;
    if (reading.basis === "people") return `J'attendais ${expected}, d'après ce que font les gens en général.`;
    return `J'attendais ${expected}, mais ce n'était qu'une supposition.`;
  },
};
