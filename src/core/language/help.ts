// What `--help` says.
import type { Language } from "./languages.ts";

const rulesOption = {
  en: "classic (the default), spock, well, or a rule file",
  fr: "classic (par défaut), spock, well (le puits) ou un fichier de règles",
};

const listenOptions = {
  en: {
    listen: "The address to listen on (all of this machine's)",
    port: "The port to listen on (any free one)",
    url: "The address to put in the link, for a tunnel or proxy",
  },
  fr: {
    listen: "L'adresse d'écoute (toutes celles de la machine)",
    port: "Le port d'écoute (un port libre)",
    url: "L'adresse à mettre dans le lien, pour un tunnel ou un proxy",
  },
};

const seatingOptions = {
  en: {
    name: "Your name (default: your user name)",
    watch: "Take no seat in the game",
    json: "One JSON object a line, and no prompts",
  },
  fr: {
    name: "Votre nom (par défaut : votre nom d'utilisateur)",
    watch: "Ne pas prendre place dans la partie",
    json: "Un objet JSON par ligne, sans invite",
  },
};

const botOptions = {
  en: {
    "move-time": "A bot's time for each move (1)",
    "time-bank": "A bot's extra time for a whole match (10)",
    memory: "A bot's memory, in megabytes (1024)",
    python: "The Python for Kaggle and freeCodeCamp bots",
    python2: "The Python for rpscontest bots",
  },
  fr: {
    "move-time": "Le temps d'un bot pour chaque coup (1)",
    "time-bank": "La réserve de temps d'un bot par match (10)",
    memory: "La mémoire d'un bot, en mégaoctets (1024)",
    python: "Le Python des bots Kaggle et freeCodeCamp",
    python2: "Le Python des bots rpscontest",
  },
};

const matchOptions = {
  en: {
    rounds: "Rounds a match (1000)",
    rules: rulesOption.en,
    seed: "Any text; the same seed gives the same result",
    ...botOptions.en,
  },
  fr: {
    rounds: "Manches par match (1000)",
    rules: rulesOption.fr,
    seed: "Un texte au choix ; même graine, même résultat",
    ...botOptions.fr,
  },
};

const en = {
  usage: "Usage:",
  options: "Options:",
  others: "Other commands (each has its own --help):",
  common: { lang: "Language (default: from your locale)", help: "Show this help", version: "Show the version" },
  commands: {
    play: {
      summary: "Play Rock, Paper, Scissors against the computer",
      options: {
        rounds: "Play exactly N rounds",
        "first-to": "Play until one side has N wins (or points)",
        "best-of": "Play the best of N rounds (N is odd)",
        marking: "Numbered game: a number off the menu costs a point",
        rules: rulesOption.en,
        opponent: 'Who to play (default: random; see "rps bots")',
        keys: "One keypress a round, with no Enter",
        seed: "Any text; the same seed and moves give the same game",
        prove: "Show a seal of the computer's move before you play",
        json: "One JSON object a line, and no prompts",
        save: "Save the game even when moves come from a pipe",
        "no-save": "Don't save the game",
        ...botOptions.en,
      },
    },
    stats: {
      summary: "Show your record and your habits",
      options: {
        json: "Print one JSON object",
        csv: "Export every saved round (- for standard output)",
        reset: "Delete your saved games, after asking",
      },
    },
    rules: {
      summary: "Show who beats whom under a rule set, and its optimal mix",
      options: { rules: "The same as RULES", json: "Print one JSON object" },
    },
    bots: {
      summary: "List the built-in opponents",
      options: {},
    },
    host: {
      summary: "Invite people to a fair game, by link or QR code",
      options: {
        players: "The most who play, you included; it starts when all are there (2)",
        "first-to": "Wins (or points) needed in each duel (1)",
        rules: rulesOption.en,
        question: "What the game settles",
        pick: "Whether to find a winner (the default) or a loser",
        timeout: "Time for each move (120)",
        on: "Open the table on this server, which runs rps serve",
        ...listenOptions.en,
        ...seatingOptions.en,
      },
    },
    serve: {
      summary: "Serve the game to phones, and let them open tables",
      options: {
        ...listenOptions.en,
        tables: "The most tables at once (2000)",
        rate: "The most tables opened in a minute from one address (30)",
        idle: "Close a table after this long with nothing happening (3600)",
        export: "Write the game against the computer as static files, and exit",
        json: "Print the address as JSON",
      },
    },
    join: {
      summary: "Take a seat in someone's game",
      options: {
        ...seatingOptions.en,
        reclaim: "Ask the opener for a seat that was yours elsewhere",
      },
    },
    seal: {
      summary: "Seal a move, to play over any chat",
      options: { rules: rulesOption.en, json: "Print one JSON object" },
    },
    open: {
      summary: "Check a key against its seal, and see who won",
      options: {
        against: "The move that was posted in the open",
        rules: rulesOption.en,
        json: "Print one JSON object",
      },
    },
    arena: {
      summary: "Rank bots in a tournament",
      options: {
        against: "Play only these bots, in place of a round robin",
        matches: "Matches a pair (20)",
        jobs: "Matches played at once (one a core)",
        keep: "Add each match to this file, and don't play again what it holds",
        json: "Print one JSON object",
        csv: "Write the standings for a spreadsheet",
        html: "Write the full report as one page",
        ...matchOptions.en,
      },
    },
    match: {
      summary: "Show one of the arena's matches round by round, with the bots' logs",
      options: {
        number: "Which of the pair's matches (1)",
        json: "One JSON object a line",
        ...matchOptions.en,
      },
    },
    compare: {
      summary: "Find out whether a new bot is better than an old one",
      options: {
        against: "The opponents (the built-ins)",
        margin: "Bots that differ by less than this a match are level (10)",
        matches: "The most matches against each opponent (1000)",
        jobs: "Matches played at once (one a core)",
        json: "Print one JSON object",
        ...matchOptions.en,
      },
    },
    bot: {
      summary: "Run any bot over the line protocol",
      options: { rules: "The rule set, if it isn't a built-in one", ...botOptions.en },
    },
  },
};

const fr: HelpText = {
  usage: "Utilisation :",
  options: "Options :",
  others: "Autres commandes (chacune a son --help) :",
  common: {
    lang: "Langue (par défaut : celle du système)",
    help: "Afficher cette aide",
    version: "Afficher la version",
  },
  commands: {
    play: {
      summary: "Jouer à pierre-papier-ciseaux contre l'ordinateur",
      options: {
        rounds: "Jouer exactement N manches",
        "first-to": "Jouer en N manches gagnantes (ou N points)",
        "best-of": "Jouer au meilleur de N manches (N impair)",
        marking: "Jeu numéroté : un nombre hors menu coûte un point",
        rules: rulesOption.fr,
        opponent: "L'adversaire (par défaut : random ; voir « rps bots »)",
        keys: "Une touche par manche, sans appuyer sur Entrée",
        seed: "Un texte au choix ; même graine et mêmes coups, même partie",
        prove: "Afficher le sceau du coup de l'ordinateur avant le vôtre",
        json: "Un objet JSON par ligne, sans invite",
        save: "Enregistrer la partie même si l'entrée est redirigée",
        "no-save": "Ne pas enregistrer la partie",
        ...botOptions.fr,
      },
    },
    stats: {
      summary: "Afficher votre bilan et vos habitudes",
      options: {
        json: "Écrire un seul objet JSON",
        csv: "Exporter toutes les manches (- pour la sortie standard)",
        reset: "Effacer vos parties, après confirmation",
      },
    },
    rules: {
      summary: "Montrer qui bat qui, et la stratégie optimale",
      options: { rules: "Comme RULES", json: "Écrire un seul objet JSON" },
    },
    bots: {
      summary: "Lister les adversaires intégrés",
      options: {},
    },
    host: {
      summary: "Inviter à une partie équitable, par lien ou code QR",
      options: {
        players: "Le nombre de places, vous compris ; la partie commence à table pleine (2)",
        "first-to": "Manches gagnantes (ou points) par duel (1)",
        rules: rulesOption.fr,
        question: "La question que la partie doit trancher",
        pick: "Désigner un gagnant (winner, par défaut) ou un perdant",
        timeout: "Temps accordé pour chaque coup (120)",
        on: "Ouvrir la table sur ce serveur, où tourne rps serve",
        ...listenOptions.fr,
        ...seatingOptions.fr,
      },
    },
    serve: {
      summary: "Servir le jeu aux téléphones, qui peuvent y ouvrir des tables",
      options: {
        ...listenOptions.fr,
        tables: "Le nombre maximal de tables (2000)",
        rate: "Le nombre maximal de tables ouvertes par minute et par adresse (30)",
        idle: "Fermer une table restée inactive aussi longtemps (3600)",
        export: "Écrire le jeu contre l'ordinateur en fichiers statiques, et s'arrêter",
        json: "Écrire l'adresse en JSON",
      },
    },
    join: {
      summary: "Prendre place dans la partie de quelqu'un",
      options: {
        ...seatingOptions.fr,
        reclaim: "Redemander une place qui était la vôtre ailleurs",
      },
    },
    seal: {
      summary: "Sceller un coup, pour jouer par messagerie",
      options: { rules: rulesOption.fr, json: "Écrire un seul objet JSON" },
    },
    open: {
      summary: "Vérifier une clé avec son sceau, et voir qui a gagné",
      options: { against: "Le coup publié en clair", rules: rulesOption.fr, json: "Écrire un seul objet JSON" },
    },
    arena: {
      summary: "Classer des bots dans un tournoi",
      options: {
        against: "N'affronter que ces bots, au lieu d'un tournoi toutes rondes",
        matches: "Matchs par paire (20)",
        jobs: "Matchs joués en même temps (un par cœur)",
        keep: "Ajouter chaque match à ce fichier, sans rejouer ceux qu'il contient",
        json: "Écrire un seul objet JSON",
        csv: "Écrire le classement pour un tableur",
        html: "Écrire le rapport complet en une page",
        ...matchOptions.fr,
      },
    },
    match: {
      summary: "Montrer un match de l'arène manche par manche, avec les journaux des bots",
      options: {
        number: "Le numéro du match pour cette paire (1)",
        json: "Un objet JSON par ligne",
        ...matchOptions.fr,
      },
    },
    compare: {
      summary: "Savoir si un nouveau bot est meilleur qu'un ancien",
      options: {
        against: "Les adversaires (les bots intégrés)",
        margin: "En deçà de cet écart par match, les bots se valent (10)",
        matches: "Le nombre maximal de matchs par adversaire (1000)",
        jobs: "Matchs joués en même temps (un par cœur)",
        json: "Écrire un seul objet JSON",
        ...matchOptions.fr,
      },
    },
    bot: {
      summary: "Faire jouer un bot par le protocole ligne à ligne",
      options: { rules: "Les règles, si elles ne sont pas intégrées", ...botOptions.fr },
    },
  },
};

export type HelpText = typeof en;
export const helpText: Record<Language, HelpText> = { en, fr };
