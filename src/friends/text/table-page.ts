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
    yourTable: "Go back to your table",
    newTable: "Open a new table",
    askForLink: "To play again, ask for a new link.",

    invites: (opener: string) => `${opener} opened this table.`,
    inPlay: "A game is on. You can watch it, and play the next.",
    full: "The game is full. You can watch, and play if a seat comes free.",
    join: "Join the table",
    watch: "Join and watch",
    comeBack: "Go back to the table",
    connecting: "Connecting…",
    tapToStayOn: "Tap anywhere to keep the screen on.",

    invite: "Others scan this code, or open the link",
    code: "QR code of the link",
    link: "The table's link",
    shareLink: "Share the link",
    copyLink: "Copy the link",
    people: "At the table",
    opener: "opener",
    start: (count: number) => (count < 2 ? "Start" : `Start with ${count}`),
    play: "Play",
    onlyWatch: "Only watch",
    remove: (name: string) => `Remove ${name}`,
    confirmRemove: (name: string) => `Remove ${name} from the table?`,
    leave: "Leave the table",
    confirmLeave: "Leave the table? You won't see any more results.",
    resign: "Stop playing",
    confirmResign: "Stop playing? Your signs will be picked at random, and you will see the result here.",

    details: "Players and rules",
    round: (round: number) => `Round ${round}`,
    ifLate: "If time runs out, a sign is picked at random.",
    earlier: (names: readonly string[]) => `Earlier, signs were picked at random for ${english.and(names)}.`,
    picked: "Your pick is in. It stands even if your phone locks.",
    hasPicked: (name: string) => `${name} has picked.`,
    duelWon: "You win the duel!",
    duelLost: "You lose the duel.",
    roundResults: { 1: "Your round!", 0: "A tie", [-1]: "Not this time" },
    stage: (stage: number, last: number, pick: "winner" | "loser") =>
      (pick === "winner" ? ["Final", "Semi-finals", "Quarter-finals"] : ["Last duel"])[last - stage] ??
      `Stage ${stage}`,
    rematch: "Rematch",
    takeBack: "Not yet",
    playNext: "Play the next one",
    copyResult: "Copy the result",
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
    yourTable: "Revenir à votre table",
    newTable: "Ouvrir une nouvelle table",
    askForLink: "Pour rejouer, demandez un nouveau lien.",

    invites: (opener) => `${opener} a ouvert cette table.`,
    inPlay: "Une partie est en cours. Vous pouvez la regarder, et jouer la prochaine.",
    full: "La partie est complète. Vous pouvez regarder, et jouer si une place se libère.",
    join: "Prendre place",
    watch: "Entrer et regarder",
    comeBack: "Revenir à la table",
    connecting: "Connexion…",
    tapToStayOn: "Touchez l'écran pour qu'il reste allumé.",

    invite: "Les autres scannent ce code, ou ouvrent le lien",
    code: "Code QR du lien",
    link: "Le lien de la table",
    shareLink: "Partager le lien",
    copyLink: "Copier le lien",
    people: "À table",
    opener: "organise",
    start: (count) => (count < 2 ? "Commencer" : `Commencer à ${count}`),
    play: "Jouer",
    onlyWatch: "Seulement regarder",
    remove: (name) => `Retirer ${name}`,
    confirmRemove: (name) => `Retirer ${name} de la table ?`,
    leave: "Quitter la table",
    confirmLeave: "Quitter la table ? Vous ne verrez plus les résultats.",
    resign: "Ne plus jouer",
    confirmResign: "Ne plus jouer ? Vos signes seront tirés au sort, et vous verrez le résultat ici.",

    details: "Joueurs et règles",
    round: (round) => `Manche ${round}`,
    ifLate: "Passé le délai, un signe est tiré au sort.",
    earlier: (names) => `Plus tôt, des signes ont été tirés au sort pour ${french.and(names)}.`,
    picked: "C'est choisi, même si votre téléphone se verrouille.",
    hasPicked: (name) => `${name} a choisi.`,
    duelWon: "Vous gagnez le duel !",
    duelLost: "Vous perdez le duel.",
    roundResults: { 1: "Pour vous !", 0: "Égalité", [-1]: "Pas cette fois" },
    stage: (stage, last, pick) =>
      (pick === "winner" ? ["Finale", "Demi-finales", "Quarts de finale"] : ["Dernier duel"])[last - stage] ??
      `Tour ${stage}`,
    rematch: "Revanche",
    takeBack: "Pas encore",
    playNext: "Jouer la prochaine",
    copyResult: "Copier le résultat",
  },
};

export type TablePageText = typeof en;
export const tablePageText: Record<Language, TablePageText> = { en, fr };
