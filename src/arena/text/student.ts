// The arena's words as a student gets them in their feedback. They name no cure that only the teacher can apply.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { type ArenaText, arenaText } from "./arena.ts";
import { type MarkingText, markingText } from "./marking.ts";

const en = {
  yourBot: "Your bot",
  leftOut: "We couldn't play your bot.",
  forfeitCost:
    "A bot that forfeits loses the rest of the match, so mend this first. If it runs out of time, it also loses its remaining matches against that opponent.",
  habits: "How it played",
  ownFiles: "Your bot has only the course's files and those that you hand in with it.",
  missingImport: "It imports something that isn't here.",
  python2: "It is written for Python 2. Write it for Python 3.",
  python3: "it is written for Python 3, but this kind of bot runs under Python 2.",
  network: "A bot can't use the network.",
  environment: "A bot can't read your environment variables.",
  lacks: (what: string) => `This computer has no working ${what}, which is no fault in your bot.`,
  useInterface: "Check that it is written in the form that the assignment asks for.",
  notABot: "it isn't a kind of file that can be played. Check what the assignment asks for.",
  severalBots: (names: readonly string[], main?: string) =>
    `it holds several bots: ${english.and(names)}. Hand in only one${main ? `, or call the one to mark "${main}"` : ""}.`,
  noSuchFile: (name: string) => `it has no file called ${name}.`,
  noBotIn: (files: readonly string[]) => `we found no bot in ${english.or(files)}.`,
  otherSources: (file: string, others: readonly string[]) =>
    `the file that played is ${file}. If your bot is in ${english.or(others)} instead, tell your teacher.`,
  noStyle: "it has no function that we can call, such as player(prev_play) or agent(observation, configuration).",
  whenRun: (cause: string) => `When we ran it, it ${cause}.`,
  noPlayer: 'it has no "player" function. Give that name to the one that should play.',
  chosenFile: (file: string, others: readonly string[]) =>
    `of your files, ${file} was chosen, and not ${english.or(others)}. If you meant another, tell your teacher.`,
};

const fr: typeof en = {
  yourBot: "Votre bot",
  leftOut: "Votre bot n'a pas pu jouer.",
  forfeitCost:
    "Un forfait fait perdre le reste du match : c'est à corriger en premier. Un bot qui dépasse le temps imparti perd aussi ses matchs suivants contre cet adversaire.",
  habits: "Comment il a joué",
  ownFiles: "Votre bot n'a que les fichiers du cours et ceux que vous rendez avec lui.",
  missingImport: "Il importe quelque chose qui n'est pas là.",
  python2: "Il est écrit pour Python 2. Écrivez-le pour Python 3.",
  python3: "il est écrit pour Python 3, or ce type de bot tourne sous Python 2.",
  network: "Un bot n'a pas accès au réseau.",
  environment: "Un bot n'a pas accès à vos variables d'environnement.",
  lacks: (what) => `${what} manque ou ne marche pas sur cet ordinateur. Votre bot n'y est pour rien.`,
  useInterface: "Vérifiez qu'il a bien la forme demandée dans le devoir.",
  notABot: "ce type de fichier ne peut pas jouer. Vérifiez ce que demande le devoir.",
  severalBots: (names, main) =>
    `il contient plusieurs bots : ${french.and(names)}. N'en rendez qu'un${main ? `, ou appelez « ${main} » celui qui doit être noté` : ""}.`,
  noSuchFile: (name) => `il n'a pas de fichier nommé ${name}.`,
  noBotIn: (files) => `aucun bot n'a été trouvé dans ${french.or(files)}.`,
  otherSources: (file, others) =>
    `le fichier qui a joué est ${file}. Si votre bot est plutôt dans ${french.or(others)}, prévenez votre enseignant.`,
  noStyle: "il n'a aucune fonction à appeler, comme player(prev_play) ou agent(observation, configuration).",
  whenRun: (cause) => `Une fois lancé, il ${cause}.`,
  noPlayer: "il n'a pas de fonction « player ». Donnez ce nom à celle qui doit jouer.",
  chosenFile: (file, others) =>
    `parmi vos fichiers, ${file} a été choisi, et non ${french.or(others)}. Si ce n'est pas le bon, prévenez votre enseignant.`,
};

/** Why a bot can't play or forfeited, and its notes. */
function causesFor(say: ArenaText, words: typeof en) {
  const { ownFiles, lacks, notABot, python2 } = words;
  return {
    mayNotBeBot: words.useInterface,
    triedAsProgram: words.whenRun,
    notes: { ...say.notes, chosenFile: words.chosenFile, otherSources: words.otherSources },
    unplayable: {
      ...say.unplayable,
      severalBots: words.severalBots,
      severalMains: (names, otherBots) => words.severalBots([...names, ...otherBots]),
      noneIsBot: (files) => `${words.noBotIn(files)} ${words.useInterface}`,
      noStyle: words.noStyle,
      noSuchMain: words.noSuchFile,
      pickFunction: () => words.noPlayer,
      lacksImport: (detail) => `${say.unplayable.doesNotCompile(detail)}. ${ownFiles}`,
      syntaxOrPython2: say.unplayable.syntax,
      needsPython2: () => python2,
      unknownKind: notABot,
      otherLanguage: notABot,
      otherSystem: notABot,
      noMain: words.useInterface,
      noJava: lacks("Java"),
      noPython: () => lacks("Python"),
      needsPython3: () => words.python3,
    },
    advice: (signs) => ({
      ...say.advice(signs),
      python2,
      network: words.network,
      environment: words.environment,
      hiddenLibrary: lacks("Python"),
      missingImport: `${words.missingImport} ${ownFiles}`,
      ownFiles,
      outsideFile: ownFiles,
    }),
  } satisfies Partial<ArenaText>;
}

function forMarks(say: MarkingText, words: typeof en): MarkingText {
  return {
    ...say,
    ...causesFor(say, words),
    arena: {
      // The arena's own headings, since marking's are for the teacher's screen.
      ...arenaText[say.language].arena,
      forfeited: (_bot, ...rest) => say.arena.forfeited(words.yourBot, ...rest),
    },
    // A bot that no opponent beat may still have failed them all.
    habits: { ...say.habits, title: words.habits, unbeaten: "", tooFewOpponents: "" },
    feedback: { ...say.feedback, leftOut: words.leftOut, forfeitCost: words.forfeitCost },
  };
}

/** For the feedback of `rps arena`. */
export const entrantFeedbackText: Record<Language, ArenaText> = {
  en: { ...arenaText.en, ...causesFor(arenaText.en, en) },
  fr: { ...arenaText.fr, ...causesFor(arenaText.fr, fr) },
};

/** For that of `rps mark`. */
export const studentText: Record<Language, MarkingText> = {
  en: forMarks(markingText.en, en),
  fr: forMarks(markingText.fr, fr),
};
