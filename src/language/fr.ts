import { points } from "../match/score.ts";
import type { Sign, Verb } from "../rules/vocabulary.ts";
import type { en } from "./en.ts";
import { capitalise, listWith } from "./text.ts";

const signs: Record<Sign, string> = {
  rock: "pierre",
  paper: "papier",
  scissors: "ciseaux",
  lizard: "lézard",
  spock: "Spock",
};
const withArticle: Record<Sign, string> = {
  rock: "la pierre",
  paper: "le papier",
  scissors: "les ciseaux",
  lizard: "le lézard",
  spock: "Spock",
};
// Each verb agrees with the sign that does it: « les ciseaux » take the plural.
const verbs: Record<Verb, string> = {
  crushes: "écrase",
  covers: "enveloppe",
  cuts: "coupent",
  poisons: "empoisonne",
  smashes: "casse",
  decapitates: "décapitent",
  eats: "mange",
  disproves: "réfute",
  vaporizes: "vaporise",
};
const or = listWith("ou");
const and = listWith("et");
const anyOf = (choices: readonly Sign[]) => or(choices.map((sign) => signs[sign]));
const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count < 2 ? noun : nouns}`;

export const fr: typeof en = {
  signs,
  or,
  typed: {
    rock: ["pierres", "caillou", "cailloux"],
    paper: ["papiers", "feuille", "feuilles"],
    scissors: ["ciseau"],
    lizard: ["lézards"],
    spock: [],
    yes: ["o", "oui"],
    no: ["n", "non"],
    quit: ["q", "quitter"],
    help: ["?", "aide"],
  },
  why: ([winner, verb, loser]) => `${withArticle[winner]} ${verbs[verb]} ${withArticle[loser]}`,
  shapes: {
    rock: "le poing fermé",
    paper: "la main à plat",
    scissors: "deux doigts en V",
    lizard: "la main en bouche de marionnette",
    spock: "le salut vulcain",
  },

  game: {
    you: "Vous",
    computer: "Ordinateur",
    caption: (player, sign) => `${player} : ${sign}`,
    against: (opponent) => `Votre adversaire : ${opponent}.`,
    rounds: (rounds) => `Nous jouerons ${plural(rounds, "manche")}.`,
    firstTo: (wins) =>
      `Partie en ${plural(wins, "manche gagnante", "manches gagnantes")} ; les égalités sont rejouées.`,
    bestOf: (rounds, wins) =>
      `Au meilleur de ${plural(rounds, "manche")} : il faut ${plural(wins, "victoire")} ; les égalités sont rejouées.`,
    hint: "Tapez ? pour les règles, ou q pour quitter.",
    keysHint: "? règles   q quitter",
    foulRule: "Tout autre nombre est une faute : elle vous coûte la manche et un point.",
    round: (round) => `Manche ${round}`,
    roundOf: (round, rounds) => `Manche ${round} sur ${rounds}`,
    roundsLeft: (rounds) => `Encore ${plural(rounds, "manche")}`,
    winsNeeded: (yours, theirs) => `Encore ${plural(yours, "victoire")} pour vous, ${theirs} pour l'ordinateur`,
    askMove: "Votre coup ?",
    askAgain: "Rejouer ? (o/n)",
    askRounds: "Combien de manches ?",
    choices: (yours, theirs) => `Vous avez choisi ${withArticle[yours]}. L'ordinateur a choisi ${withArticle[theirs]}.`,
    win: (why) => `Vous gagnez : ${why}.`,
    lose: (why) => `L'ordinateur gagne : ${why}.`,
    tie: "Égalité.",
    foul: "Faute ! Ce nombre n'est pas au menu : vous perdez un point.",
    score: (score) => `Vous ${score.wins}, Ordinateur ${score.losses}, Égalités ${score.ties}`,
    fouls: (score) => `Fautes ${score.fouls}, Vos points ${points(score)}`,
    scoreboard: (score) => `Score : ${score}`,
    finalScore: (score) => `Score final : ${score}`,
    youWon: "Vous remportez la partie !",
    computerWon: "L'ordinateur remporte la partie.",
    drawn: "Match nul.",
    unfinished: "La partie est inachevée : il n'y a pas de vainqueur.",
    recent: "Dernières manches :",
    marks: { win: "G", lose: "P", tie: "N", foul: "F" },
    seal: "Sceau du coup de l'ordinateur :",
    key: "Clé :",
    howToType: "Donnez le nom d'un signe, ses premières lettres ou son numéro.",
  },

  refusals: {
    notUnderstood: (input) => (input ? `Je ne comprends pas « ${input} ».` : "Cette ligne est vide."),
    ambiguous: (input, candidates) => `« ${input} » peut désigner ${anyOf(candidates)}.`,
    otherRules: (sign, rules) => `${capitalise(withArticle[sign])} ne se joue qu'avec --rules ${rules}.`,
    tooLong: (limit) => `Cette ligne dépasse ${limit} caractères : elle est ignorée.`,
    notUtf8: "Cette ligne n'est pas en UTF-8. Si elle vient d'un fichier (UTF-16, peut-être), enregistrez-le en UTF-8.",
    typeMove: (choices, first, last) => `Tapez ${anyOf(choices)}, ou un nombre de ${first} à ${last}.`,
    pressKey: (first, last) => `Appuyez sur un chiffre de ${first} à ${last}.`,
    typeAgain: "Tapez o pour rejouer, n pour arrêter, ou votre prochain coup.",
    typeRounds: (limit) => `Tapez un nombre entier de 1 à ${limit}.`,
  },

  cli: {
    usage: "Utilisation :",
    options: "Options :",
    commands: "Autres commandes (chacune a son --help) :",
    common: {
      lang: "Langue (par défaut : celle du système)",
      help: "Afficher cette aide",
      version: "Afficher la version",
    },
    seeHelp: (command) => `Voir « ${command} --help ».`,
    unknownCommand: (name) => `La commande « ${name} » n'existe pas.`,
    unknownOption: (name) => `L'option ${name} n'existe pas.`,
    didYouMean: (name) => `Vouliez-vous dire ${name} ?`,
    unexpected: (argument) => `Argument inattendu : « ${argument} ».`,
    missingArgument: (name) => `Il manque ${name}.`,
    missingValue: (option, takes) => `${option} attend ${takes}.`,
    wrongValue: (option, takes, given) => `${option} attend ${takes}, et non « ${given} ».`,
    noValue: (option) => `${option} ne prend pas de valeur.`,
    conflict: (options) => `${and(options)} ne peuvent pas s'utiliser ensemble.`,
    someText: "un texte",
    someNames: "un ou plusieurs noms",
    wholeNumber: (least, most) => `un nombre entier de ${least} à ${most}`,
    oddNumber: (most) => `un nombre impair de 1 à ${most}`,
    seconds: (most) => `un nombre de secondes, ${most} au plus`,
    failed: (cause) => `Arrêt sur une erreur : ${cause}`,
  },

  play: {
    summary: "Jouer à pierre-papier-ciseaux contre l'ordinateur",
    options: {
      rounds: "Jouer exactement N manches",
      "first-to": "Jouer en N manches gagnantes",
      "best-of": "Jouer au meilleur de N manches (N impair)",
      marking: "Jeu numéroté : un nombre hors menu coûte un point",
      rules: "Les trois signes classiques, ou cinq avec le lézard et Spock",
      opponent: "L'adversaire (par défaut : random ; voir « rps bots »)",
      keys: "Une touche par manche, sans appuyer sur Entrée",
      seed: "Un texte au choix ; même graine et mêmes coups, même partie",
      prove: "Afficher le sceau du coup de l'ordinateur avant le vôtre",
      json: "Un objet JSON par ligne, sans invite",
    },
  },
};
