// The ladder's characters: their names, hints and remarks.

import type { Language } from "../../engine/language/languages.ts";
import type { CharacterId } from "../ladder/ladder.ts";
import type { Cue } from "../solo.ts";

interface Character {
  readonly name: string;
  /** The name, with the kind of animal. */
  readonly fullName: string;
  readonly hint: string;
  /** Given after a failed try. */
  readonly strongHint: string;
  /** Given once the rung is cleared. */
  readonly trick: string;
  /** What it says before the first round, and when it wins one. */
  readonly greeting: string;
  readonly taunt: string;
  /** What it says when it loses a round, from early in the try to late. */
  readonly worries: readonly string[];
  /** The heading for its cues in a table of rounds, if it gives any. */
  readonly cueHeading?: string;
}

interface CharacterText {
  readonly characters: Record<CharacterId, Character>;
  /** Each cue as a sentence, and as one word for a table of rounds. */
  readonly cues: Record<Cue, readonly [sentence: string, word: string]>;
}

const en: CharacterText = {
  characters: {
    cycler: {
      name: "Wheelie",
      fullName: "Wheelie the hamster",
      hint: "Watch the order of Wheelie's signs.",
      strongHint: "Wheelie goes round and round. After rock comes paper, and after paper…",
      trick: "Wheelie plays rock, paper, scissors, in that order, for ever. Play what beats the next one.",
      greeting: "Can't stop! Let's go!",
      taunt: "Wheee!",
      worries: ["Oops!", "Faster, faster!", "Am I going in circles?"],
    },
    copier: {
      name: "Polly",
      fullName: "Polly the parrot",
      hint: "Where has Polly seen that sign before?",
      strongHint: "Polly's next sign is one that you have just played. So what would beat it?",
      trick: "Polly copies your last sign. Play what beats your own last sign, and you win every time.",
      greeting: "Hello! Hello!",
      taunt: "Who's a clever bird?",
      worries: ["Squawk!", "Not fair! Not fair!", "Polly wants to go home."],
    },
    "beat-last": {
      name: "Grudge",
      fullName: "Grudge the bull",
      hint: "Grudge is always fighting the last round.",
      strongHint: "Play rock, and Grudge comes back with paper. Be ready for it.",
      trick: "Grudge plays what beats your last sign. After your rock comes paper, so meet it with scissors.",
      greeting: "You'll pay for that. Whatever it is.",
      taunt: "Serves you right.",
      worries: ["I'll remember that.", "Stand still, will you?", "Now I'm seeing red!"],
    },
    lucky: {
      name: "Lucky",
      fullName: "Lucky the cat",
      hint: "Lucky would be hopeless at poker.",
      strongHint: "Look at Lucky's face before you play. Which sign is round? Which is flat?",
      trick: "Lucky's face gives it away: round cheeks for rock, flat ears for paper, and sharp fangs for scissors.",
      greeting: "I never give anything away.",
      taunt: "Purrfect.",
      worries: ["Beginner's luck.", "Stop staring at me.", "Is it something on my face?"],
      cueHeading: "Face",
    },
    nutmeg: {
      name: "Nutmeg",
      fullName: "Nutmeg the squirrel",
      hint: "Nutmeg is practising a dance.",
      strongHint: "Nutmeg's signs repeat, but it's a new dance each try. Count the steps: there are more than four.",
      trick: "Nutmeg repeats the same five signs. Look five rounds back, and play what beats that.",
      greeting: "Try to keep up!",
      taunt: "Cha-cha-cha!",
      worries: ["Mind my toes!", "Who taught you my steps?", "Oh, nuts."],
    },
    memo: {
      name: "Memo",
      fullName: "Memo the elephant",
      hint: "Memo never forgets a trick, and has three moods.",
      strongHint: "Each mood does something with your last sign. When playful, Memo is just like Polly.",
      trick:
        "A playful Memo copies your last sign, like Polly. A cross one plays what beats it, like Grudge. A dizzy one plays what loses to it.",
      greeting: "I never forget a move.",
      taunt: "Forgotten already?",
      worries: ["Hmph!", "You remembered that one?", "My memory must be going."],
      cueHeading: "Mood",
    },
    sly: {
      name: "Sly",
      fullName: "Sly the fox",
      hint: "Sly doesn't always lie. What did you just play?",
      strongHint: "If Sly names your last sign, believe it. If not, which sign is neither Sly's nor yours?",
      trick:
        "If Sly names the sign that you just played, it's the truth. Otherwise Sly plays the third sign: not that one, and not yours.",
      greeting: "I'll even tell you my moves.",
      taunt: "Would I lie to you?",
      worries: ["I let you have that one.", "Don't you trust me?", "Outfoxed? Me?"],
      cueHeading: "Promise",
    },
  },
  cues: {
    cheeks: ["Lucky's cheeks puff out.", "cheeks"],
    ears: ["Lucky's ears go flat.", "ears"],
    fangs: ["Lucky's fangs show.", "fangs"],
    playful: ["Memo is playful.", "playful"],
    cross: ["Memo is cross.", "cross"],
    dizzy: ["Memo is dizzy.", "dizzy"],
    rock: ["Sly promises rock.", "rock"],
    paper: ["Sly promises paper.", "paper"],
    scissors: ["Sly promises scissors.", "scissors"],
  },
};

const fr: CharacterText = {
  characters: {
    cycler: {
      name: "Toupie",
      fullName: "Toupie le hamster",
      hint: "Observez l'ordre des signes de Toupie.",
      strongHint: "Toupie tourne en rond. Après la pierre vient le papier, et après le papier…",
      trick: "Toupie joue pierre, papier, ciseaux, dans cet ordre, sans fin. Jouez ce qui bat le suivant.",
      greeting: "Pas le temps ! On y va !",
      taunt: "Youpi !",
      worries: ["Oups !", "Plus vite, plus vite !", "Je tourne en rond, non ?"],
    },
    copier: {
      name: "Coco",
      fullName: "Coco le perroquet",
      hint: "Où Coco a-t-il déjà vu ce signe ?",
      strongHint: "Le prochain signe de Coco, vous venez de le jouer. Qu'est-ce qui le battrait ?",
      trick:
        "Coco copie votre dernier signe. Jouez ce qui bat votre propre dernier signe, et vous gagnez à tous les coups.",
      greeting: "Bonjour ! Bonjour !",
      taunt: "Il est malin, Coco !",
      worries: ["Couac !", "Pas juste ! Pas juste !", "Coco veut rentrer."],
    },
    "beat-last": {
      name: "Rancune",
      fullName: "Rancune le taureau",
      hint: "Rancune a toujours une manche de retard.",
      strongHint: "Jouez la pierre, et Rancune revient avec le papier. Préparez vos ciseaux.",
      trick: "Rancune joue ce qui bat votre dernier signe. Après votre pierre vient le papier : sortez les ciseaux.",
      greeting: "Vous allez me le payer.",
      taunt: "Bien fait.",
      worries: ["Je m'en souviendrai.", "Arrêtez de bouger !", "Là, je vois rouge !"],
    },
    lucky: {
      name: "Veinard",
      fullName: "Veinard le chat",
      hint: "Veinard serait nul au poker.",
      strongHint: "Regardez sa tête avant de jouer. Quel signe est rond ? Lequel est plat ?",
      trick:
        "Sa tête le trahit : joues rondes pour la pierre, oreilles à plat pour le papier, crocs pointus pour les ciseaux.",
      greeting: "Je ne laisse rien paraître.",
      taunt: "Chat alors !",
      worries: ["La chance du débutant.", "Cessez de me fixer.", "J'ai un truc sur le nez ?"],
      cueHeading: "Tête",
    },
    nutmeg: {
      name: "Noisette",
      fullName: "Noisette l'écureuil",
      hint: "Noisette répète une danse.",
      strongHint: "Ses signes reviennent, mais la danse change à chaque essai. Comptez les pas : plus de quatre.",
      trick: "Noisette répète les cinq mêmes signes. Regardez cinq manches en arrière, et jouez ce qui bat ce signe.",
      greeting: "Suivez le rythme !",
      taunt: "Cha-cha-cha !",
      worries: ["Aïe, mes pieds !", "Qui vous a appris mes pas ?", "Quelle danse à la noix."],
    },
    memo: {
      name: "Mémo",
      fullName: "Mémo l'éléphant",
      hint: "Mémo n'oublie aucune astuce, et a trois humeurs.",
      strongHint: "Chaque humeur répond à votre dernier signe. Taquin, Mémo fait comme Coco.",
      trick:
        "Taquin, Mémo copie votre dernier signe, comme Coco. Fâché, il joue ce qui le bat, comme Rancune. Étourdi, il joue ce qui perd contre lui.",
      greeting: "Je n'oublie jamais un coup.",
      taunt: "Déjà oublié ?",
      worries: ["Grrr !", "Vous vous en souveniez ?", "Ma mémoire flanche."],
      cueHeading: "Humeur",
    },
    sly: {
      name: "Filou",
      fullName: "Filou le renard",
      hint: "Filou ne ment pas toujours. Que venez-vous de jouer ?",
      strongHint: "S'il annonce votre dernier signe, croyez-le. Sinon, quel est le troisième ?",
      trick:
        "Si Filou annonce le signe que vous venez de jouer, il dit vrai. Sinon, il joue le troisième : ni celui-là, ni le vôtre.",
      greeting: "Je vous dirai même mes coups.",
      taunt: "Moi, vous mentir ?",
      worries: ["Celle-là, c'est cadeau.", "Vous doutez de moi ?", "Plus rusé que moi ?"],
      cueHeading: "Promis",
    },
  },
  cues: {
    cheeks: ["Veinard gonfle les joues.", "joues"],
    ears: ["Veinard couche les oreilles.", "oreilles"],
    fangs: ["Veinard montre les crocs.", "crocs"],
    playful: ["Mémo est taquin.", "taquin"],
    cross: ["Mémo est fâché.", "fâché"],
    dizzy: ["Mémo est étourdi.", "étourdi"],
    rock: ["Filou promet la pierre.", "pierre"],
    paper: ["Filou promet le papier.", "papier"],
    scissors: ["Filou promet les ciseaux.", "ciseaux"],
  },
};

export const characterText: Record<Language, CharacterText> = { en, fr };
