import { readNumber } from "../core/language/answer.ts";
import { commandText } from "../core/language/command-line.ts";
import type { Language } from "../core/language/languages.ts";

/** An option that takes a value. */
export interface Valued<Value> {
  /** Stands for the value in the help. */
  readonly placeholder: string;
  /** Completes "--option takes …". */
  takes(language: Language): string;
  /** Undefined when the text won't do. */
  read(text: string): Value | undefined;
}

/** "flag" takes no value; "list" takes every argument up to the next option. */
export type Option = "flag" | "list" | Valued<unknown>;

export type Values<Options> = {
  readonly [Name in keyof Options]?: Options[Name] extends Valued<infer Value>
    ? Value
    : Options[Name] extends "list"
      ? string[]
      : true;
};

export function text(placeholder: string): Valued<string> {
  return { placeholder, takes: (language) => commandText[language].cli.someText, read: (given) => given };
}

export function wholeNumber(least: number, most: number): Valued<number> {
  return {
    placeholder: "N",
    takes: (language) => commandText[language].cli.wholeNumber(least, most),
    read(given) {
      const number = readNumber(given);
      return number !== undefined && number >= least && number <= most ? number : undefined;
    },
  };
}

export function oddNumber(most: number): Valued<number> {
  return {
    placeholder: "N",
    takes: (language) => commandText[language].cli.oddNumber(most),
    read(given) {
      const number = wholeNumber(1, most).read(given);
      return number !== undefined && number % 2 === 1 ? number : undefined;
    },
  };
}

/** With a decimal point or comma if need be. */
const readDecimal = (given: string) => (/^\d*[.,]?\d+$/.test(given) ? Number(given.replace(",", ".")) : Number.NaN);

export const positiveNumber: Valued<number> = {
  placeholder: "N",
  takes: (language) => commandText[language].cli.positiveNumber,
  read: (given) => readDecimal(given) || undefined,
};

export function seconds(least: number, most: number): Valued<number> {
  return {
    placeholder: "SECONDS",
    takes: (language) => commandText[language].cli.seconds(least, most),
    read(given) {
      const number = readDecimal(given);
      return number >= least && number <= most ? number : undefined;
    },
  };
}

/** One of the record's keys, in any letter case, which gives that key's value. */
export function oneOf<const Value>(choices: Readonly<Record<string, Value>>): Valued<Value> {
  const names = Object.keys(choices);
  return {
    placeholder: names.join("|"),
    takes: (language) => commandText[language].or(names),
    read: (given) => Object.entries(choices).find(([name]) => name === given.toLowerCase())?.[1],
  };
}

/** For `rulesArgument` to read. */
export const rulesOption: Valued<string> = {
  placeholder: "RULES",
  takes: (language) => commandText[language].cli.someRules,
  read: (given) => given || undefined,
};

/** For every command that can run a user's bot. */
export const botOptions = {
  "move-time": seconds(0.001, 86_400),
  "time-bank": seconds(0, 86_400),
  memory: wholeNumber(64, 1_000_000),
  python: text("PATH"),
  python2: text("PATH"),
};
