import { type Habit, isShift, type Situation } from "../habits/habit.ts";
import type { Sign, Verb } from "../rules/rules.ts";
import type { english } from "./en.ts";
import { capitalise, listIn } from "./text.ts";

const signs: Record<Sign, string> = {
  rock: "pierre",
  paper: "papier",
  scissors: "ciseaux",
  lizard: "lézard",
  spock: "Spock",
};
const withArticle: Record<Sign, string> = {
  rock: "la pierre",
  paper: "le papier",
  scissors: "les ciseaux",
  lizard: "le lézard",
  spock: "Spock",
};
// Each verb agrees with the sign that does it: « les ciseaux » take the plural.
const verbs: Record<Verb, string> = {
  crushes: "écrase",
  covers: "enveloppe",
  cuts: "coupent",
  poisons: "empoisonne",
  smashes: "casse",
  decapitates: "décapitent",
  eats: "mange",
  disproves: "réfute",
  vaporizes: "vaporise",
};
const or = listIn("fr", "disjunction");
const and = listIn("fr", "conjunction");
const anyOf = (choices: readonly Sign[]) => or(choices.map((sign) => signs[sign]));
const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count < 2 ? noun : nouns}`;

const outcomes = { 1: "une victoire", 0: "une égalité", [-1]: "une défaite" };
const shifts = {
  stay: "gardé votre signe",
  up: "joué ce qui bat votre dernier signe",
  down: "joué ce qui perd contre votre dernier signe",
};

function situation({ outcome, played, faced, before }: Situation): string {
  if (outcome !== undefined) return `après ${outcomes[outcome]}${played ? ` avec ${withArticle[played]}` : ""}, `;
  if (played) return `après avoir joué ${before ? `${withArticle[before]} puis ` : ""}${withArticle[played]}, `;
  return faced ? `après avoir affronté ${withArticle[faced]}, ` : "";
}

function habit({ after, next, times, of }: Habit): string {
  const move = isShift(next) ? shifts[next] : `joué ${withArticle[next]}`;
  return capitalise(`${situation(after)}vous avez ${move} ${times} fois sur ${of}.`);
}

export const french: typeof english = {
  withArticle,
  and,
  anyOf,
  plural,
  signs,
  or,
  decimal: (value) => value.toFixed(1).replace(".", ","),
  percent: (share) => `${Math.round(100 * share)} %`,
  typed: {
    rock: ["pierres", "caillou", "cailloux"],
    paper: ["papiers", "feuille", "feuilles"],
    scissors: ["ciseau"],
    lizard: ["lézards"],
    spock: [],
    yes: ["o", "oui"],
    no: ["n", "non"],
    quit: ["q", "quitter"],
    help: ["?", "aide"],
  },
  why: ([winner, verb, loser]) => `${withArticle[winner]} ${verbs[verb]} ${withArticle[loser]}`,
  shapes: {
    rock: "le poing fermé",
    paper: "la main à plat",
    scissors: "deux doigts en V",
    lizard: "la main en bouche de marionnette",
    spock: "le salut vulcain",
  },
  habit,
  reading(reading) {
    const expected = withArticle[reading.expected];
    if (reading.basis === "habit") return `J'attendais ${expected}. ${habit(reading.habit)}`;
    if (reading.basis === "people") return `J'attendais ${expected}, d'après ce que font les gens en général.`;
    return `J'attendais ${expected}, mais ce n'était qu'une supposition.`;
  },
};
