// The ladder's characters, and what is said around a try.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { capitalise } from "../../engine/strings.ts";
import type { RungBot } from "../ladder/ladder.ts";
import type { GameText } from "./game.ts";
import { statsText } from "./stats.ts";

interface Character {
  /** As it stands in the middle of a sentence. */
  readonly name: string;
  /** The same, with the kind of animal. */
  readonly fullName: string;
  readonly hint: string;
  /** Given after a failed try. */
  readonly strongHint: string;
  /** Given once the rung is cleared. */
  readonly trick: string;
}

const en = {
  ...statsText.en,
  characters: {
    cycler: {
      name: "Wheelie",
      fullName: "Wheelie the hamster",
      hint: "Watch the order of Wheelie's signs.",
      strongHint: "Wheelie goes round and round. After rock comes paper, and after paper…",
      trick: "Wheelie plays rock, paper, scissors, in that order, for ever. Play what beats the next one.",
    },
    copier: {
      name: "Polly",
      fullName: "Polly the parrot",
      hint: "Where has Polly seen that sign before?",
      strongHint: "Polly's next sign is one that you have just played. So what would beat it?",
      trick: "Polly copies your last sign. Play what beats your own last sign, and you win every time.",
    },
    "beat-last": {
      name: "Grudge",
      fullName: "Grudge the bull",
      hint: "Grudge is always fighting the last round.",
      strongHint: "Play rock, and Grudge comes back with paper. Be ready for it.",
      trick: "Grudge plays what beats your last sign. After your rock comes paper, so meet it with scissors.",
    },
    "win-stay": {
      name: "Lucky",
      fullName: "Lucky the cat",
      hint: "Lucky never drops a sign that has just won.",
      strongHint: "Lucky keeps a sign that has won. Otherwise Lucky picks what would have beaten you.",
      trick: "Win or lose, Lucky ends up playing what beats your last sign. It's Grudge's trick in disguise!",
    },
    frequency: {
      name: "Nutmeg",
      fullName: "Nutmeg the squirrel",
      hint: "Nutmeg is counting your signs.",
      strongHint: "If you have played rock most, Nutmeg will play paper. So play scissors, and keep counting.",
      trick:
        "Nutmeg counters the sign that you have played most (if it's a tie, the most recent). Keep the same count, and you know what's next.",
    },
    markov: {
      name: "Memo",
      fullName: "Memo the elephant",
      hint: "Memo remembers what you played after each sign.",
      strongHint: "Follow rock with paper, and after your next rock Memo will play scissors. So play rock.",
      trick:
        "Memo expects whatever has most often followed your last sign. Remember the same, and you stay a step ahead.",
    },
    reader: {
      name: "the Reader",
      fullName: "the Reader",
      hint: "The Reader knows what most people do, and soon learns what you do. Win before it works you out.",
      strongHint: "The Reader meets you afresh each try. Replay what worked, and change the round that you lost.",
      trick:
        "The Reader starts out expecting what most people do, so the same opening gets much the same replies. You read the Reader!",
    },
  } as Record<RungBot, Character>,

  ladder: {
    title: "The ladder",
    rung: (number: number, of: number) => `Rung ${number} of ${of}`,
    cleared: (name: string) => `You beat ${name}!`,
    failed: (name: string) => `${capitalise(name)} wins this time.`,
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
    toShare: "To send to a friend:",
    sharedWin: (character: string, rung: string) => `I beat ${character} at Rock, Paper, Scissors. ${rung}!`,
    sharedLoss: (character: string, rung: string) =>
      `${capitalise(character)} beat me at Rock, Paper, Scissors. ${rung}.`,
    noSuchRung: (given: string, of: number) =>
      `There is no rung "${given}". Give a number from 1 to ${of}, or a character's name.`,
  },

  /** The game's sentences about the computer, for an opponent with a name. */
  named: (name: string): Partial<GameText["game"]> => ({
    computer: name.replace(english.article, ""),
    choices: (yours, theirs) => `You chose ${yours}. ${capitalise(name)} chose ${theirs}.`,
    lose: (why) => `${capitalise(name)} wins: ${why}.`,
    score: (score) => `You ${score.wins}, ${name.replace(english.article, "")} ${score.losses}, Ties ${score.ties}`,
    needed: (yours, theirs) => `You need ${english.plural(yours, "more win")}, ${name} ${theirs}`,
    computerWon: `${capitalise(name)} wins the game.`,
  }),
};

const fr: LadderText = {
  ...statsText.fr,
  characters: {
    cycler: {
      name: "Toupie",
      fullName: "Toupie le hamster",
      hint: "Observez l'ordre des signes de Toupie.",
      strongHint: "Toupie tourne en rond. Après la pierre vient le papier, et après le papier…",
      trick: "Toupie joue pierre, papier, ciseaux, dans cet ordre, sans fin. Jouez ce qui bat le suivant.",
    },
    copier: {
      name: "Coco",
      fullName: "Coco le perroquet",
      hint: "Où Coco a-t-il déjà vu ce signe ?",
      strongHint: "Le prochain signe de Coco, vous venez de le jouer. Qu'est-ce qui le battrait ?",
      trick:
        "Coco copie votre dernier signe. Jouez ce qui bat votre propre dernier signe, et vous gagnez à tous les coups.",
    },
    "beat-last": {
      name: "Rancune",
      fullName: "Rancune le taureau",
      hint: "Rancune a toujours une manche de retard.",
      strongHint: "Jouez la pierre, et Rancune revient avec le papier. Préparez vos ciseaux.",
      trick: "Rancune joue ce qui bat votre dernier signe. Après votre pierre vient le papier : sortez les ciseaux.",
    },
    "win-stay": {
      name: "Veinard",
      fullName: "Veinard le chat",
      hint: "Veinard ne lâche jamais un signe qui vient de gagner.",
      strongHint: "Veinard garde un signe qui a gagné. Sinon, il prend celui qui vous aurait battu.",
      trick:
        "Gagnant ou perdant, Veinard finit par jouer ce qui bat votre dernier signe. C'est l'astuce de Rancune, déguisée !",
    },
    frequency: {
      name: "Noisette",
      fullName: "Noisette l'écureuil",
      hint: "Noisette compte vos signes.",
      strongHint:
        "Si vous avez surtout joué la pierre, Noisette jouera le papier. Sortez les ciseaux, et comptez toujours.",
      trick:
        "Noisette contre le signe que vous avez le plus joué, ou le plus récent à égalité. Tenez le même compte, et vous savez la suite.",
    },
    markov: {
      name: "Mémo",
      fullName: "Mémo l'éléphant",
      hint: "Mémo retient ce que vous jouez après chaque signe.",
      strongHint:
        "Jouez pierre puis papier : après votre prochaine pierre, Mémo jouera les ciseaux. Rejouez donc la pierre.",
      trick:
        "Mémo attend ce qui a le plus souvent suivi votre dernier signe. Retenez la même chose, et vous gardez un coup d'avance.",
    },
    reader: {
      name: "le Devin",
      fullName: "le Devin",
      hint: "Le Devin sait ce que font la plupart des gens, et apprend vite ce que vous faites. Gagnez avant qu'il ne vous cerne.",
      strongHint: "Le Devin vous redécouvre à chaque essai. Rejouez ce qui a marché, et changez la manche perdue.",
      trick:
        "Le Devin s'attend d'abord à ce que font la plupart des gens : même ouverture, à peu près mêmes réponses. Vous avez deviné le Devin !",
    },
  },

  ladder: {
    title: "L'échelle",
    rung: (number, of) => `Échelon ${number} sur ${of}`,
    cleared: (name) => `Vous avez battu ${name} !`,
    failed: (name) => `${capitalise(name)} gagne, pour cette fois.`,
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
    toShare: "À envoyer à un ami :",
    sharedWin: (character, rung) => `J'ai battu ${character} à pierre-papier-ciseaux. ${rung} !`,
    sharedLoss: (character, rung) => `J'ai perdu contre ${character} à pierre-papier-ciseaux. ${rung}.`,
    noSuchRung: (given, of) =>
      `Il n'y a pas d'échelon « ${given} ». Donnez un nombre de 1 à ${of}, ou le nom d'un personnage.`,
  },

  named: (name) => ({
    computer: name.replace(french.article, ""),
    choices: (yours, theirs) => `Vous avez choisi ${yours}. ${capitalise(name)} a choisi ${theirs}.`,
    lose: (why) => `${capitalise(name)} gagne : ${why}.`,
    score: (score) => `Vous ${score.wins}, ${name.replace(french.article, "")} ${score.losses}, Égalités ${score.ties}`,
    needed: (yours, theirs) => `Encore ${french.plural(yours, "victoire")} pour vous, ${theirs} pour ${name}`,
    computerWon: `${capitalise(name)} remporte la partie.`,
  }),
};

export type LadderText = typeof en;
export const ladderText: Record<Language, LadderText> = { en, fr };
