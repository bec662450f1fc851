// What a game against the computer says.

import { englishHabits } from "../../bots/text/en.ts";
import { frenchHabits } from "../../bots/text/fr.ts";
import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { pointsAfterFouls, type Score, type Scoreboard } from "../../engine/match.ts";
import { rps } from "../../ui/command-name.ts";
import { commonText } from "../../ui/text/common.ts";

const en = {
  ...commonText.en,
  ...englishHabits,

  game: {
    someBot: `a name from "${rps} bots", or a bot of your own`,
    computer: "Computer",
    against: (opponent: string) => `Your opponent: ${opponent}.`,
    rounds: (rounds: number) => `We will play ${english.plural(rounds, "round")}.`,
    firstTo: (goal: string) => `First to ${goal}; ties are replayed.`,
    bestOf: (rounds: number, goal: string) => `Best of ${rounds}: first to ${goal}; ties are replayed.`,
    withLives: (wins: number, lives: number) => `Win ${wins} rounds before you lose ${lives}. Ties don't count.`,
    livesLeft: (wins: number, goal: number, lives: number) =>
      `${wins} of ${goal} wins, ${english.plural(lives, "life", "lives")} left`,
    hint: "Type ? for the rules, or q to quit.",
    keysHint: "? rules   q quit",
    foulRule: "Any other number is a foul: it uses the round and costs you a point.",
    round: (round: number) => `Round ${round}`,
    roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    roundsLeft: (rounds: number) => `${english.plural(rounds, "round")} to go`,
    needed: (yours: number, theirs: number, weighted: boolean) =>
      `You need ${english.plural(yours, weighted ? "more point" : "more win")}, the computer ${theirs}`,
    askAgain: "Play again? (y/n)",
    askRounds: "How many rounds?",
    choices: (yours: string, theirs: string) => `You chose ${yours}. The computer chose ${theirs}.`,
    win: (why: string) => `You win: ${why}.`,
    lose: (why: string) => `The computer wins: ${why}.`,
    tie: "It's a tie.",
    foul: "Foul! That number isn't on the menu, so you lose a point.",
    score: (score: Score, opponent: string) => `You ${score.wins}, ${opponent} ${score.losses}, Ties ${score.ties}`,
    weightedScore: ({ score, points }: Scoreboard, opponent: string) =>
      `You ${english.plural(points[0], "point")}, ${opponent} ${english.plural(points[1], "point")}, Ties ${score.ties}`,
    fouls: (board: Scoreboard, weighted: boolean) =>
      `Fouls ${board.score.fouls}, ${weighted ? "Your points after fouls" : "Your points"} ${pointsAfterFouls(board)}`,
    scoreboard: (score: string) => `Score: ${score}`,
    finalScore: (score: string) => `Final score: ${score}`,
    youWon: "You win the game!",
    computerWon: "The computer wins the game.",
    drawn: "The game is a tie.",
    notPlayed: "No round was played.",
    unfinished: "The match is unfinished, so there is no winner.",
    recent: "Recent:",
    /** One letter each. */
    marks: { win: "W", lose: "L", tie: "T", foul: "F" },
    seal: "Seal of the computer's move:",
    key: "Key:",
    tryLadder: `Seven characters, each with a trick to find: ${rps} ladder`,
    notSaved: (file: string, cause: string) => `This game can't be saved in ${file} (${cause}). You can play on.`,
    notRecalled: (file: string) => `Your saved games in ${file} can't be read, so the owl starts afresh.`,
    more: "? more",
    pending: (digits: string) => `${digits}… Press the next digit, or Enter.`,
    pressKey: (first: number, last: number) => `Press a number from ${first} to ${last}.`,
    typeAgain: "Type y to play again, n to stop, or your next move.",
    typeRounds: (limit: number) => `Type a whole number from 1 to ${limit}.`,
  },
};

const fr: GameText = {
  ...commonText.fr,
  ...frenchHabits,

  game: {
    someBot: `un nom de « ${rps} bots », ou votre propre bot`,
    computer: "Ordinateur",
    against: (opponent) => `Votre adversaire : ${opponent}.`,
    rounds: (rounds) => `Nous jouerons ${french.plural(rounds, "manche")}.`,
    firstTo: (goal) => `Il faut ${goal} pour gagner ; les égalités sont rejouées.`,
    bestOf: (rounds, goal) =>
      `Au meilleur de ${french.plural(rounds, "manche")} : il faut ${goal} ; les égalités sont rejouées.`,
    withLives: (wins, lives) => `Gagnez ${wins} manches avant d'en perdre ${lives}. Les égalités ne comptent pas.`,
    livesLeft: (wins, goal, lives) =>
      `${french.plural(wins, "victoire")} sur ${goal}, encore ${french.plural(lives, "vie")}`,
    hint: "Tapez ? pour les règles, ou q pour quitter.",
    keysHint: "? règles   q quitter",
    foulRule: "Tout autre nombre est une faute : elle vous coûte la manche et un point.",
    round: (round) => `Manche ${round}`,
    roundOf: (round, rounds) => `Manche ${round} sur ${rounds}`,
    roundsLeft: (rounds) => `Encore ${french.plural(rounds, "manche")}`,
    needed: (yours, theirs, weighted) =>
      `Encore ${french.plural(yours, weighted ? "point" : "victoire")} pour vous, ${theirs} pour l'ordinateur`,
    askAgain: "Rejouer ? (o/n)",
    askRounds: "Combien de manches ?",
    choices: (yours, theirs) => `Vous avez choisi ${yours}. L'ordinateur a choisi ${theirs}.`,
    win: (why) => `Vous gagnez : ${why}.`,
    lose: (why) => `L'ordinateur gagne : ${why}.`,
    tie: "Égalité.",
    foul: "Faute ! Ce nombre n'est pas au menu : vous perdez un point.",
    score: (score, opponent) => `Vous ${score.wins}, ${opponent} ${score.losses}, Égalités ${score.ties}`,
    weightedScore: ({ score, points }, opponent) =>
      `Vous ${french.plural(points[0], "point")}, ${opponent} ${french.plural(points[1], "point")}, Égalités ${score.ties}`,
    fouls: (board, weighted) =>
      `Fautes ${board.score.fouls}, ${weighted ? "Vos points, fautes déduites" : "Vos points"} ${pointsAfterFouls(board)}`,
    scoreboard: (score) => `Score : ${score}`,
    finalScore: (score) => `Score final : ${score}`,
    youWon: "Vous remportez la partie !",
    computerWon: "L'ordinateur remporte la partie.",
    drawn: "Match nul.",
    notPlayed: "Aucune manche n'a été jouée.",
    unfinished: "La partie est inachevée : il n'y a pas de vainqueur.",
    recent: "Dernières manches :",
    marks: { win: "G", lose: "P", tie: "N", foul: "F" },
    seal: "Sceau du coup de l'ordinateur :",
    key: "Clé :",
    tryLadder: `Sept personnages, et une astuce à trouver pour chacun : ${rps} ladder`,
    notSaved: (file, cause) => `Impossible d'enregistrer la partie dans ${file} (${cause}). Vous pouvez continuer.`,
    notRecalled: (file) => `Impossible de lire vos parties dans ${file} : le hibou repart de zéro.`,
    more: "? la suite",
    pending: (digits) => `${digits}… Tapez le chiffre suivant, ou Entrée.`,
    pressKey: (first, last) => `Tapez un nombre de ${first} à ${last}.`,
    typeAgain: "Tapez o pour rejouer, n pour arrêter, ou votre prochain coup.",
    typeRounds: (limit) => `Tapez un nombre entier de 1 à ${limit}.`,
  },
};

export type GameText = typeof en;
export const gameText: Record<Language, GameText> = { en, fr };
