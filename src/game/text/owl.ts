// What the owl says during a game.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { capitalise } from "../../engine/strings.ts";

const en = {
  name: "the owl",
  challenge: (rounds: number) => `Give me ${rounds} rounds, and I'll look for the habit that gives you away.`,
  watching: "I'll be watching you closely.",
  remembers: (rounds: number) => `I remember you, from ${english.plural(rounds, "earlier round")}.`,
  run(guesses: number) {
    if (guesses === 2) return "I saw that one coming, and the one before.";
    return guesses < 5 ? `That's ${guesses} in a row that I've guessed.` : `${guesses} in a row! And I never peek.`;
  },
  surprise: (played: string, expected: string) => `${capitalise(played)}? I was expecting ${expected}!`,
  outplayed: (wins: number) => `That's ${wins} in a row to you. My feathers are ruffled.`,
  hasTell: (isSure: boolean): string => (isSure ? "I have your tell!" : "I have a hunch about your tell."),
  noTellYet: "I have no tell for you yet. Will you give me ten more rounds?",
};

const fr: typeof en = {
  name: "le hibou",
  challenge: (rounds) => `Donnez-moi ${rounds} manches, et je chercherai l'habitude qui vous trahit.`,
  watching: "Je vous ai à l'œil.",
  remembers: (rounds) => `Je me souviens de vous, et de ${french.plural(rounds, "manche passée", "manches passées")}.`,
  run(guesses) {
    if (guesses === 2) return "Ce coup-là, je l'ai vu venir, et celui d'avant aussi.";
    return guesses < 5 ? `Et de ${guesses} ! Je les devine à la suite.` : `${guesses} de suite ! Et sans tricher.`;
  },
  surprise: (played, expected) => `${capitalise(played)} ? J'attendais ${expected} !`,
  outplayed: (wins) => `${wins} de suite pour vous. J'y laisse des plumes.`,
  hasTell: (isSure) => (isSure ? "Je tiens votre tic !" : "J'ai une intuition sur votre tic."),
  noTellYet: "Je ne tiens pas encore votre tic. M'accordez-vous dix manches de plus ?",
};

export const owlText: Record<Language, typeof en> = { en, fr };
