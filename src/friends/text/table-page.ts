// What only a table's page says.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { frameText } from "../../ui/text/page.ts";
import { formText } from "./forms.ts";
import { tableText } from "./table.ts";

const en = {
  ...tableText.en,
  frame: frameText.en,
  form: formText.en,

  page: {
    openTable: "Settle it with friends",
    openTableLead: "Open a table and share its link. Nobody moves second, and nobody needs an account.",
    firstTo: "Wins needed in a duel",
    byLink: "Not all online now? Duel by link",
    open: "Open the table",
    newTable: "Open a new table",
    askForLink: "To play again, ask for a new link.",

    invites: (opener: string) => `${opener} opened this table.`,
    inPlay: "A game is on. You can watch it, and play the next.",
    full: "The game is full. You can watch, and play if a seat comes free.",
    join: "Join the table",
    watch: "Join and watch",
    nameTaken: "Someone here has that name. Choose another or, if it is you, ask for your seat below.",
    returning: "Back on another phone?",
    comeBack: "Go back to the table",
    connecting: "Connecting…",
    reclaim: (name: string) => `I am ${name}: ask for my seat back`,
    otherName: "Use another name",
    playHere: "Play here",

    invite: "Others scan this code, or open the link",
    code: "QR code of the link",
    link: "The table's link",
    shareLink: "Share the link",
    copyLink: "Copy the link",
    people: "At the table",
    opener: "opener",
    start: (count: number) => (count < 2 ? "Start" : `Start with ${count}`),
    startWithout: (names: readonly string[]) =>
      `Start without ${names.length > 2 ? `the other ${names.length}` : english.and(names)}`,
    play: "Play",
    onlyWatch: "Only watch",
    remove: (name: string) => `Remove ${name}`,
    confirmRemove: (name: string) => `Remove ${name} from the table?`,
    allow: "Give the seat",
    refuse: "Refuse",
    leave: "Leave the table",
    confirmLeave: "Leave the table? You forfeit anything that you still have to play.",

    details: "Players and rules",
    round: (round: number) => `Round ${round}`,
    sealed: "Picked. Keep this page open, so that it can show your move.",
    hasPicked: (name: string) => `${name} has picked.`,
    duelWon: "You win the duel!",
    duelLost: "You lose the duel.",
    roundResults: { 1: "Your round!", 0: "A tie", [-1]: "Not this time" },
    back: "I'm back",
    stage: (stage: number, last: number, pick: "winner" | "loser") =>
      (pick === "winner" ? ["Final", "Semi-finals", "Quarter-finals"] : ["Last duel"])[last - stage] ??
      `Stage ${stage}`,
    toCome: "to come",
    unplayed: "not played",
    byLot: "drawn by lot",
    forfeit: "forfeit",
    named: { winner: "wins", loser: "loses" },
    rematch: "Rematch",
    takeBack: "Not yet",
    playNext: "Play the next one",
    copyResult: "Copy the result",
    fingerprint: "Fingerprint",
  },
};

const fr: TablePageText = {
  ...tableText.fr,
  frame: frameText.fr,
  form: formText.fr,

  page: {
    openTable: "Trancher entre amis",
    openTableLead: "Ouvrez une table et partagez son lien. Personne ne joue en second, et il n'y a pas de compte.",
    firstTo: "Victoires pour gagner un duel",
    byLink: "Pas tous en ligne ? Un duel par lien",
    open: "Ouvrir la table",
    newTable: "Ouvrir une nouvelle table",
    askForLink: "Pour rejouer, demandez un nouveau lien.",

    invites: (opener) => `${opener} a ouvert cette table.`,
    inPlay: "Une partie est en cours. Vous pouvez la regarder, et jouer la prochaine.",
    full: "La partie est complète. Vous pouvez regarder, et jouer si une place se libère.",
    join: "Prendre place",
    watch: "Entrer et regarder",
    nameTaken:
      "Quelqu'un porte déjà ce nom. Choisissez-en un autre ou, si c'est vous, redemandez votre place ci-dessous.",
    returning: "De retour sur un autre téléphone ?",
    comeBack: "Revenir à la table",
    connecting: "Connexion…",
    reclaim: (name) => `Je suis ${name} : redemander ma place`,
    otherName: "Prendre un autre nom",
    playHere: "Jouer ici",

    invite: "Les autres scannent ce code, ou ouvrent le lien",
    code: "Code QR du lien",
    link: "Le lien de la table",
    shareLink: "Partager le lien",
    copyLink: "Copier le lien",
    people: "À table",
    opener: "organise",
    start: (count) => (count < 2 ? "Commencer" : `Commencer à ${count}`),
    startWithout: (names) => `Commencer sans ${names.length > 2 ? `les ${names.length} autres` : french.and(names)}`,
    play: "Jouer",
    onlyWatch: "Seulement regarder",
    remove: (name) => `Retirer ${name}`,
    confirmRemove: (name) => `Retirer ${name} de la table ?`,
    allow: "Rendre la place",
    refuse: "Refuser",
    leave: "Quitter la table",
    confirmLeave: "Quitter la table ? Ce qu'il vous reste à jouer sera perdu par forfait.",

    details: "Joueurs et règles",
    round: (round) => `Manche ${round}`,
    sealed: "C'est choisi. Gardez cette page ouverte : elle révèle votre coup.",
    hasPicked: (name) => `${name} a choisi.`,
    duelWon: "Vous gagnez le duel !",
    duelLost: "Vous perdez le duel.",
    roundResults: { 1: "Pour vous !", 0: "Égalité", [-1]: "Pas cette fois" },
    back: "Je suis de retour",
    stage: (stage, last, pick) =>
      (pick === "winner" ? ["Finale", "Demi-finales", "Quarts de finale"] : ["Dernier duel"])[last - stage] ??
      `Tour ${stage}`,
    toCome: "à venir",
    unplayed: "non joué",
    byLot: "par tirage",
    forfeit: "forfait",
    named: { winner: "gagne", loser: "perd" },
    rematch: "Revanche",
    takeBack: "Pas encore",
    playNext: "Jouer la prochaine",
    copyResult: "Copier le résultat",
    fingerprint: "Empreinte",
  },
};

export type TablePageText = typeof en;
export const tablePageText: Record<Language, TablePageText> = { en, fr };
