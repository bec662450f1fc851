// What a table says, in the terminal and on the page.

import { english } from "./en.ts";
import { french } from "./fr.ts";
import { gameText } from "./game.ts";
import type { Language } from "./languages.ts";

const en = {
  ...gameText.en,

  table: {
    someName: (most: number) => `a name of 1 to ${most} characters`,
    terms: (players: number, goal: string, pick: "winner" | "loser", timeout: number) =>
      `${players > 2 ? `A knockout of ${players}` : "One duel"}, first to ${goal}${pick === "loser" ? ", to find a loser" : ""}; ${timeout} s a move.`,
    youAre: (name: string) => `You are ${name}.`,
    joined: (name: string, present: number, wanted: number) => `${name} is here (${present} of ${wanted}).`,
    left: (name: string) => `${name} has left.`,
    drawn: "Everyone is here, and the draw is made.",
    turn: (round: number, opponent: string) => `Round ${round} against ${opponent}`,
    sealed: (opponent: string) => `Your move is sealed. Waiting for ${opponent}…`,
    shown: (first: string, firstSign: string, second: string, secondSign: string) =>
      `${first}: ${firstSign}. ${second}: ${secondSign}.`,
    roundWon: (name: string, why: string) => `${name} takes the round: ${why}.`,
    tie: "A tie, so the round is replayed.",
    duelWon: (winner: string, loser: string) => `${winner} beats ${loser}.`,
    byLot: (name: string) => `Both forfeit, and the draw falls on ${name}.`,
    forfeits: {
      timeout: (name: string) => `${name} ran out of time, and forfeits.`,
      left: (name: string) => `${name} forfeits by leaving.`,
      "bad-key": (name: string) => `${name} gave a key that doesn't fit the seal, and forfeits.`,
      "copied-seal": (name: string) => `${name} copied a seal, and forfeits.`,
    },
    result: { winner: (name: string) => `${name} wins!`, loser: (name: string) => `${name} loses, and has to do it.` },
    nobody: "Nobody wins: those who were left forfeited.",
    fingerprint: (code: string) => `Fingerprint: ${code}`,
    compare: "Everyone should have the same fingerprint. If not, the host told you different stories.",
    reconnecting: "The connection to the host is lost. Trying again…",
    waitingFor: (names: readonly string[]) => `Waiting for ${english.and(names)}…`,
    watching: "Waiting for the other duels…",
    notNow: "No move is wanted just now, so that was ignored.",
    stillHosting: "You are still the host: stopping this would end the game for everyone.",
    holdingResult: (names: readonly string[]) =>
      `Keeping the result for ${english.and(names)}, who may reconnect. Ctrl-C stops.`,
    partings: {
      quit: "You have left, which forfeits anything that you still had to play.",
      "host-left": "The host has left, so the game can't be finished.",
      "host-lost":
        "The host has gone, or your own connection has failed, so the result is unknown. Whoever walked away forfeits.",
      unreachable: "The host can't be reached. The game may be over, or you may be on another network.",
      "unknown-link": "There is no game at this link. Ask the host for it again.",
      full: "This game is full.",
      "name-taken": "That name is taken. Choose another.",
      version: "The host runs another version of the protocol. Use the same rps, or open the link in a browser.",
      replaced: "Your seat has been opened somewhere else.",
      dropped: "The host dropped you for malformed or too many messages.",
      malformed: "Stopped: the host sent a malformed message.",
      "wrong-round": "Stopped: the host sent a message from another round.",
      "second-pick": "Stopped: the host sent a second pick for one round.",
      "early-key": "Stopped: the host sent a key before all the seals were in.",
      "bad-seat": "Stopped: the host sent a message from a seat that can't exist.",
      forged: "Stopped: the host sent a move in your name that isn't yours.",
      "stolen-seal": "Stopped: the host copied your seal as someone else's.",
      "changed-seal": "Stopped: the host changed a seal after you had revealed.",
    },
  },

  page: {
    title: "Rock, Paper, Scissors",
    languageName: "English",
    language: "Language",
    name: "Your name",
    join: "Take a seat",
    connecting: "Connecting…",
    waitingFor: (count: number) => `Waiting for ${english.plural(count, "more player")}…`,
    keepOpen: "Keep this page open: it must reveal your move, or you forfeit.",
    picked: (sign: string) => `You picked ${sign}.`,
    players: "Players",
    you: "you",
    status: { here: "here", choosing: "choosing…", picked: "has picked", out: "out", safe: "safe", left: "left" },
    bracket: "Bracket",
    stage: (stage: number, last: number) =>
      ["Final", "Semi-finals", "Quarter-finals"][last - stage] ?? `Stage ${stage}`,
    goesOn: "goes on",
  },
};

const fr: TableText = {
  ...gameText.fr,

  table: {
    someName: (most) => `un nom de 1 à ${most} caractères`,
    terms: (players, goal, pick, timeout) =>
      `${players > 2 ? `Tournoi à ${players}` : "Un duel"}, en ${goal}${pick === "loser" ? ", pour désigner qui perd" : ""}. ${timeout} s par coup.`,
    youAre: (name) => `Vous êtes ${name}.`,
    joined: (name, present, wanted) => `${name} est là (${present} sur ${wanted}).`,
    left: (name) => `${name} a quitté la partie.`,
    drawn: "Tout le monde est là, et le tirage est fait.",
    turn: (round, opponent) => `Manche ${round} contre ${opponent}`,
    sealed: (opponent) => `Votre coup est scellé. On attend ${opponent}…`,
    shown: (first, firstSign, second, secondSign) => `${first} : ${firstSign}. ${second} : ${secondSign}.`,
    roundWon: (name, why) => `${name} gagne la manche : ${why}.`,
    tie: "Égalité : la manche est rejouée.",
    duelWon: (winner, loser) => `${winner} bat ${loser}.`,
    byLot: (name) => `Double forfait : le tirage désigne ${name}.`,
    forfeits: {
      timeout: (name) => `${name} a dépassé le temps imparti et perd par forfait.`,
      left: (name) => `${name} perd par abandon.`,
      "bad-key": (name) => `${name} a donné une clé qui ne correspond pas au sceau et perd par forfait.`,
      "copied-seal": (name) => `${name} a copié un sceau et perd par forfait.`,
    },
    result: { winner: (name) => `${name} gagne !`, loser: (name) => `${name} perd, et doit s'y coller.` },
    nobody: "Personne ne gagne : les derniers en lice ont déclaré forfait.",
    fingerprint: (code) => `Empreinte : ${code}`,
    compare: "Tout le monde doit avoir la même empreinte. Sinon, l'hôte ne vous a pas raconté la même partie.",
    reconnecting: "La connexion à l'hôte est perdue. Nouvel essai…",
    waitingFor: (names) => `On attend ${french.and(names)}…`,
    watching: "On attend les autres duels…",
    notNow: "Aucun coup n'est attendu pour l'instant : cette ligne est ignorée.",
    stillHosting: "Vous restez l'hôte : si vous arrêtez, la partie s'arrête pour tout le monde.",
    holdingResult: (names) => `Le résultat attend le retour de ${french.and(names)}. Ctrl-C pour arrêter.`,
    partings: {
      quit: "Vous avez quitté la partie : ce qu'il vous restait à jouer est perdu par forfait.",
      "host-left": "L'hôte est parti : la partie ne peut pas se terminer.",
      "host-lost":
        "L'hôte est parti, ou votre propre connexion est coupée : le résultat est inconnu. Qui s'en va perd par forfait.",
      unreachable: "L'hôte est injoignable. La partie est peut-être finie, ou vous êtes sur un autre réseau.",
      "unknown-link": "Il n'y a pas de partie à ce lien. Redemandez-le à l'hôte.",
      full: "Cette partie est complète.",
      "name-taken": "Ce nom est déjà pris. Choisissez-en un autre.",
      version:
        "L'hôte utilise une autre version du protocole. Prenez le même rps, ou ouvrez le lien dans un navigateur.",
      replaced: "Votre place a été ouverte ailleurs.",
      dropped: "L'hôte a coupé la connexion : messages mal formés ou trop nombreux.",
      malformed: "Arrêt : l'hôte a envoyé un message mal formé.",
      "wrong-round": "Arrêt : l'hôte a envoyé un message d'une autre manche.",
      "second-pick": "Arrêt : l'hôte a envoyé un second coup pour une même manche.",
      "early-key": "Arrêt : l'hôte a envoyé une clé avant d'avoir tous les sceaux.",
      "bad-seat": "Arrêt : l'hôte a envoyé le message d'une place qui ne peut pas exister.",
      forged: "Arrêt : l'hôte a envoyé en votre nom un coup qui n'est pas le vôtre.",
      "stolen-seal": "Arrêt : l'hôte a copié votre sceau au nom de quelqu'un d'autre.",
      "changed-seal": "Arrêt : l'hôte a changé un sceau après la révélation de votre clé.",
    },
  },

  page: {
    title: "Pierre, Papier, Ciseaux",
    languageName: "Français",
    language: "Langue",
    name: "Votre nom",
    join: "Prendre place",
    connecting: "Connexion…",
    waitingFor: (count) => `On attend encore ${french.plural(count, "personne")}…`,
    keepOpen: "Gardez cette page ouverte : elle doit révéler votre coup, sinon vous perdez par forfait.",
    picked: (sign) => `Vous avez choisi ${sign}.`,
    players: "Joueurs",
    you: "vous",
    status: {
      here: "dans la partie",
      choosing: "réfléchit…",
      picked: "a choisi",
      out: "hors jeu",
      safe: "à l'abri",
      left: "a abandonné",
    },
    bracket: "Tableau",
    stage: (stage, last) => ["Finale", "Demi-finales", "Quarts de finale"][last - stage] ?? `Tour ${stage}`,
    goesOn: "continue",
  },
};

export type TableText = typeof en;
export const tableText: Record<Language, TableText> = { en, fr };
