import { english } from "./en.ts";
import { french } from "./fr.ts";

/** To add a language, write its grammar and list it here. The type checker then names each text that lacks it. */
export const grammars = { en: english, fr: french };

export type Language = keyof typeof grammars;

export const languages = Object.keys(grammars) as Language[];

/** The language of a code or locale such as `fr`, `fr-CA` or `fr_FR.UTF-8`, if the game speaks it. */
export function languageOf(locale: string): Language | undefined {
  const code = locale.toLowerCase().split(/[^a-z]/)[0];
  return languages.find((language) => language === code);
}

/** A message as data, in no language yet: the key of its sentence in one section of the texts, then its values. */
export type CodedMessage<Section> = {
  [Code in keyof Section]: Section[Code] extends (...values: infer Values) => string
    ? readonly [code: Code, ...values: Values]
    : readonly [code: Code];
}[keyof Section];

/** The message as a sentence, given that section of one language's texts. */
export function wordMessage<Section>(section: Section, [code, ...values]: CodedMessage<Section>): string {
  const sentence = section[code];
  return typeof sentence === "function" ? sentence(...values) : String(sentence);
}
