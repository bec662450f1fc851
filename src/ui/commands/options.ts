import { readNumber } from "../../engine/language/answer.ts";
import type { Language } from "../../engine/language/languages.ts";
import { commandText } from "../text/command-line.ts";

/** An option that takes a value. */
export interface ValueOption<Value> {
  /** Stands for the value in the help. */
  readonly placeholder: string;
  /** Completes "--option takes …". */
  takes(language: Language): string;
  /** Undefined when the text won't do. `earlier` is its value so far, if the option is repeated. */
  read(text: string, earlier?: Value): Value | undefined;
}

/** Takes every argument up to the next option. It is written as the help shows it, such as "BOT...". */
type ListOption = `${string}...`;

/** "flag" takes no value. */
export type Option = "flag" | ListOption | ValueOption<unknown>;

export type OptionValues<Options> = {
  readonly [Name in keyof Options]?: Options[Name] extends ValueOption<infer Value>
    ? Value
    : Options[Name] extends ListOption
      ? string[]
      : true;
};

export function textOption(placeholder: string): ValueOption<string> {
  return { placeholder, takes: (language) => commandText[language].cli.someText, read: (given) => given };
}

export const fileOption = { ...textOption("FILE"), takes: (language: Language) => commandText[language].cli.someFile };

export const folderOption = { ...textOption("FOLDER"), read: (given: string) => given || undefined };

export function wholeNumber(min: number, max: number): ValueOption<number> {
  return {
    placeholder: "N",
    takes: (language) => commandText[language].cli.wholeNumber(min, max),
    read(given) {
      const number = readNumber(given);
      return number !== undefined && number >= min && number <= max ? number : undefined;
    },
  };
}

export function oddNumber(max: number): ValueOption<number> {
  return {
    placeholder: "N",
    takes: (language) => commandText[language].cli.oddNumber(max),
    read(given) {
      const number = wholeNumber(1, max).read(given);
      return number !== undefined && number % 2 === 1 ? number : undefined;
    },
  };
}

/** Takes a decimal point or comma. NaN for anything but a number. */
const readDecimal = (given: string) => (/^\d*[.,]?\d+$/.test(given) ? Number(given.replace(",", ".")) : Number.NaN);

export const positiveNumber: ValueOption<number> = {
  placeholder: "N",
  takes: (language) => commandText[language].cli.positiveNumber,
  read: (given) => readDecimal(given) || undefined,
};

export function seconds(min: number, max: number): ValueOption<number> {
  return {
    placeholder: "SECONDS",
    takes: (language) => commandText[language].cli.seconds(min, max),
    read(given) {
      const number = readDecimal(given);
      return number >= min && number <= max ? number : undefined;
    },
  };
}

/** One of the names, in any letter case. */
export function choiceOption<const Name extends string>(names: readonly Name[]): ValueOption<Name> {
  return {
    placeholder: names.join("|"),
    takes: (language) => commandText[language].or(names),
    read: (given) => names.find((name) => name === given.toLowerCase()),
  };
}

/** The name or file as given. `rulesArgument` turns it into rules. */
export const rulesOption: ValueOption<string> = {
  placeholder: "RULES",
  takes: (language) => commandText[language].cli.someRules,
  read: (given) => given || undefined,
};
