// What only a table's page says.

import { french } from "./fr.ts";
import { frameText } from "./frame.ts";
import type { Language } from "./languages.ts";
import { tableText } from "./table.ts";

const en = {
  ...tableText.en,
  frame: frameText.en,

  page: {
    openTable: "Settle it with friends",
    openTableLead: "Open a table and share its link. Nobody moves second, and nobody needs an account.",
    question: "What does the game settle?",
    questionExample: "Who buys lunch?",
    pick: "Find",
    picks: { winner: "A winner", loser: "A loser" },
    players: "Most players",
    firstTo: "Wins a duel",
    plays: "I play too",
    alone: "Or play the computer",
    open: "Open the table",

    name: "Your name",
    needsName: (max: number) => `Give a name of 1 to ${max} characters.`,
    invites: (opener: string) => `${opener} opened this table.`,
    seatsFree: (count: number) => `There is room for ${count} more.`,
    noSeat: "The game has its players. You can watch, and play the next one.",
    join: "Take a seat",
    watch: "Watch",
    connecting: "Connecting…",
    reclaim: (name: string) => `I am ${name}: ask for my seat back`,
    otherName: "Use another name",
    playHere: "Play here",

    invite: "Others scan this code, or open the link",
    code: "QR code of the link",
    link: "The table's link",
    copyLink: "Copy the link",
    people: "At the table",
    opener: "opener",
    start: (count: number) => `Start with ${count}`,
    play: "Play",
    onlyWatch: "Only watch",
    remove: (name: string) => `Remove ${name}`,
    confirmRemove: (name: string) => `Remove ${name} from the table?`,
    allow: "Give the seat",
    ignore: "Ignore",
    leave: "Leave the table",
    confirmLeave: "Leave the table? You forfeit anything that you still have to play.",

    details: "Players and rules",
    round: (round: number) => `Round ${round}`,
    sealed: "Sealed. Keep this page open: it reveals your move.",
    hasPicked: (name: string) => `${name} has picked.`,
    duelWon: "You win the duel!",
    duelLost: "You lose the duel.",
    roundResults: { 1: "Your round!", 0: "A tie", [-1]: "Not this time" },
    back: "I'm back",
    stage: (stage: number, last: number, pick: "winner" | "loser") =>
      (pick === "winner" ? ["Final", "Semi-finals", "Quarter-finals"] : ["Last duel"])[last - stage] ??
      `Stage ${stage}`,
    toCome: "to come",
    forfeit: "forfeit",
    named: { winner: "wins", loser: "loses" },
    rematch: "Rematch",
    playNext: "Play the next one",
    copyResult: "Copy the result",
    fingerprint: "Fingerprint",
  },
};

const fr: TablePageText = {
  ...tableText.fr,
  frame: frameText.fr,

  page: {
    openTable: "Trancher entre amis",
    openTableLead: "Ouvrez une table et partagez son lien. Personne ne joue en second, et il n'y a pas de compte.",
    question: "Que faut-il trancher ?",
    questionExample: "Qui paie le déjeuner ?",
    pick: "Désigner",
    picks: { winner: "Qui gagne", loser: "Qui perd" },
    players: "Places",
    firstTo: "Victoires par duel",
    plays: "Je joue aussi",
    alone: "Ou jouer contre l'ordinateur",
    open: "Ouvrir la table",

    name: "Votre nom",
    needsName: (max) => `Donnez un nom de 1 à ${max} caractères.`,
    invites: (opener) => `${opener} a ouvert cette table.`,
    seatsFree: (count) => `Il reste ${french.plural(count, "place")}.`,
    noSeat: "Les places sont prises. Vous pouvez regarder, et jouer la prochaine.",
    join: "Prendre place",
    watch: "Regarder",
    connecting: "Connexion…",
    reclaim: (name) => `Je suis ${name} : redemander ma place`,
    otherName: "Prendre un autre nom",
    playHere: "Jouer ici",

    invite: "Les autres scannent ce code, ou ouvrent le lien",
    code: "Code QR du lien",
    link: "Le lien de la table",
    copyLink: "Copier le lien",
    people: "À table",
    opener: "organise",
    start: (count) => `Commencer à ${count}`,
    play: "Jouer",
    onlyWatch: "Seulement regarder",
    remove: (name) => `Retirer ${name}`,
    confirmRemove: (name) => `Retirer ${name} de la table ?`,
    allow: "Rendre la place",
    ignore: "Ignorer",
    leave: "Quitter la table",
    confirmLeave: "Quitter la table ? Ce qu'il vous reste à jouer sera perdu par forfait.",

    details: "Joueurs et règles",
    round: (round) => `Manche ${round}`,
    sealed: "Coup scellé. Gardez cette page ouverte : elle le révèle.",
    hasPicked: (name) => `${name} a choisi.`,
    duelWon: "Vous gagnez le duel !",
    duelLost: "Vous perdez le duel.",
    roundResults: { 1: "Pour vous !", 0: "Égalité", [-1]: "Pas cette fois" },
    back: "Je suis de retour",
    stage: (stage, last, pick) =>
      (pick === "winner" ? ["Finale", "Demi-finales", "Quarts de finale"] : ["Dernier duel"])[last - stage] ??
      `Tour ${stage}`,
    toCome: "à venir",
    forfeit: "forfait",
    named: { winner: "gagne", loser: "perd" },
    rematch: "Revanche",
    playNext: "Jouer la prochaine",
    copyResult: "Copier le résultat",
    fingerprint: "Empreinte",
  },
};

export type TablePageText = typeof en;
export const tablePageText: Record<Language, TablePageText> = { en, fr };
