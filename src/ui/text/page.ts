// What both pages say.

import type { Language } from "../../engine/language/languages.ts";
import type { GameText } from "../../game/text/game.ts";

const en = {
  title: "Rock, Paper, Scissors",
  languageName: "English",
  language: "Language",
  close: "Close",
  copied: "Copied",
  rules: "Signs",
  ruleSets: { classic: "Classic", spock: "Lizard, Spock", well: "With the well" },
  whoBeatsWhom: "Who beats whom",
  form: {
    name: "Your name",
    needsName: (max: number) => `Give a name of 1 to ${max} characters.`,
    question: "What does the game settle?",
    examples: { loser: "Who buys lunch?", winner: "Who gets the last slice?" },
    pick: "The answer is",
    picks: { loser: "The loser", winner: "The winner" },
  },
};

const fr: typeof en = {
  title: "Pierre, Papier, Ciseaux",
  languageName: "Français",
  language: "Langue",
  close: "Fermer",
  copied: "Copié",
  rules: "Signes",
  ruleSets: { classic: "Classique", spock: "Lézard, Spock", well: "Avec le puits" },
  whoBeatsWhom: "Qui bat qui",
  form: {
    name: "Votre nom",
    needsName: (max) => `Donnez un nom de 1 à ${max} caractères.`,
    question: "Que faut-il trancher ?",
    examples: { loser: "Qui paie le déjeuner ?", winner: "Qui prend la dernière part ?" },
    pick: "Ce sera",
    picks: { loser: "Qui perd", winner: "Qui gagne" },
  },
};

export const frameText: Record<Language, typeof en> = { en, fr };

/** The texts that both pages have. */
export type FrameText = GameText & { readonly frame: typeof en };
