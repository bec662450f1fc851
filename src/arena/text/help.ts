// What `--help` says of the arena's commands.

import type { Language } from "../../engine/language/languages.ts";
import type { CommandHelp } from "../../ui/text/help.ts";

const runningBots = {
  en: {
    rounds: "Rounds a match (1000)",
    seed: "Any text; the same seed gives the same result",
    jobs: "Matches played at once (one a core)",
    "move-time": "A bot's time for each move (1)",
    "time-bank": "A bot's extra time for a whole match (10)",
    memory: "A bot's memory, in megabytes (1024)",
    python: "The Python for Kaggle and freeCodeCamp bots",
    python2: "The Python for rpscontest bots",
    with: "Give every bot this file, or what is in this folder; may be repeated",
    main: "The file that plays, in a subfolder or an archive; STUDENT=NAME is for one student",
    adapter: "Play each entrant through COMMAND PATH, which speaks the line protocol",
    trust: "Run bots with your own rights, outside the sandbox",
  },
  fr: {
    rounds: "Manches par match (1000)",
    seed: "Un texte au choix ; même graine, même résultat",
    jobs: "Matchs joués en même temps (un par cœur)",
    "move-time": "Le temps d'un bot pour chaque coup (1)",
    "time-bank": "La réserve de temps d'un bot par match (10)",
    memory: "La mémoire d'un bot, en mégaoctets (1024)",
    python: "Le Python des bots Kaggle et freeCodeCamp",
    python2: "Le Python des bots rpscontest",
    with: "Donner à chaque bot ce fichier, ou le contenu de ce dossier ; peut se répéter",
    main: "Le fichier qui joue, dans un sous-dossier ou une archive ; ÉLÈVE=NOM vaut pour un seul élève",
    adapter: "Faire jouer chaque concurrent par COMMANDE CHEMIN, qui suit le protocole",
    trust: "Lancer les bots avec vos droits, hors du bac à sable",
  },
};

const en = {
  arena: {
    summary: "Rank bots in a tournament",
    options: {
      ...runningBots.en,
      against: "Play only these bots, in place of a round robin",
      matches: "Matches a pair (20)",
      keep: "Add each match to this file, and don't play again what it holds",
      csv: "Write a row for every entrant, for a spreadsheet",
      feedback: "Write a text file for each entrant, to hand back",
      html: "Write the full report as one page",
    },
  },
  mark: {
    summary: "Mark a class against your opponents. Without --out, check one student's work, and print its feedback",
    options: {
      ...runningBots.en,
      against: "The opponents to pass (required)",
      pass: "The share to win against each, not counting ties (required)",
      points: "The mark for passing them all (100)",
      out: "Write the marks and the feedback here",
      gradebook: "A fresh export from Canvas or Moodle, from which to make the file to upload",
      regrade: "Also replace the numbers that these ids have in the gradebook, or all",
      column: "The gradebook's column for the marks",
      matches: "Matches against each opponent (20)",
    },
  },
  match: {
    summary: "Show one of the arena's matches round by round, with the bots' logs",
    options: {
      ...runningBots.en,
      number: "Which of the pair's matches (1)",
      without: "Keep these entrants and files out of the bots' folders, as the arena did",
      json: "One JSON object a line",
    },
  },
  compare: {
    summary: "Find out whether a new bot is better than an old one",
    options: {
      ...runningBots.en,
      against: "The opponents (the built-ins)",
      margin: "Bots that differ by less than this a match are level (1% of the most)",
      matches: "The most matches against each opponent (1000)",
    },
  },
  bot: {
    summary: "Run any bot over the line protocol",
    options: {
      ...runningBots.en,
      rules: "The rule set, if it isn't a built-in one",
    },
  },
};

const fr: typeof en = {
  arena: {
    summary: "Classer des bots dans un tournoi",
    options: {
      ...runningBots.fr,
      against: "N'affronter que ces bots, au lieu d'un tournoi toutes rondes",
      matches: "Matchs par paire (20)",
      keep: "Ajouter chaque match à ce fichier, sans rejouer ceux qu'il contient",
      csv: "Écrire le classement pour un tableur",
      feedback: "Écrire pour chaque concurrent un fichier texte à lui rendre",
      html: "Écrire le rapport complet en une page",
    },
  },
  mark: {
    summary:
      "Noter une classe contre vos adversaires. Sans --out, vérifier le travail d'un élève et afficher son bilan",
    options: {
      ...runningBots.fr,
      against: "Les adversaires à battre (obligatoire)",
      pass: "La part à gagner contre chacun, hors égalités (obligatoire)",
      points: "La note de qui les bat tous (100)",
      out: "Écrire ici les notes et les bilans",
      gradebook: "Un export récent de Canvas ou de Moodle, dont tirer le fichier à déposer",
      regrade: "Remplacer aussi les notes que ces identifiants ont dans le carnet, ou toutes (all)",
      column: "La colonne de ce tableau qui reçoit les notes",
      matches: "Matchs contre chaque adversaire (20)",
    },
  },
  match: {
    summary: "Montrer un match de l'arène manche par manche, avec les journaux des bots",
    options: {
      ...runningBots.fr,
      number: "Le numéro du match pour cette paire (1)",
      without: "Retirer ces concurrents et fichiers du dossier des bots, comme dans l'arène",
      json: "Un objet JSON par ligne",
    },
  },
  compare: {
    summary: "Savoir si un nouveau bot est meilleur qu'un ancien",
    options: {
      ...runningBots.fr,
      against: "Les adversaires (les bots intégrés)",
      margin: "En deçà de cet écart par match, les bots se valent (1 % du maximum)",
      matches: "Le nombre maximal de matchs par adversaire (1000)",
    },
  },
  bot: {
    summary: "Faire jouer un bot par le protocole ligne à ligne",
    options: {
      ...runningBots.fr,
      rules: "Les règles, si elles ne sont pas intégrées",
    },
  },
};

export const arenaHelp: Record<Language, Record<string, CommandHelp>> = { en, fr };
