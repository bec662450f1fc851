// What `--help` says of the game's commands.

import type { Language } from "../../engine/language/languages.ts";
import type { CommandHelp } from "../../ui/text/help.ts";

const en = {
  ladder: {
    summary:
      'Try the next rung of the ladder, or the one named by its number or its character. With "today" or a date such as 2027-01-05, try the puzzle of that day',
    options: {
      keys: "One keypress a round, with no Enter",
      seed: "Any text; the same seed and moves give the same game",
      json: "One JSON object a line, and no prompts",
      save: "Save the game even when moves come from a pipe",
      "no-save": "Don't save the game",
    },
  },
  stats: {
    summary: "Show your record, the ladder and your tell",
    options: {
      all: "Show your signs, habits and trend too",
      import: "Add the rounds of another saved-games file, such as the page's download",
      csv: "Export every saved round (- for standard output)",
      reset: "Delete your saved games, after asking",
    },
  },
  rules: {
    summary: "Show who beats whom under a rule set, and its optimal mix",
    options: {
      rules: "The same as RULES",
    },
  },
  bots: { summary: "List the built-in opponents" },
};

const fr: typeof en = {
  ladder: {
    summary:
      "Tenter le prochain échelon, ou celui que désigne un numéro ou un personnage. Avec « today » ou une date comme 2027-01-05, tenter l'énigme de ce jour",
    options: {
      keys: "Une touche par manche, sans appuyer sur Entrée",
      seed: "Un texte au choix ; même graine et mêmes coups, même partie",
      json: "Un objet JSON par ligne, sans invite",
      save: "Enregistrer la partie même si l'entrée est redirigée",
      "no-save": "Ne pas enregistrer la partie",
    },
  },
  stats: {
    summary: "Afficher votre bilan, l'échelle et votre tic",
    options: {
      all: "Afficher aussi vos signes, vos habitudes et la tendance",
      import: "Ajouter les manches d'un autre fichier, comme le téléchargement de la page",
      csv: "Exporter toutes les manches (- pour la sortie standard)",
      reset: "Effacer vos parties, après confirmation",
    },
  },
  rules: {
    summary: "Montrer qui bat qui, et la stratégie optimale",
    options: {
      rules: "Comme RULES",
    },
  },
  bots: { summary: "Lister les adversaires intégrés" },
};

export const gameHelp: Record<Language, Record<string, CommandHelp>> = { en, fr };
