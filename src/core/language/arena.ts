// What is said of bots and their tournaments.

import { english } from "./en.ts";
import { french } from "./fr.ts";
import { gameText } from "./game.ts";
import type { Language } from "./languages.ts";

const en = {
  ...gameText.en,

  bots: {
    howToPlay: "Play one with: rps --opponent NAME",
    each: {
      random: "Picks each sign equally often, at random",
      optimal: "Plays the rules' optimal mix. Nobody beats it in the long run",
      cycler: "Goes through the signs in order",
      copier: "Plays your last sign",
      "beat-last": "Plays what beats your last sign",
      "win-stay": "Keeps a winning sign; otherwise plays what beats your last",
      frequency: "Plays what beats your commonest sign",
      markov: "Learns what you tend to play after each sign",
      reader: "Finds your habits, and tells you what it found",
      champion: "The strongest against other bots",
    },
  },

  bot: {
    otherSigns: "The start line's signs aren't those of the rules. Name the right ones with --rules.",
    badLine: (line: string) =>
      `"${line}" breaks the protocol: first "start ROUNDS SEED SIGN...", then "round OWN OPPONENT".`,
  },

  arena: {
    progress: "matches, {eta_formatted} left",
    title: "Rock, Paper, Scissors arena",
    terms: ({ matches, rounds, rules, seed }: { matches: number; rounds: number; rules: string; seed: string }) =>
      `${english.plural(matches, "match", "matches")} of ${english.plural(rounds, "round")} a pair, ${rules} rules, seed ${seed}.`,
    partial: "Partial: the tournament was interrupted. Only finished matches count.",
    standings: "Standings",
    columns: ["#", "Bot", "Mean", "95%", "Won", "Decided", "Forfeits", "Worst opponent"],
    key: ({ weighted }: { weighted?: true }) =>
      `Mean is ${weighted ? "points won minus points" : "rounds won minus rounds"} lost in a match, with its 95% interval. Won counts matches. Decided is the share won of the rounds that weren't ties.`,
    level: (bots: readonly string[]) => `${english.and(bots)} can't be told apart.`,
    noIntervals: "With only one match for a pair there is no interval, and no two bots can be told apart.",
    touched: "* A forfeit went into this mean: its remaining rounds count as lost.",
    crossTable: "Cross-table",
    crossKey:
      "The mean return of each row's bot against each column's: blue when it is ahead, orange when it is behind.",
    curves: "Score over the rounds",
    curvesKey: "The first bot's mean running score, from the first round to the last. Each chart has its own scale.",
    versus: (first: string, second: string) => `${first} against ${second}`,
    forfeits: "Forfeits",
    forfeited: (bot: string, matches: number, opponent: string, cause: string) =>
      `${bot} forfeited ${english.plural(matches, "match", "matches")}. Against ${opponent}, it ${cause}.`,
    botFailed: (bot: string, cause: string) => `${bot} ${cause}.`,
    inRound: (cause: string, round: number) => `${cause} in round ${round}`,
    reasons: {
      quit: (_detail: string) => "quit",
      timeout: (_detail: string) => "ran out of time",
      crash: (detail: string) => `crashed (${detail})`,
      flood: (_detail: string) => "flooded its output",
      "illegal-move": (detail: string) => `answered "${detail}", which isn't a sign,`,
    },
  },

  /** Why a bot can't play. */
  unplayable: {
    notFound: (builtIns: readonly string[]) =>
      `there is no such bot. Name a file, "cmd:COMMAND", ${english.or(builtIns)}.`,
    folder: "that is a folder, and only the arena takes one.",
    emptyFolder: "there are no bots in this folder. Subfolders aren't searched.",
    notUtf8: "the file isn't UTF-8 text (UTF-16, perhaps). Save it as UTF-8.",
    notExecutable: "it isn't a .py, .ts or .js file, and it isn't executable (chmod +x).",
    windowsScript: "its #! line was saved the Windows way. Save it with LF line endings and no byte-order mark.",
    noProgram: (program: string) => `there is no program "${program}" to run.`,
    doesNotCompile: (detail: string) => `it doesn't compile. ${detail}`,
    noDefaultExport: "it has no default export. That should be a function that makes a bot.",
    noPython: (python: string, option: string) => `"${python}" doesn't run. Name a Python with ${option} PATH.`,
    syntax: (detail: string) =>
      `it doesn't parse (${detail}). If it is Python 2, name one with --python2 PATH (rpscontest) or --python PATH.`,
    needsPython2: (detail: string, option: string) => `it needs Python 2 (${detail}). Name one with ${option} PATH.`,
    needsPython3: (detail: string) =>
      `it needs Python 3 (${detail}), but rpscontest files run under Python 2. Add --python2 python3.`,
    lacksPackage: (name: string, python: string, detail: string) =>
      `it needs the package ${name}, which ${python} can't import (${detail}).`,
    importsHang: (seconds: number) => `its imports crashed Python, or took more than ${seconds} seconds.`,
    noStyle:
      "its style is unclear. If it is a bot, put kaggle:, fcc: or rpscontest: before its name, or use cmd: for the line protocol.",
    severalStyles: (styles: readonly string[]) =>
      `its style is unclear. Put ${english.or(styles.map((style) => `${style}:`))} before its name.`,
    pickFunction: (names: readonly string[]) =>
      `it has no "player" function. Add ${english.or(names.map((name) => `:${name}`))} to its name.`,
    noFunction: (name: string) => `it has no function "${name}".`,
    classicOnly: (style: string) => `${style} bots know only the classic rules, with any points.`,
  },
};

const fr: ArenaText = {
  ...gameText.fr,

  bots: {
    howToPlay: "Pour en affronter un : rps --opponent NOM",
    each: {
      random: "Joue au hasard, chaque signe aussi souvent",
      optimal: "Joue la stratégie optimale. Personne ne le bat sur la durée",
      cycler: "Parcourt les signes dans l'ordre",
      copier: "Joue votre dernier signe",
      "beat-last": "Joue ce qui bat votre dernier signe",
      "win-stay": "Garde un signe gagnant ; sinon, bat votre dernier signe",
      frequency: "Joue ce qui bat votre signe le plus fréquent",
      markov: "Apprend ce que vous jouez d'ordinaire après chaque signe",
      reader: "Repère vos habitudes et vous dit lesquelles",
      champion: "Le plus fort contre les autres bots",
    },
  },

  bot: {
    otherSigns: "Les signes de la ligne start ne sont pas ceux des règles. Indiquez les bonnes avec --rules.",
    badLine: (line) =>
      `« ${line} » enfreint le protocole : d'abord « start MANCHES GRAINE SIGNE... », puis « round SOI ADVERSAIRE ».`,
  },

  arena: {
    progress: "matchs, encore {eta_formatted}",
    title: "Arène de pierre-papier-ciseaux",
    terms: ({ matches, rounds, rules, seed }) =>
      `${french.plural(matches, "match")} de ${french.plural(rounds, "manche")} par paire, règles « ${rules} », graine ${seed}.`,
    partial: "Résultat partiel : le tournoi a été interrompu. Seuls les matchs terminés comptent.",
    standings: "Classement",
    columns: ["#", "Bot", "Moyenne", "95 %", "Gagnés", "Réussite", "Forfaits", "Pire adversaire"],
    key: ({ weighted }) =>
      `Moyenne : ${weighted ? "points gagnés moins points perdus" : "manches gagnées moins manches perdues"} par match, avec son intervalle à 95 %. Gagnés : nombre de matchs gagnés. Réussite : part des manches gagnées, hors égalités.`,
    level: (bots) => `Impossible de départager ${french.and(bots)}.`,
    noIntervals: "Avec un seul match pour une paire, il n'y a pas d'intervalle et rien ne départage les bots.",
    touched: "* Un forfait entre dans cette moyenne : ses manches restantes comptent comme perdues.",
    crossTable: "Tableau croisé",
    crossKey:
      "Le gain moyen du bot de chaque ligne contre celui de chaque colonne : en bleu s'il mène, en orange s'il est mené.",
    curves: "Score au fil des manches",
    curvesKey:
      "Le score cumulé moyen du premier bot, de la première manche à la dernière. Chaque courbe a son échelle.",
    versus: (first, second) => `${first} contre ${second}`,
    forfeits: "Forfaits",
    forfeited: (bot, matches, opponent, cause) =>
      `${bot} a perdu ${french.plural(matches, "match")} par forfait. Contre ${opponent}, il ${cause}.`,
    botFailed: (bot, cause) => `${bot} ${cause}.`,
    inRound: (cause, round) => `${cause} à la manche ${round}`,
    reasons: {
      quit: () => "a abandonné",
      timeout: () => "a dépassé le temps imparti",
      crash: (detail) => `s'est arrêté (${detail})`,
      flood: () => "a saturé sa sortie",
      "illegal-move": (detail) => `a répondu « ${detail} », qui n'est pas un signe,`,
    },
  },

  unplayable: {
    notFound: (builtIns) => `ce bot n'existe pas. Indiquez un fichier, « cmd:COMMANDE », ${french.or(builtIns)}.`,
    folder: "c'est un dossier, et seule l'arène en accepte.",
    emptyFolder: "ce dossier ne contient aucun bot. Les sous-dossiers ne sont pas parcourus.",
    notUtf8: "le fichier n'est pas en UTF-8 (UTF-16, peut-être). Enregistrez-le en UTF-8.",
    notExecutable: "ce n'est pas un fichier .py, .ts ou .js, et il n'est pas exécutable (chmod +x).",
    windowsScript: "sa ligne #! est au format Windows. Enregistrez-le avec des fins de ligne LF et sans BOM.",
    noProgram: (program) => `le programme « ${program} » est introuvable.`,
    doesNotCompile: (detail) => `il ne compile pas. ${detail}`,
    noDefaultExport: "il n'a pas d'export par défaut. Celui-ci doit être une fonction qui crée un bot.",
    noPython: (python, option) => `« ${python} » ne se lance pas. Indiquez un Python avec ${option} CHEMIN.`,
    syntax: (detail) =>
      `erreur de syntaxe (${detail}). Si c'est du Python 2, indiquez-en un avec --python2 CHEMIN (rpscontest) ou --python CHEMIN.`,
    needsPython2: (detail, option) => `il lui faut Python 2 (${detail}). Indiquez-en un avec ${option} CHEMIN.`,
    needsPython3: (detail) =>
      `il lui faut Python 3 (${detail}), or les fichiers rpscontest tournent sous Python 2. Ajoutez --python2 python3.`,
    lacksPackage: (name, python, detail) =>
      `il lui faut le paquet ${name}, que ${python} ne peut pas importer (${detail}).`,
    importsHang: (seconds) => `ses imports ont fait planter Python, ou pris plus de ${seconds} secondes.`,
    noStyle:
      "son style est incertain. Si c'est un bot, mettez kaggle:, fcc: ou rpscontest: devant son nom, ou utilisez cmd: pour le protocole ligne à ligne.",
    severalStyles: (styles) =>
      `son style est incertain. Mettez ${french.or(styles.map((style) => `${style}:`))} devant son nom.`,
    pickFunction: (names) =>
      `il n'a pas de fonction « player ». Ajoutez ${french.or(names.map((name) => `:${name}`))} à son nom.`,
    noFunction: (name) => `il n'a pas de fonction « ${name} ».`,
    classicOnly: (style) => `les bots ${style} ne connaissent que les règles classiques, quels que soient les points.`,
  },
};

export type ArenaText = typeof en;
export const arenaText: Record<Language, ArenaText> = { en, fr };
