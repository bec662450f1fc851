// What any command may say about its arguments.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { commonText } from "./common.ts";

const en = {
  ...commonText.en,

  cli: {
    seeHelp: (command: string) => `See "${command} --help".`,
    unknownCommand: (name: string) => `There is no command "${name}".`,
    keptByNpm: (option: string) =>
      `npm kept ${option} for itself. Put -- after npm start, and your options after that.`,
    mayBeKeptByNpm: "If that belongs to an option, put -- after npm start, and your options after that.",
    unknownOption: (name: string) => `There is no option ${name}.`,
    unexpected: (argument: string) => `Unexpected argument "${argument}".`,
    missingArgument: (name: string) => `${name} is missing.`,
    missingValue: (option: string, takes: string) => `${option} takes ${takes}.`,
    wrongValue: (option: string, takes: string, given: string) => `${option} takes ${takes}, not "${given}".`,
    noValue: (option: string) => `${option} takes no value.`,
    conflict: (options: readonly string[]) => `${english.and(options)} can't be used together.`,
    someText: "some text",
    someFile: "a file",
    someNames: "one or more names",
    wholeNumber: (min: number, max: number) => `a whole number from ${min} to ${max}`,
    oddNumber: (max: number) => `an odd number from 1 to ${max}`,
    seconds: (min: number, max: number) => `a number of seconds from ${min} to ${max}`,
    positiveNumber: "a number above 0",
    someRules: "classic, spock, well or a rule file",
    needsFileName: (extension: string) => `The report needs a file name of its own, such as report${extension}.`,
    cantWrite: (file: string) => `${file} can't be written: its folder is missing, or it is read-only.`,
    wontReplace: (file: string, extension: string) =>
      `${file} exists and isn't a ${extension} file, so it won't be replaced.`,
    failed: (cause: string) => `Stopped by an error: ${cause}`,
  },

  ruleFile: {
    notFound: (given: string, names: readonly string[]) =>
      `There is no rule set or file "${given}". Name ${english.or([...names, "a rule file"])}.`,
    unreadable: (file: string, cause: string) => `${file} can't be read as a rule file (${cause}).`,
    folder: (path: string) => `${path} is a folder, not a rule file.`,
    inFile: (file: string, cause: string) => `${file}: ${cause}`,
  },
};

const fr: CommandText = {
  ...commonText.fr,

  cli: {
    seeHelp: (command) => `Voir « ${command} --help ».`,
    unknownCommand: (name) => `La commande « ${name} » n'existe pas.`,
    keptByNpm: (option) => `npm a gardé ${option} pour lui. Mettez -- après npm start, puis vos options.`,
    mayBeKeptByNpm: "S'il s'agit de la valeur d'une option, mettez -- après npm start, puis vos options.",
    unknownOption: (name) => `L'option ${name} n'existe pas.`,
    unexpected: (argument) => `Argument inattendu : « ${argument} ».`,
    missingArgument: (name) => `Il manque ${name}.`,
    missingValue: (option, takes) => `${option} attend ${takes}.`,
    wrongValue: (option, takes, given) => `${option} attend ${takes}, et non « ${given} ».`,
    noValue: (option) => `${option} ne prend pas de valeur.`,
    conflict: (options) => `${french.and(options)} ne peuvent pas s'utiliser ensemble.`,
    someText: "un texte",
    someFile: "un fichier",
    someNames: "un ou plusieurs noms",
    wholeNumber: (min, max) => `un nombre entier de ${min} à ${max}`,
    oddNumber: (max) => `un nombre impair de 1 à ${max}`,
    seconds: (min, max) => `un nombre de secondes de ${String(min).replace(".", ",")} à ${max}`,
    positiveNumber: "un nombre supérieur à 0",
    someRules: "classic, spock, well ou un fichier de règles",
    needsFileName: (extension) => `Le rapport a besoin de son propre nom de fichier, par exemple rapport${extension}.`,
    cantWrite: (file) => `Impossible d'écrire ${file} : son dossier manque, ou l'écriture y est interdite.`,
    wontReplace: (file, extension) => `${file} existe et n'est pas un fichier ${extension} : il ne sera pas remplacé.`,
    failed: (cause) => `Arrêt sur une erreur : ${cause}`,
  },

  ruleFile: {
    notFound: (given, names) =>
      `Il n'y a ni règles ni fichier « ${given} ». Indiquez ${french.or([...names, "un fichier de règles"])}.`,
    unreadable: (file, cause) => `Impossible de lire ${file} comme fichier de règles (${cause}).`,
    folder: (path) => `${path} est un dossier, et non un fichier de règles.`,
    inFile: (file, cause) => `${file} : ${cause}`,
  },
};

export type CommandText = typeof en;
export const commandText: Record<Language, CommandText> = { en, fr };
