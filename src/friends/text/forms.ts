// What the forms that open a table or make a challenge say.

import type { Language } from "../../engine/language/languages.ts";
import type { FrameText } from "../../ui/text/page.ts";

const en = {
  name: "Your name",
  needsName: (max: number) => `Give a name of 1 to ${max} characters.`,
  question: "What does the game settle?",
  examples: { loser: "Who buys lunch?", winner: "Who gets the last slice?" },
  pick: "The answer is",
  picks: { loser: "The loser", winner: "The winner" },
};

const fr: typeof en = {
  name: "Votre nom",
  needsName: (max) => `Donnez un nom de 1 à ${max} caractères.`,
  question: "Que faut-il trancher ?",
  examples: { loser: "Qui paie le déjeuner ?", winner: "Qui prend la dernière part ?" },
  pick: "Ce sera",
  picks: { loser: "Qui perd", winner: "Qui gagne" },
};

export const formText: Record<Language, typeof en> = { en, fr };

/** The text of a page that has one of these forms. */
export type FormPageText = FrameText & { readonly form: typeof en };
