// The arena's words as a student gets them in their feedback. They name no cure that only the teacher can apply.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { arenaText } from "./arena.ts";
import { type MarkingText, markingText } from "./marking.ts";

const en = {
  yourBot: "Your bot",
  leftOut: "Your work has no mark yet, because it couldn't be played.",
  forfeitCost:
    "A bot that forfeits loses the rest of the match, so mend this first. If it runs out of time, it also loses its remaining matches against that opponent.",
  habits: "How it played",
  ownFiles: "Your bot has only the course's files and those that you hand in with it.",
  ifPackage: "If that is a package, it isn't installed here.",
  python2: "It is written for Python 2. Write it for Python 3.",
  network: "A bot can't use the network.",
  environment: "A bot can't read your environment variables.",
  notYourFault: "This computer lacks something that it needs, which isn't your fault. Tell your teacher.",
  useInterface: "Check that it is written in the form that the assignment asks for.",
  notABot: "it isn't a kind of file that can be played. Check what the assignment asks for.",
  courseFile: "it has the same name as one of the course's files. Give your bot a name of its own.",
  severalBots: (names: readonly string[], main = "main") =>
    `it holds several bots: ${english.and(names)}. Hand in only one, or call the one to mark "${main}".`,
  noPlayer: 'it has no "player" function. Give that name to the one that should play.',
  chosenFile: (file: string, others: readonly string[]) =>
    `you handed in several bots: ${file} was marked, and not ${english.or(others)}. If you meant another, tell your teacher.`,
};

const fr: typeof en = {
  yourBot: "Votre bot",
  leftOut: "Votre travail n'est pas encore noté, car il n'a pas pu jouer.",
  forfeitCost:
    "Un forfait fait perdre le reste du match : c'est à corriger en premier. Un bot qui dépasse le temps imparti perd aussi ses matchs suivants contre cet adversaire.",
  habits: "Comment il a joué",
  ownFiles: "Votre bot n'a que les fichiers du cours et ceux que vous rendez avec lui.",
  ifPackage: "Si c'est un paquet, il n'est pas installé ici.",
  python2: "Il est écrit pour Python 2. Écrivez-le pour Python 3.",
  network: "Un bot n'a pas accès au réseau.",
  environment: "Un bot n'a pas accès à vos variables d'environnement.",
  notYourFault: "Il manque à cet ordinateur de quoi le lancer, et vous n'y êtes pour rien. Prévenez votre enseignant.",
  useInterface: "Vérifiez qu'il a bien la forme demandée dans le devoir.",
  notABot: "ce type de fichier ne peut pas jouer. Vérifiez ce que demande le devoir.",
  courseFile: "il porte le nom d'un des fichiers du cours. Donnez un autre nom à votre bot.",
  severalBots: (names, main = "main") =>
    `il contient plusieurs bots : ${french.and(names)}. N'en rendez qu'un, ou appelez « ${main} » celui qui doit être noté.`,
  noPlayer: "il n'a pas de fonction « player ». Donnez ce nom à celle qui doit jouer.",
  chosenFile: (file, others) =>
    `vous avez rendu plusieurs bots : ${file} a été noté, et non ${french.or(others)}. Si ce n'est pas le bon, prévenez votre enseignant.`,
};

function forStudents(say: MarkingText, words: typeof en): MarkingText {
  const { ownFiles, notYourFault, notABot, python2 } = words;
  return {
    ...say,
    mayNotBeBot: words.useInterface,
    arena: {
      ...arenaText[say.language].arena,
      forfeited: (_bot, ...rest) => say.arena.forfeited(words.yourBot, ...rest),
    },
    // A bot that no opponent beat may still have failed them all.
    habits: { ...say.habits, title: words.habits, unbeaten: "" },
    feedback: { ...say.feedback, leftOut: words.leftOut, forfeitCost: words.forfeitCost },
    notes: { ...say.notes, chosenFile: words.chosenFile },
    unplayable: {
      ...say.unplayable,
      severalBots: words.severalBots,
      courseFile: words.courseFile,
      pickFunction: () => words.noPlayer,
      lacksImport: (detail) => `${say.unplayable.doesNotCompile(detail)}. ${ownFiles}`,
      syntaxOrPython2: say.unplayable.syntax,
      needsPython2: () => python2,
      unknownKind: notABot,
      otherLanguage: notABot,
      otherSystem: notABot,
      noMain: words.useInterface,
      noJava: notYourFault,
      noPython: () => notYourFault,
      needsPython3: () => notYourFault,
    },
    advice: (signs) => ({
      ...say.advice(signs),
      python2,
      network: words.network,
      environment: words.environment,
      hiddenLibrary: notYourFault,
      missingImport: `${words.ifPackage} ${ownFiles}`,
      ownFiles,
      outsideFile: ownFiles,
    }),
  };
}

export const studentText: Record<Language, MarkingText> = {
  en: forStudents(markingText.en, en),
  fr: forStudents(markingText.fr, fr),
};
