// What any product may say of a round, and of a line that it can't use. Each product's own text starts from this.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { capitalise } from "../../engine/strings.ts";

const en = {
  ...english,
  /** Someone's name as it goes into a sentence. A page replaces this, to isolate names that run from right to left. */
  displayName: (name: string) => name,
  language: "en" as Language,

  round: {
    you: "You",
    caption: (player: string, sign: string) => `${player}: ${sign}`,
    goal: (count: number, weighted: boolean) => english.plural(count, weighted ? "point" : "win"),
    askMove: "Your move?",
    beats: (signs: readonly string[]) => `beats ${english.and(signs)}`,
    tiesWith: (signs: readonly string[]) => `ties with ${english.and(signs)}`,
    beatsNothing: "beats nothing",
    howToType: "Give a sign's name, its first letters or its number.",
  },

  refusals: {
    didYouMean: (name: string) => `Did you mean ${name}?`,
    notUnderstood: (input: string) => (input ? `I don't understand "${input}".` : "That line was empty."),
    ambiguous: (input: string, candidates: readonly string[]) => `"${input}" could be ${english.or(candidates)}.`,
    otherRules: (sign: string, rules: string) => `${capitalise(sign)} is only played with --rules ${rules}.`,
    tooLong: (limit: number) => `That line is longer than ${limit} characters, so it was skipped.`,
    notUtf8: "That line isn't UTF-8 text. If it comes from a file (UTF-16, perhaps), save the file as UTF-8.",
    typeMove: (choices: readonly string[], first: number, last: number) =>
      `Type ${english.or(choices) || "a sign's name"}, or a number from ${first} to ${last}.`,
    typeYesOrNo: "Type y for yes, or n for no.",
  },
};

const fr: CommonText = {
  ...french,
  displayName: (name) => name,
  language: "fr",

  round: {
    you: "Vous",
    caption: (player, sign) => `${player} : ${sign}`,
    goal: (count, weighted) => french.plural(count, weighted ? "point" : "victoire"),
    askMove: "Votre coup ?",
    beats: (signs) => `l'emporte sur ${french.and(signs)}`,
    tiesWith: (signs) => `fait jeu égal avec ${french.and(signs)}`,
    beatsNothing: "ne bat aucun signe",
    howToType: "Donnez le nom d'un signe, ses premières lettres ou son numéro.",
  },

  refusals: {
    didYouMean: (name) => `Vouliez-vous dire ${name} ?`,
    notUnderstood: (input) => (input ? `Je ne comprends pas « ${input} ».` : "Cette ligne est vide."),
    ambiguous: (input, candidates) => `« ${input} » peut désigner ${french.or(candidates)}.`,
    otherRules: (sign, rules) =>
      `${capitalise(sign)} ${/^les /.test(sign) ? "ne se jouent" : "ne se joue"} qu'avec --rules ${rules}.`,
    tooLong: (limit) => `Cette ligne dépasse ${limit} caractères : elle est ignorée.`,
    notUtf8: "Cette ligne n'est pas en UTF-8. Si elle vient d'un fichier (UTF-16, peut-être), enregistrez-le en UTF-8.",
    typeMove: (choices, first, last) =>
      `Tapez ${french.or(choices) || "le nom d'un signe"}, ou un nombre de ${first} à ${last}.`,
    typeYesOrNo: "Tapez o pour oui, ou n pour non.",
  },
};

export type CommonText = typeof en;
export const commonText: Record<Language, CommonText> = { en, fr };
