// What `rps --help` says, and the options that mean the same in every product.

import type { Language } from "../../engine/language/languages.ts";
import { rps } from "../../ui/command-name.ts";

const en = {
  usage: "Usage:",
  options: "Options:",
  /** The help of bare `rps`. With its headings, it must fit 24 lines of 80 columns. */
  main: {
    summary: "Rock, Paper, Scissors. For example:",
    examples: [
      [rps, "Play the computer, until you say no"],
      [`${rps} ladder`, "Climb seven characters, each with a trick"],
      [`${rps} --opponent owl`, "Play the owl, who looks for your habits"],
      [`${rps} host`, "Settle something with friends, by link or QR code"],
    ],
    options: [
      ["--best-of N", "A set match; or --first-to N wins, or --rounds N"],
      ["--rules RULES", "classic (the default), spock, well, or a rule file"],
      ["--opponent BOT", `One from "${rps} bots", or your own (see "${rps} bot --help")`],
      ["--keys", "One keypress a round, with no Enter"],
      ["--marking", "Numbered game: a number off the menu costs a point"],
      ["--prove", "Show a seal of the computer's move before you play"],
      ["--save, --no-save", "Save a piped game, or don't save this one"],
      ["--seed S, --json", "Repeat a game; print one JSON object a line"],
      ["--lang en|fr", "The language (also --help, --version)"],
    ],
    others: "Other commands (each has its own --help):",
    groups: ["On your own", "With friends", "For bots"],
  },
  commonOptions: {
    lang: "Language (default: from your locale)",
    help: "Show this help",
    version: "Show the version",
    rules: "classic (the default), spock, well, or a rule file",
    json: "Print one JSON object",
  },
};

const fr: HelpText = {
  usage: "Utilisation :",
  options: "Options :",
  main: {
    summary: "Pierre, papier, ciseaux. Par exemple :",
    examples: [
      [rps, "Jouer contre l'ordinateur, jusqu'à dire non"],
      [`${rps} ladder`, "Battre sept personnages, chacun avec son astuce"],
      [`${rps} --opponent hibou`, "Affronter le hibou, qui cherche vos habitudes"],
      [`${rps} host`, "Trancher une question entre amis, par lien ou code QR"],
    ],
    options: [
      ["--best-of N", "Un match ; ou --first-to N victoires, ou --rounds N"],
      ["--rules RULES", "classic (par défaut), spock, well ou un fichier"],
      ["--opponent BOT", `Un de « ${rps} bots », ou le vôtre (« ${rps} bot --help »)`],
      ["--keys", "Une touche par manche, sans appuyer sur Entrée"],
      ["--marking", "Jeu numéroté : un nombre hors menu coûte un point"],
      ["--prove", "Voir le sceau du coup de l'ordinateur avant de jouer"],
      ["--save, --no-save", "Enregistrer même une entrée redirigée, ou rien du tout"],
      ["--seed S, --json", "Rejouer la même partie ; un objet JSON par ligne"],
      ["--lang en|fr", "La langue (voir aussi --help, --version)"],
    ],
    others: "Autres commandes (chacune a son --help) :",
    groups: ["En solo", "Entre amis", "Pour les bots"],
  },
  commonOptions: {
    lang: "Langue (par défaut : celle du système)",
    help: "Afficher cette aide",
    version: "Afficher la version",
    rules: "classic (par défaut), spock, well (le puits) ou un fichier de règles",
    json: "Écrire un seul objet JSON",
  },
};

type HelpText = typeof en;
export const helpText: Record<Language, HelpText> = { en, fr };
