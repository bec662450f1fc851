import { type Habit, isShift, type Reading, type Situation } from "../habits/habit.ts";
import type { Sign, Win } from "../rules/rules.ts";
import { capitalise, listIn } from "./text.ts";

const signs: Record<Sign, string> = {
  rock: "rock",
  paper: "paper",
  scissors: "scissors",
  lizard: "lizard",
  spock: "Spock",
};
const or = listIn("en-GB", "disjunction");
const and = listIn("en-GB", "conjunction");
const anyOf = (choices: readonly Sign[]) => or(choices.map((sign) => signs[sign]));
const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count === 1 ? noun : nouns}`;

const outcomes = { 1: "a win", 0: "a tie", [-1]: "a loss" };
const endings = { 1: "winning", 0: "tying", [-1]: "losing" };
const shifts = {
  stay: "kept your sign",
  up: "went to what beats your last sign",
  down: "went to what your last sign beats",
};

function situation({ outcome, played, faced, before }: Situation): string {
  if (played && outcome !== undefined) return `after ${endings[outcome]} with ${signs[played]}, `;
  if (outcome !== undefined) return `after ${outcomes[outcome]}, `;
  if (played) return `after playing ${before ? `${signs[before]} then ` : ""}${signs[played]}, `;
  return faced ? `after facing ${signs[faced]}, ` : "";
}

function habit({ after, next, times, of }: Habit): string {
  const move = isShift(next) ? shifts[next] : `played ${signs[next]}`;
  return capitalise(`${situation(after)}you ${move} ${times} times in ${of}.`);
}

/** English grammar, and the words for the built-in signs. Its shape is the one that every language must fill. */
export const english = {
  withArticle: signs,
  and,
  anyOf,
  plural,
  signs,
  or,
  decimal: (value: number) => value.toFixed(1),
  percent: (share: number) => `${Math.round(100 * share)}%`,
  /** What may be typed besides the signs' names. These words are understood in every language. */
  typed: {
    rock: ["rocks"],
    paper: ["papers"],
    scissors: ["scissor"],
    lizard: ["lizards"],
    spock: ["spocks"],
    yes: ["y", "yes"],
    no: ["n", "no"],
    quit: ["q", "quit", "exit"],
    help: ["?", "help"],
  },
  why: ([winner, verb, loser]: Win) => `${signs[winner]} ${verb} ${signs[loser]}`,
  shapes: {
    rock: "a fist",
    paper: "a flat hand",
    scissors: "two fingers in a V",
    lizard: "a hand like a puppet's mouth",
    spock: "the Vulcan salute",
  },
  habit,
  reading(reading: Reading) {
    const expected = signs[reading.expected];
    if (reading.basis === "habit") return `I expected ${expected}. ${habit(reading.habit)}`;
    if (reading.basis === "people") return `I expected ${expected}, going by people in general.`;
    return `I expected ${expected}, but I was only guessing.`;
  },
};
