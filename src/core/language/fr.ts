import { type Habit, isShift, type Situation } from "../habits/habit.ts";
import { lookUp } from "../lookup.ts";
import type { english } from "./en.ts";
import { capitalise, listIn } from "./text.ts";
import type { Words } from "./words.ts";

/** Singular, then plural. */
const verbs = {
  crushes: ["écrase", "écrasent"],
  covers: ["enveloppe", "enveloppent"],
  cuts: ["coupe", "coupent"],
  poisons: ["empoisonne", "empoisonnent"],
  smashes: ["casse", "cassent"],
  decapitates: ["décapite", "décapitent"],
  eats: ["mange", "mangent"],
  disproves: ["réfute", "réfutent"],
  vaporizes: ["vaporise", "vaporisent"],
  swallows: ["engloutit", "engloutissent"],
  beats: ["bat", "battent"],
};

const outcomes = { 1: "une victoire", 0: "une égalité", [-1]: "une défaite" };
const shifted = {
  stay: "gardé votre signe",
  up: "joué ce qui bat votre dernier signe",
  down: "joué ce qui perd contre votre dernier signe",
};

const toShift = {
  stay: "gardez votre signe",
  up: "jouez ce qui bat votre dernier signe",
  down: "jouez ce qui perd contre votre dernier signe",
};

function situation({ outcome, played, faced, before, shift }: Situation, { inSentence: le }: Words): string {
  if (shift) return `après avoir ${shifted[shift]}, `;
  if (outcome !== undefined) return `après ${outcomes[outcome]}${played ? ` avec ${le(played)}` : ""}, `;
  if (played) return `après avoir joué ${before ? `${le(before)} puis ` : ""}${le(played)}, `;
  return faced ? `après avoir affronté ${le(faced)}, ` : "";
}

function habit({ after, next, times, of }: Habit, words: Words): string {
  const move = isShift(next) ? shifted[next] : `joué ${words.inSentence(next)}`;
  return capitalise(
    `${situation(after, words)}vous avez ${next === after.shift ? "recommencé" : move} ${times} fois sur ${of}.`,
  );
}

export const french: typeof english = {
  or: listIn("fr", "disjunction"),
  and: listIn("fr", "conjunction"),
  plural: (count, noun, nouns = `${noun}s`) => `${count} ${count < 2 ? noun : nouns}`,
  decimal: (value) => value.toFixed(1).replace(".", ","),
  percent: (share, decimals = 0) => `${(100 * share).toFixed(decimals).replace(".", ",")} %`,

  signs: {
    rock: "la pierre",
    paper: "le papier",
    scissors: "les ciseaux",
    lizard: "le lézard",
    spock: "Spock",
    well: "le puits",
  },
  article: /^(le |la |les |l['’])/i,
  verb: (verb, subject) => lookUp(verbs, verb)?.[Number(/^les /i.test(subject))] ?? verb,
  shapes: {
    rock: "le poing fermé",
    paper: "la main à plat",
    scissors: "deux doigts en V",
    lizard: "la main en bouche de marionnette",
    spock: "le salut vulcain",
    well: "les doigts en anneau",
  },
  otherNames: {
    rock: ["pierres", "caillou", "cailloux"],
    paper: ["papiers", "feuille", "feuilles"],
    scissors: ["ciseau"],
    lizard: ["lézards"],
    spock: [],
    well: ["puit"],
  },
  typed: { yes: ["o", "oui"], no: ["n", "non"], quit: ["q", "quitter"], help: ["?", "aide"] },

  habit,
  advice(after, instead, words) {
    const when = situation(after, words);
    if (!instead) return `Essayez ceci : ${when}tirez votre signe au sort.`;
    const move = isShift(instead)
      ? toShift[instead]
      : `${instead === after.played ? "rejouez" : "jouez"} ${words.inSentence(instead)}`;
    return `Essayez ceci : ${when}${move}${when ? "" : " plus souvent"}. Vous battrez qui l'aura remarqué.`;
  },
  reading(reading, words) {
    const expected = words.inSentence(reading.expected);
    if (reading.basis === "habit") return `J'attendais ${expected}. ${habit(reading.habit, words)}`;
    if (reading.hunch) return `J'attendais ${expected}, sur une intuition. ${habit(reading.hunch, words)}`;
    if (reading.basis === "people") return `J'attendais ${expected}, d'après ce que font les gens en général.`;
    return `J'attendais ${expected}, mais ce n'était qu'une supposition.`;
  },
};
