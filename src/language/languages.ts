import type { Sign } from "../rules/vocabulary.ts";
import { en } from "./en.ts";
import { fr } from "./fr.ts";

export type Catalogue = typeof en;

/** To add a language, write its catalogue and list it here. */
export const catalogues = { en, fr } satisfies Record<string, Catalogue>;

export type Language = keyof typeof catalogues;

export const languages = Object.keys(catalogues) as Language[];

/** The language of a code or locale such as `fr`, `fr-CA` or `fr_FR.UTF-8`, if the game speaks it. */
export function languageOf(locale: string): Language | undefined {
  const code = locale.toLowerCase().split(/[^a-z]/)[0];
  return languages.find((language) => language === code);
}

export function signName(sign: Sign, language: Language = "en"): string {
  return catalogues[language].signs[sign];
}
