// People's names and questions, as they are typed, shown and compared.
import { printable } from "../engine/strings.ts";

export const maxNameLength = 24;
export const maxQuestionLength = 200;

/** Typed text on one line, without the direction marks that keyboards for right-to-left scripts add. */
export const tidyText = (typed: string): string =>
  typed
    .replace(/\p{Bidi_Control}/gu, "")
    .normalize("NFC")
    .replace(/[^\S\u00a0\u202f]+/g, " ")
    .trim();

/** The same for two names that look alike, such as "Ann" and "ann", which count as one name. */
export const nameKey = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, "")
    .toLowerCase();

/** A name as it is shown. Undefined if it is blank, too long or holds control codes. */
export function readName(typed: string): string | undefined {
  const name = tidyText(typed);
  const isValid = nameKey(name) !== "" && [...name].length <= maxNameLength && printable(name) === name;
  return isValid ? name : undefined;
}
