// What `--help` says of the commands for playing friends. Each command shows only the options that it has.

import type { Language } from "../../engine/language/languages.ts";
import type { CommandHelp } from "../../ui/text/help.ts";

const enOptions = {
  listen: "The address to listen on (all of this machine's)",
  port: "The port to listen on (host: any free one; serve: PORT, else 7770)",
  url: "The address to put in the link, for a tunnel or proxy",
  name: "Your name (default: your user name)",
  watch: "Take no seat in the game",
  players: "The most who play, you included; it starts when all are there (2)",
  "first-to": "Wins (or points) needed in each duel (1)",
  question: "What the game settles",
  pick: "Whether to find a winner (the default) or a loser",
  timeout: "Time to pick, before a sign is picked at random (60)",
  on: "Open the table on this server, which runs rps serve",
  tables: "The most tables at once (2000)",
  rate: "The most tables opened in a minute from one address (30)",
  idle: "Close a table after this long with nothing happening (3600)",
  export: "Write the page, with its duel by link, as static files, and exit",
  json: "One JSON object a line, and no prompts",
};

const en = {
  host: { summary: "Invite people to a fair game, by link or QR code", options: enOptions },
  join: { summary: "Take a seat in someone's game", options: enOptions },
  serve: {
    summary: "Serve the game to phones, and let them open tables",
    options: { ...enOptions, json: "Print the address as JSON" },
  },
  seal: { summary: "Seal a move, to play over any chat" },
  open: {
    summary: "Check a key against its seal, and see who won",
    options: { against: "The move that was posted in the open" },
  },
};

const frOptions: typeof enOptions = {
  listen: "L'adresse d'écoute (toutes celles de la machine)",
  port: "Le port d'écoute (host : un port libre ; serve : PORT, sinon 7770)",
  url: "L'adresse à mettre dans le lien, pour un tunnel ou un proxy",
  name: "Votre nom (par défaut : votre nom d'utilisateur)",
  watch: "Ne pas prendre place dans la partie",
  players: "Le nombre de places, vous compris ; la partie commence à table pleine (2)",
  "first-to": "Manches gagnantes (ou points) par duel (1)",
  question: "La question que la partie doit trancher",
  pick: "Désigner un gagnant (winner, par défaut) ou un perdant",
  timeout: "Temps pour choisir, avant un tirage au sort (60)",
  on: "Ouvrir la table sur ce serveur, où tourne rps serve",
  tables: "Le nombre maximal de tables (2000)",
  rate: "Le nombre maximal de tables ouvertes par minute et par adresse (30)",
  idle: "Fermer une table restée inactive aussi longtemps (3600)",
  export: "Écrire la page, avec son duel par lien, en fichiers statiques, et s'arrêter",
  json: "Un objet JSON par ligne, sans invite",
};

const fr: typeof en = {
  host: { summary: "Inviter à une partie équitable, par lien ou code QR", options: frOptions },
  join: { summary: "Prendre place dans la partie de quelqu'un", options: frOptions },
  serve: {
    summary: "Servir le jeu aux téléphones, qui peuvent y ouvrir des tables",
    options: { ...frOptions, json: "Écrire l'adresse en JSON" },
  },
  seal: { summary: "Sceller un coup, pour jouer par messagerie" },
  open: {
    summary: "Vérifier une clé avec son sceau, et voir qui a gagné",
    options: { against: "Le coup publié en clair" },
  },
};

export const friendsHelp: Record<Language, Record<string, CommandHelp>> = { en, fr };
