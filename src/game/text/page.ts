// What the game's three tabs on the page say.

import type { BotName } from "../../bots/catalogue.ts";
import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { frameText } from "../../ui/text/page.ts";
import type { CharacterId } from "../ladder/ladder.ts";
import { ladderText } from "./ladder.ts";

/** Anyone who can be played on the page. */
export type OpponentId = BotName | CharacterId;

type OtherBot = Exclude<BotName, CharacterId>;

const en = {
  ...ladderText.en,
  frame: { ...frameText.en, title: "Outguess" },

  /** The opponents that aren't on the ladder. */
  otherBots: {
    random: { name: "Dice", hint: "No pattern at all." },
    optimal: { name: "Stonewall", hint: "Plays the best mix for the rules. Only luck beats it." },
    "win-stay": { name: "Stickler", hint: "Never drops a sign that has just won." },
    frequency: { name: "Tally", hint: "Counts your signs, and answers your favourite." },
    markov: { name: "Sequel", hint: "Remembers what you played after each sign." },
    reader: { name: ladderText.en.owl.name, hint: "Play the owl, who looks for your habits." },
    matcher: { name: "Déjà Vu", hint: "Expects history to repeat itself." },
    proportional: { name: "Odds", hint: "The more you play a sign, the more it gets answered." },
    bandit: { name: "Bandit", hint: "Sticks with whatever has been beating you." },
    mixer: { name: "Blender", hint: "Weighs many clues at once." },
    "second-guesser": { name: "Double Bluff", hint: "Knows that you know that it knows." },
    champion: { name: "Champion", hint: "Built to beat other bots. Staying level is a feat." },
  } as Record<OtherBot, { name: string; hint: string }>,

  solo: {
    tagline: "Rock, Paper, Scissors, against someone who reads you",
    resumed: "There you are! Let's carry on.",
    findTell: "Look for my tell",
    shareTell: "Share my tell",
    invite: "Tap a sign to play",
    toVerdict: (rounds: number) => `${english.plural(rounds, "round")} to the owl's verdict`,
    finish: "Finish, and see your card",
    playOn: "Ten more rounds",
    again: "Play again",
    toLadder: "Try the ladder",
    share: "Share",
    leaveGame: "Leave the game that you are playing?",
    leave: "Leave it",

    settings: "Rules and settings",
    format: "Match",
    formats: { open: "Open play", bestOf: (rounds: number) => `Best of ${rounds}` },
    ladderRules: "The ladder has its own rules. Changing these starts a free game.",
    keys: (numbers: number, letters: readonly string[]) =>
      `On a keyboard, press 1 to ${numbers}${letters.length > 0 ? `, or ${english.or(letters)}` : ""}.`,
    prove: "Prove that the computer doesn't cheat",
    proof: {
      how: "It seals its move before you play, and shows the key afterwards. You can check the two on any other site or computer.",
      fits: "✓ The key fits its seal.",
      doesNotFit: "✗ The key doesn't fit its seal.",
      check: "Check it yourself",
      seal: "Before the last round, you were shown this seal:",
      key: "This is its key, which starts with your opponent's move:",
      copyKey: "Copy the key",
      elsewhere:
        "Paste the key into any SHA-256 calculator. If you get the seal, the move was fixed before you played. In a terminal, run:",
      next: "Next seal:",
      afterBreak: "The page was closed, so the move is sealed afresh:",
    },

    ladderLead: "Each has a trick. Find it, and move up.",
    beaten: "Beaten",
    upNext: "Up next",
    freePlay: "Free play, against anyone",
    record: (wins: number, losses: number, lead: string) => `${wins}–${losses}, ${lead}`,

    results: { wins: "won", ties: "tied", losses: "lost" },
    noRounds: "No rounds yet. Play some, and your record will show here.",
    loading: "Reading your rounds…",
    detail: "Your signs, habits and trend",
    yourRounds: "Save or move your rounds",
    kept: "They stay in this browser, and are sent nowhere.",
    mayBeCleared:
      "This browser may clear your rounds: Safari does after a week without a visit. Adding the page to your home screen prevents that. On an iPhone it starts empty there, so download your rounds here, then load the file there.",
    bringRounds:
      "Played in Safari before? Your rounds are still there. Download them from the You tab in Safari, then load the file in the You tab here.",
    download: "Download",
    load: "Load a file",
    erase: "Delete",
    confirmErase: (rounds: number) =>
      `Delete ${english.plural(rounds, "saved round")}, and your place on the ladder, for good?`,
    notSaving: "This browser can't save your rounds: its storage is blocked or full. You can play on.",
    dismiss: "OK",
  },
};

const fr: GamePageText = {
  ...ladderText.fr,
  frame: { ...frameText.fr, title: "Outguess" },

  otherBots: {
    random: { name: "Hasard", hint: "Ne suit aucun motif." },
    optimal: { name: "Muraille", hint: "Joue la stratégie optimale. Seule la chance en vient à bout." },
    "win-stay": { name: "Tenace", hint: "Ne lâche jamais un signe qui vient de gagner." },
    frequency: { name: "Boulier", hint: "Compte vos signes, et contre votre préféré." },
    markov: { name: "Feuilleton", hint: "Retient ce que vous jouez après chaque signe." },
    reader: { name: ladderText.fr.owl.name, hint: "Affrontez le hibou, qui cherche vos habitudes." },
    matcher: { name: "Déjà-vu", hint: "S'attend à ce que l'histoire se répète." },
    proportional: { name: "Proba", hint: "Plus vous jouez un signe, plus il y répond." },
    bandit: { name: "Bandit", hint: "S'en tient à ce qui vous a battu." },
    mixer: { name: "Mixeur", hint: "Pèse de nombreux indices à la fois." },
    "second-guesser": { name: "Double Bluff", hint: "Sait que vous savez qu'il sait." },
    champion: { name: "Champion", hint: "Conçu pour battre les autres bots. Lui tenir tête est un exploit." },
  },

  solo: {
    tagline: "Pierre, papier, ciseaux, contre quelqu'un qui lit en vous",
    resumed: "Vous revoilà ! Reprenons.",
    findTell: "Chercher mon tic",
    shareTell: "Partager mon tic",
    invite: "Touchez un signe pour jouer",
    toVerdict: (rounds) => `Le verdict du hibou dans ${french.plural(rounds, "manche")}`,
    finish: "Finir, et voir votre carte",
    playOn: "Dix manches de plus",
    again: "Rejouer",
    toLadder: "Tenter l'échelle",
    share: "Partager",
    leaveGame: "Abandonner la partie en cours ?",
    leave: "Abandonner",

    settings: "Règles et réglages",
    format: "Partie",
    formats: { open: "Libre", bestOf: (rounds) => `Au meilleur de\u00a0${rounds}` },
    ladderRules: "L'échelle a ses propres règles. Changer celles-ci lance une partie libre.",
    keys: (numbers, letters) =>
      `Au clavier, tapez de 1 à ${numbers}${letters.length > 0 ? `, ou ${french.or(letters)}` : ""}.`,
    prove: "Prouver que l'ordinateur ne triche pas",
    proof: {
      how: "Il scelle son coup avant le vôtre, puis montre la clé. Vous pouvez les vérifier sur tout autre site ou ordinateur.",
      fits: "✓ La clé ouvre son sceau.",
      doesNotFit: "✗ La clé n'ouvre pas son sceau.",
      check: "Vérifier",
      seal: "Avant la dernière manche, vous avez vu ce sceau :",
      key: "Voici sa clé, qui commence par le coup de votre adversaire, en anglais :",
      copyKey: "Copier la clé",
      elsewhere:
        "Collez la clé dans un calculateur SHA-256. Si vous obtenez le sceau, le coup était fixé avant le vôtre. Dans un terminal :",
      next: "Prochain sceau :",
      afterBreak: "La page a été fermée, donc le coup est scellé à nouveau :",
    },

    ladderLead: "Chacun a son astuce. Trouvez-la, et montez.",
    beaten: "Battu",
    upNext: "À vous",
    freePlay: "Partie libre, contre qui vous voulez",
    record: (wins, losses, lead) => `${wins}–${losses}, ${lead}`,

    results: { wins: "gagnées", ties: "nulles", losses: "perdues" },
    noRounds: "Aucune manche pour l'instant. Jouez un peu, et votre bilan paraîtra ici.",
    loading: "Lecture de vos manches…",
    detail: "Vos signes, vos habitudes, la tendance",
    yourRounds: "Garder ou déplacer vos manches",
    kept: "Elles restent dans ce navigateur, et ne sont envoyées nulle part.",
    mayBeCleared:
      "Ce navigateur peut effacer vos manches : Safari le fait après une semaine sans visite. Pour l'éviter, ajoutez la page à l'écran d'accueil. Sur iPhone, elle y démarre à vide : téléchargez vos manches ici, puis chargez le fichier là-bas.",
    bringRounds:
      "Déjà joué dans Safari ? Vos manches y sont toujours. Téléchargez-les dans Safari, onglet Vous, puis chargez le fichier ici, même onglet.",
    download: "Télécharger",
    load: "Charger un fichier",
    erase: "Effacer",
    confirmErase: (rounds) =>
      `Effacer définitivement ${french.plural(rounds, "manche enregistrée", "manches enregistrées")}, et votre place sur l'échelle ?`,
    notSaving:
      "Ce navigateur ne peut pas enregistrer vos manches : son stockage est bloqué ou plein. Vous pouvez continuer.",
    dismiss: "OK",
  },
};

export type GamePageText = typeof en;
export const gamePageText: Record<Language, GamePageText> = { en, fr };

/** The name and hint of any opponent. */
export const characterOf = (say: GamePageText, id: OpponentId) => ({ ...say.characters, ...say.otherBots })[id];
