// What is said around a try at the ladder.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { capitalise } from "../../engine/strings.ts";
import { rps } from "../../ui/command-name.ts";
import { characterText } from "./characters.ts";
import type { GameText } from "./game.ts";
import { puzzleText } from "./puzzle.ts";
import { statsText } from "./stats.ts";

const en = {
  ...statsText.en,
  ...characterText.en,
  puzzle: puzzleText.en,

  ladder: {
    title: "The ladder",
    rung: (number: number, of: number) => `Rung ${number} of ${of}`,
    cleared: (name: string) => `You beat ${name}!`,
    failed: (name: string) => `Out of lives! ${name} wins this time.`,
    unfinished: "The try is unfinished, so it doesn't count.",
    trick: (text: string) => `The trick: ${text}`,
    hint: (text: string) => `Hint: ${text}`,
    next: (character: string) => `Next up: ${character}.`,
    takeOn: (name: string) => `Take on ${name}`,
    tryAgain: "Try again",
    ask: (offer: string) => `${offer}? (y/n)`,
    top: "You have cleared the whole ladder!",
    welcome: "Welcome back!",
    notStarted: (character: string) => `${capitalise(character)} is waiting on the ladder's first rung.`,
    standing: (cleared: number, of: number, character: string) =>
      `You have cleared ${cleared} of the ladder's ${of} rungs. Next up: ${character}.`,
    quote: (remark: string) => `"${remark}"`,
    tieRemark: "Snap!",
    lookBack: "Look back at your try:",
    ending: "Seven tricks, and you saw through them all. Only one player is left to work out, and that's you. Shall I?",
    toReader: `To let the owl look for your tell: ${rps} --opponent owl`,
    toPlay: `To play the ladder: ${rps} ladder`,
    sharedTop: "I outwitted all seven characters on the ladder at Rock, Paper, Scissors! 🏆",
    sharedWin: (character: string, rung: string) => `I beat ${character} at Rock, Paper, Scissors. ${rung}!`,
    sharedLoss: (character: string, rung: string) =>
      `${capitalise(character)} beat me at Rock, Paper, Scissors. ${rung}.`,
    noSuchRung: (given: string, of: number) =>
      `There is no rung "${given}". Give a number from 1 to ${of}, a character's name, "today", or a date such as 2027-01-05.`,
  },

  /** The game's sentences about the computer, for an opponent with a name. */
  named: (name: string): Partial<GameText["game"]> => ({
    computer: capitalise(name.replace(english.article, "")),
    choices: (yours, theirs) => `You chose ${yours}. ${capitalise(name)} chose ${theirs}.`,
    lose: (why) => `${capitalise(name)} wins: ${why}.`,
    needed: (yours, theirs, weighted) =>
      `You need ${english.plural(yours, weighted ? "more point" : "more win")}, ${name} ${theirs}`,
    seal: `Seal of ${name}'s move:`,
    computerWon: `${capitalise(name)} wins the game.`,
  }),
};

const fr: LadderText = {
  ...statsText.fr,
  ...characterText.fr,
  puzzle: puzzleText.fr,

  ladder: {
    title: "L'échelle",
    rung: (number, of) => `Échelon ${number} sur ${of}`,
    cleared: (name) => `Vous avez battu ${name} !`,
    failed: (name) => `Plus de vies ! ${name} gagne, pour cette fois.`,
    unfinished: "L'essai est inachevé : il ne compte pas.",
    trick: (text) => `L'astuce : ${text}`,
    hint: (text) => `Indice : ${text}`,
    next: (character) => `Au suivant : ${character}.`,
    takeOn: (name) => `Affronter ${name}`,
    tryAgain: "Réessayer",
    ask: (offer) => `${offer} ? (o/n)`,
    top: "Vous avez gravi toute l'échelle !",
    welcome: "Vous revoilà !",
    notStarted: (character) => `${capitalise(character)} vous attend au pied de l'échelle.`,
    standing: (cleared, of, character) =>
      `Vous avez gravi ${french.plural(cleared, "échelon")} sur ${of}. Au suivant : ${character}.`,
    quote: (remark) => `« ${remark} »`,
    tieRemark: "Pareil !",
    lookBack: "Revoyez votre essai :",
    ending: "Sept astuces, et vous les avez toutes percées. Il ne reste qu'une personne à deviner : vous. On essaie ?",
    toReader: `Pour que le hibou cherche votre tic : ${rps} --opponent hibou`,
    toPlay: `Pour jouer l'échelle : ${rps} ladder`,
    sharedTop: "J'ai déjoué les sept personnages de l'échelle à pierre-papier-ciseaux ! 🏆",
    sharedWin: (character, rung) => `J'ai battu ${character} à pierre-papier-ciseaux. ${rung} !`,
    sharedLoss: (character, rung) => `J'ai perdu contre ${character} à pierre-papier-ciseaux. ${rung}.`,
    noSuchRung: (given, of) =>
      `Il n'y a pas d'échelon « ${given} ». Donnez un nombre de 1 à ${of}, le nom d'un personnage, « today », ou une date comme 2027-01-05.`,
  },

  named: (name) => ({
    computer: capitalise(name.replace(french.article, "")),
    choices: (yours, theirs) => `Vous avez choisi ${yours}. ${capitalise(name)} a choisi ${theirs}.`,
    lose: (why) => `${capitalise(name)} gagne : ${why}.`,
    needed: (yours, theirs, weighted) =>
      `Encore ${french.plural(yours, weighted ? "point" : "victoire")} pour vous, ${theirs} pour ${name}`,
    seal: `${capitalise(name)} a scellé son coup :`,
    computerWon: `${capitalise(name)} remporte la partie.`,
  }),
};

export type LadderText = typeof en;
export const ladderText: Record<Language, LadderText> = { en, fr };
