// What only the page's game against the computer says.

import type { BotName } from "../bots/catalogue.ts";
import { english } from "./en.ts";
import { french } from "./fr.ts";
import { frameText } from "./frame.ts";
import type { Language } from "./languages.ts";
import { statsText } from "./stats.ts";

const en = {
  ...statsText.en,
  frame: frameText.en,

  solo: {
    tabs: { play: "Play", ladder: "Opponents", stats: "You" },
    friends: "Friends",
    settings: "Rules and settings",
    lastKey: "Key to its last move:",
    invite: "Tap a sign to play.",
    format: "Match",
    formats: { open: "Open play", bestOf: (rounds: number) => `Best of ${rounds}` },
    prove: "Show the seal of the computer's move",
    keys: "On a keyboard, press a sign's number or first letter.",
    toTell: (rounds: number) => `${english.plural(rounds, "round")} to your tell`,
    finish: "Finish, and see your tell",
    again: "Play again",
    next: (opponent: string) => `Next: ${opponent}`,

    ladder: "The ladder",
    ladderKey: "Lead an opponent by more than luck, and it gets its mark.",
    others: "Off the ladder",
    beaten: "Beaten",
    unplayed: "Not played yet",
    record: (wins: number, losses: number, lead: string) => `${wins}–${losses}, ${lead}`,
    hints: {
      cycler: "Watch the order of its signs.",
      copier: "Compare its sign with your last one.",
      "beat-last": "It expects you to repeat yourself.",
      "win-stay": "Did it win the last round? That gives it away.",
      frequency: "It has noticed your favourite. Use that.",
      markov: "It learns what follows each of your signs. Teach it, then break the pattern.",
      proportional: "The more often you play a sign, the more often it answers it.",
      matcher: "It expects history to repeat itself.",
      bandit: "It sticks with whatever has been beating you.",
      "second-guesser": "It knows that you know that it knows.",
      mixer: "It weighs many clues at once.",
      reader: "It finds your habits, and tells you. Do what it doesn't expect.",
      random: "It has no pattern at all.",
      optimal: "It plays the best mix for the rules. Only luck beats it.",
      champion: "Built to beat other bots. A draw is an achievement.",
    } satisfies Record<BotName, string>,

    noRounds: "No rounds yet. Play some, and your habits will show here.",
    loading: "Reading your rounds…",
    yourRounds: "Your rounds",
    kept: "They stay in this browser, and are sent nowhere.",
    download: "Download",
    load: "Load a file",
    erase: "Delete",
    confirmErase: (rounds: number) => `Delete ${english.plural(rounds, "saved round")} for good?`,
    loaded: (added: number, known: number) =>
      `${english.plural(added, "round")} added${known ? `; ${known} already here` : ""}.`,
    skipped: (damaged: number, newer: number) =>
      `Skipped: ${english.and([damaged && english.plural(damaged, "damaged line"), newer && `${newer} from a newer version`].filter((part) => part !== 0).map(String))}.`,
    notRounds: "That file holds no saved rounds. It should be a rounds.jsonl, in UTF-8.",
    tooLarge: (megabytes: number) => `That file is larger than ${megabytes} MB.`,
    notSaving: "This browser can't save your rounds: its storage is blocked or full. You can play on.",
    dismiss: "OK",
  },
};

const fr: SoloText = {
  ...statsText.fr,
  frame: frameText.fr,

  solo: {
    tabs: { play: "Jouer", ladder: "Rivaux", stats: "Vous" },
    friends: "Amis",
    settings: "Règles et réglages",
    lastKey: "Clé de son dernier coup :",
    invite: "Touchez un signe pour jouer.",
    format: "Partie",
    formats: { open: "Libre", bestOf: (rounds) => `Au meilleur de ${rounds}` },
    prove: "Afficher le sceau du coup de l'ordinateur",
    keys: "Au clavier, tapez le numéro ou l'initiale d'un signe.",
    toTell: (rounds) => `Votre tic dans ${french.plural(rounds, "manche")}`,
    finish: "Finir, et voir votre tic",
    again: "Rejouer",
    next: (opponent) => `Au suivant : ${opponent}`,

    ladder: "L'échelle",
    ladderKey: "Menez au-delà du hasard contre un adversaire, et il reçoit sa marque.",
    others: "Hors échelle",
    beaten: "Battu",
    unplayed: "Pas encore affronté",
    record: (wins, losses, lead) => `${wins}–${losses}, ${lead}`,
    hints: {
      cycler: "Observez l'ordre de ses signes.",
      copier: "Comparez son signe à votre dernier.",
      "beat-last": "Il s'attend à ce que vous vous répétiez.",
      "win-stay": "A-t-il gagné la dernière manche ? Cela le trahit.",
      frequency: "Il a repéré votre signe préféré. Servez-vous-en.",
      markov: "Il apprend ce qui suit chacun de vos signes. Donnez-lui un motif, puis brisez-le.",
      proportional: "Plus vous jouez un signe, plus il y répond.",
      matcher: "Il s'attend à ce que l'histoire se répète.",
      bandit: "Il s'en tient à ce qui vous a battu.",
      "second-guesser": "Il sait que vous savez qu'il sait.",
      mixer: "Il pèse de nombreux indices à la fois.",
      reader: "Il repère vos habitudes, et vous le dit. Faites ce qu'il n'attend pas.",
      random: "Il ne suit aucun motif.",
      optimal: "Il joue la stratégie optimale. Seule la chance le bat.",
      champion: "Conçu pour battre les autres bots. Un nul est un exploit.",
    },

    noRounds: "Aucune manche pour l'instant. Jouez un peu, et vos habitudes paraîtront ici.",
    loading: "Lecture de vos manches…",
    yourRounds: "Vos manches",
    kept: "Elles restent dans ce navigateur, et ne sont envoyées nulle part.",
    download: "Télécharger",
    load: "Charger un fichier",
    erase: "Effacer",
    confirmErase: (rounds) =>
      `Effacer définitivement ${french.plural(rounds, "manche enregistrée", "manches enregistrées")} ?`,
    loaded: (added, known) =>
      `${french.plural(added, "manche ajoutée", "manches ajoutées")}${known ? ` ; ${known} déjà là` : ""}.`,
    skipped: (damaged, newer) =>
      `Ignoré : ${french.and([damaged && french.plural(damaged, "ligne abîmée", "lignes abîmées"), newer && `${newer} d'une version plus récente`].filter((part) => part !== 0).map(String))}.`,
    notRounds: "Ce fichier ne contient aucune manche. Il faut un rounds.jsonl, en UTF-8.",
    tooLarge: (megabytes) => `Ce fichier dépasse ${megabytes} Mo.`,
    notSaving:
      "Ce navigateur ne peut pas enregistrer vos manches : son stockage est bloqué ou plein. Vous pouvez continuer.",
    dismiss: "OK",
  },
};

export type SoloText = typeof en;
export const soloText: Record<Language, SoloText> = { en, fr };
