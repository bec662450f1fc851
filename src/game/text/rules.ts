// What `rps rules` says.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { commonText } from "../../ui/text/common.ts";

const en = {
  ...commonText.en,

  rules: {
    heading: (name: string, signs: number) => `${name}: ${signs} signs`,
    mix: "The optimal mix",
    mixKey: "Pick at random in these shares, and nobody can expect to beat you.",
    allWorthPlaying: "Every sign is worth playing.",
    notWorthPlaying: (signs: readonly string[]) => `Not worth playing: ${english.and(signs)}.`,
  },
};

const fr: RulesText = {
  ...commonText.fr,

  rules: {
    heading: (name, signs) => `${name} : ${signs} signes`,
    mix: "La stratégie optimale",
    mixKey: "Tirez au sort dans ces proportions, et personne ne peut espérer vous battre.",
    allWorthPlaying: "Tous les signes valent la peine d'être joués.",
    notWorthPlaying: (signs) => `À ne pas jouer : ${french.and(signs)}.`,
  },
};

export type RulesText = typeof en;
export const rulesText: Record<Language, RulesText> = { en, fr };
