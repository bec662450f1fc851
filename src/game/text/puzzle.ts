// What is said of the daily puzzle.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { rps } from "../../ui/command-name.ts";

const longDate = (day: string, locale: string): string =>
  new Date(day).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });

const en = {
  today: "Today's puzzle",
  /** A day such as 2027-01-05, in words. Every `date` here comes from this. */
  date: (day: string) => longDate(day, "en-GB"),
  title: (date: string) => `Puzzle of ${date}`,
  play: "Play today's puzzle",
  newTrick: (character: string) => `${character} has a new trick today.`,
  toPlay: `To play today's puzzle: ${rps} ladder today`,
  solved: (tries: number) => `In ${english.plural(tries, "try", "tries")}`,
  solvedToday: "You have solved today's puzzle. There is a new one every day.",
  shared: (date: string, tries: number) =>
    `I solved the Rock, Paper, Scissors puzzle of ${date} in ${english.plural(tries, "try", "tries")}.`,
  sharedUnsolved: (date: string, tries: number) =>
    `The Rock, Paper, Scissors puzzle of ${date} has beaten me ${tries === 1 ? "once" : `${tries} times`} so far.`,

  /** The hint before the first try. */
  watch: {
    lucky: "Lucky has a new trick, and still no poker face.",
    nutmeg: "Nutmeg has a new dance, of five steps.",
    memo: "Memo's three moods mean something new.",
    sly: "Sly's promises are clues, even the false ones.",
  },
  each: { lucky: "Each face", nutmeg: "Each of the five steps", memo: "Each mood", sly: "Each promise" },
  /** What all of a trick's answers have in common. */
  kind: {
    fixed: (each: string) => `${each} stands for one sign.`,
    yours: (each: string) => `${each} does something with your last sign.`,
    own: (each: string, name: string) => `${each} does something with ${name}'s own last sign.`,
  },
  step: (number: number) => `Step\u00a0${number}`,
  answer: (when: string, what: string) => `${when}: plays ${what}.`,
  shifts: { stay: "the same", up: "what beats it", down: "what loses to it" },
};

const fr: typeof en = {
  today: "L'énigme du jour",
  date: (day) => longDate(day, "fr-FR").replace(/^1 /, "1er "),
  title: (date) => `Énigme du ${date}`,
  play: "Tenter l'énigme du jour",
  newTrick: (character) => `${character} a une nouvelle astuce aujourd'hui.`,
  toPlay: `Pour tenter l'énigme du jour : ${rps} ladder today`,
  solved: (tries) => `En ${french.plural(tries, "essai")}`,
  solvedToday: "Vous avez résolu l'énigme du jour. Il y en a une nouvelle chaque jour.",
  shared: (date, tries) =>
    `J'ai résolu l'énigme de pierre-papier-ciseaux du ${date} en ${french.plural(tries, "essai")}.`,
  sharedUnsolved: (date, tries) =>
    `L'énigme de pierre-papier-ciseaux du ${date} me résiste encore, après ${french.plural(tries, "essai")}.`,

  watch: {
    lucky: "Veinard a une nouvelle astuce, mais sa tête le trahit toujours.",
    nutmeg: "Noisette a une nouvelle danse, en cinq pas.",
    memo: "Les trois humeurs de Mémo ont changé de sens.",
    sly: "Les promesses de Filou sont des indices, même fausses.",
  },
  each: { lucky: "Chaque grimace", nutmeg: "Chacun des cinq pas", memo: "Chaque humeur", sly: "Chaque promesse" },
  kind: {
    fixed: (each) => `${each} correspond à un signe.`,
    yours: (each) => `${each} répond à votre dernier signe.`,
    own: (each, name) => `${each} dépend du dernier signe de ${name}.`,
  },
  step: (number) => `Pas\u00a0n°\u00a0${number}`,
  answer: (when, what) => `${when}\u00a0: sa réponse est ${what}.`,
  shifts: { stay: "le même", up: "ce qui le bat", down: "ce qui perd contre lui" },
};

export const puzzleText: Record<Language, typeof en> = { en, fr };
