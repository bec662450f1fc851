// What is said of the mistakes in a rule set.

import { english } from "../language/en.ts";
import { french } from "../language/fr.ts";
import type { Language } from "../language/languages.ts";

const examples = {
  name: "name: my-game",
  signs: "signs: [rock, paper, scissors]",
  wins: "wins: [[rock, crushes, scissors], [paper, covers, rock, 2]]",
  beats: "beats: {fire: [grass], grass: [water], water: [fire]}",
  ties: "ties: [[rock, well]]",
  words: "words: {fr: {sword: épée}}",
  emoji: "emoji: {fire: 🔥}",
};

const en = {
  onLine: (line: number, cause: string) => `line ${line}: ${cause}`,

  ruleFaults: {
    tooManyTokens: "it holds over 200,000 values and punctuation marks, which is more than any rules need.",
    tooLarge: "it is larger than 1 MiB, the most that a rule file may be.",
    tooDeep: (max: number) => `lists and maps are nested more than ${max} deep.`,
    notUtf8: "it isn't UTF-8 text (UTF-16 or Latin-1, perhaps). Save it as UTF-8.",
    syntax: (detail: string) => `it isn't valid YAML or JSON (${detail}).`,
    twoDocuments: "a second document starts here. A file holds one rule set.",
    alias: "aliases (*) aren't allowed. Write the value out.",
    notRules: 'these aren\'t rules, which say who beats whom under "wins:" or "beats:".',
    repeatedKey: (key: string) => `"${key}" is given twice.`,
    unknownKey: (key: string, keys: readonly string[]) =>
      `there is no key "${key}". The keys are ${english.and(keys)}.`,
    missingKey: (key: keyof typeof examples) => `"${key}" is missing. For example, ${examples[key]}`,
    misshapen: (key: keyof typeof examples) => `"${key}" should be written like this: ${examples[key]}`,
    tooLong: (text: string, max: number) => `"${text}" is longer than ${max} characters.`,
    controlCode: (text: string) => `"${text}" holds a control code.`,
    signCount: (count: number, max: number) => `there must be 3 to ${max} signs, not ${count}.`,
    notAWord: (sign: string) => `the sign "${sign}" may hold only letters, digits, spaces and hyphens.`,
    repeatedSign: (sign: string) => `the sign "${sign}" is listed twice.`,
    likeNumber: (text: string) => `"${text}" would be mistaken for a number. A sign needs a name.`,
    likeCommand: (text: string) =>
      `"${text}" would be mistaken for a command or another of the game's own words. Give the sign another name.`,
    likeSign: (text: string, first: string, second: string) =>
      `${first} and ${second} would be mistaken for each other, since "${text}" could mean either.`,
    unknownSign: (sign: string) => `"${sign}" isn't one of the signs.`,
    noWinner: (sentence: string) => `"${sentence}" must start with the winner, as it is spelt in "signs".`,
    noLoser: (sentence: string) => `"${sentence}" must end with the loser, as it is spelt in "signs".`,
    severalWins: (sentence: string) => `"${sentence}" names more than two signs. Give each win a line of its own.`,
    needsSigns: `a sentence of more than three words needs a list of the signs, such as ${examples.signs}`,
    straySign: (name: string) =>
      `"${name}" is in too few pairs. Is it misspelt somewhere? Each sign must win, lose or tie against every other.`,
    loserFirst: (verb: string) =>
      `the winner comes first, but "${verb}" sounds like losing. Start with the winner, and say what it does to the loser.`,
    tieAsWin: (verb: string) => `"${verb}" sounds like a tie, but this is a list of wins. Put the pair under "ties".`,
    againstItself: (sign: string) => `${sign} is paired with itself, which is always a tie.`,
    repeatedPair: (first: string, second: string, line?: number) =>
      `the pair ${first} and ${second} is repeated${line ? ` from line ${line}` : ""}.`,
    contradictoryPair: (first: string, second: string, line?: number) =>
      `this contradicts what ${line ? `line ${line}` : "another rule"} says of ${first} and ${second}.`,
    missingPair: (first: string, second: string, more: number) =>
      `the pair ${first} and ${second} is missing${more ? ` (with ${more} more)` : ""}. Put it in "wins" or in "ties".`,
    points: (given: string, max: number) => `points are a whole number from 1 to ${max}, not "${given}".`,
    unknownLanguage: (given: string, known: readonly string[]) =>
      `there is no language "${given}". Words are given for ${english.or(known)}.`,
    unknownWord: (given: string) => `"${given}" is neither a sign nor a verb of these rules.`,
    notAnEmoji: (given: string) => `"${given}" isn't an emoji.`,
  },
};

const fr: MistakesText = {
  onLine: (line, cause) => `ligne ${line} : ${cause}`,

  ruleFaults: {
    tooManyTokens: "il contient plus de 200 000 valeurs et signes de ponctuation : aucune règle n'en demande autant.",
    tooLarge: "il dépasse 1 Mio, la taille maximale d'un fichier de règles.",
    tooDeep: (max) => `les listes et les tables s'imbriquent sur plus de ${max} niveaux.`,
    notUtf8: "il n'est pas en UTF-8 (UTF-16 ou Latin-1, peut-être). Enregistrez-le en UTF-8.",
    syntax: (detail) => `ce n'est ni du YAML ni du JSON valide (${detail}).`,
    twoDocuments: "un second document commence ici. Un fichier ne contient qu'un jeu de règles.",
    alias: "les alias (*) ne sont pas permis. Écrivez la valeur en entier.",
    notRules: "ce ne sont pas des règles : il faut dire qui bat qui sous « wins: » ou « beats: ».",
    repeatedKey: (key) => `« ${key} » figure deux fois.`,
    unknownKey: (key, keys) => `la clé « ${key} » n'existe pas. Les clés sont ${french.and(keys)}.`,
    missingKey: (key) => `il manque « ${key} ». Par exemple, ${examples[key]}`,
    misshapen: (key) => `« ${key} » s'écrit ainsi : ${examples[key]}`,
    tooLong: (text, max) => `« ${text} » dépasse ${max} caractères.`,
    controlCode: (text) => `« ${text} » contient un caractère de contrôle.`,
    signCount: (count, max) => `il faut de 3 à ${max} signes, et non ${count}.`,
    notAWord: (sign) =>
      `le signe « ${sign} » ne peut contenir que des lettres, des chiffres, des espaces et des tirets.`,
    repeatedSign: (sign) => `le signe « ${sign} » figure deux fois.`,
    likeNumber: (text) => `« ${text} » serait pris pour un nombre. Il faut un nom à chaque signe.`,
    likeCommand: (text) =>
      `« ${text} » serait pris pour une commande ou un autre mot du jeu. Donnez un autre nom à ce signe.`,
    likeSign: (text, first, second) =>
      `${first} et ${second} seraient confondus, car « ${text} » peut désigner l'un ou l'autre.`,
    unknownSign: (sign) => `« ${sign} » ne fait pas partie des signes.`,
    noWinner: (sentence) => `« ${sentence} » doit commencer par le gagnant, écrit comme dans « signs ».`,
    noLoser: (sentence) => `« ${sentence} » doit finir par le perdant, écrit comme dans « signs ».`,
    severalWins: (sentence) => `« ${sentence} » nomme plus de deux signes. Donnez une ligne à chaque victoire.`,
    needsSigns: `une phrase de plus de trois mots demande la liste des signes, comme ${examples.signs}`,
    straySign: (name) =>
      `« ${name} » figure dans trop peu de paires. Une faute de frappe ? Il faut un résultat pour chaque paire de signes.`,
    loserFirst: (verb) =>
      `le gagnant vient en premier, or « ${verb} » annonce une défaite. Commencez par le gagnant, et dites ce qu'il fait au perdant.`,
    tieAsWin: (verb) =>
      `« ${verb} » annonce une égalité, or c'est une liste de victoires. Mettez la paire dans « ties ».`,
    againstItself: (sign) => `${sign} est opposé à lui-même, ce qui fait toujours égalité.`,
    repeatedPair: (first, second, line) =>
      `la paire ${first} et ${second} figure déjà${line ? ` à la ligne ${line}` : ""}.`,
    contradictoryPair: (first, second, line) =>
      `ceci contredit ce que dit ${line ? `la ligne ${line}` : "une autre règle"} de la paire ${first} et ${second}.`,
    missingPair: (first, second, more) =>
      `il manque la paire ${first} et ${second}${more ? ` (et ${more} de plus)` : ""}. Mettez-la dans « wins » ou dans « ties ».`,
    points: (given, max) => `les points sont un nombre entier de 1 à ${max}, et non « ${given} ».`,
    unknownLanguage: (given, known) =>
      `la langue « ${given} » n'existe pas. Les mots se donnent pour ${french.or(known)}.`,
    unknownWord: (given) => `« ${given} » n'est ni un signe ni un verbe de ces règles.`,
    notAnEmoji: (given) => `« ${given} » n'est pas un émoji.`,
  },
};

export type MistakesText = typeof en;
export const mistakesText: Record<Language, MistakesText> = { en, fr };
