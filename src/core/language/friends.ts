// What the commands for playing other people say.
import { commandText } from "./command-line.ts";
import type { Language } from "./languages.ts";

const en = {
  ...commandText.en,

  host: {
    someQuestion: (most: number) => `a question of at most ${most} characters`,
    someUrl: "an http or https address",
    invite: "Others scan the code, open the link in a browser, or run: rps join LINK",
    onNetwork: (place: string) => `Listening on the local network (${place}). Anyone with the link can take a seat.`,
    onThisMachine: (place: string) => `Listening on this machine only (${place}).`,
    portInUse: (port: number) => `Port ${port} is in use. Choose another with --port, or leave --port out.`,
    cantListen: (place: string, cause: string) => `Can't listen on ${place} (${cause}). Check --listen and --port.`,
  },

  join: {
    notALink: (given: string) => `"${given}" isn't a whole link. One ends with a secret of 32 letters and digits.`,
  },

  seal: {
    post: "POST this seal now. It doesn't give your move away:",
    keep: "KEEP this key secret until the other player has posted their move:",
    check: "Then post the key. Either of you can check it and see who won:",
    theirMove: "THEIR_MOVE",
  },

  open: {
    notASeal: (given: string) => `"${given}" isn't a seal. One has 64 letters and digits.`,
    doesNotFit: "The key doesn't fit the seal. It was miscopied, or the move was changed.",
    notASign: (sign: string, rules: string) =>
      `The key fits the seal, but "${sign}" isn't a sign of the ${rules} rules. Add the --rules that you agreed on.`,
    fits: (sign: string) => `The key fits the seal. The sealed move is ${sign}.`,
    win: (why: string) => `The player who sealed wins: ${why}.`,
    lose: (why: string) => `The player who moved in the open wins: ${why}.`,
    tie: "It's a tie. Seal a new move to play again.",
  },
};

const fr: FriendsText = {
  ...commandText.fr,

  host: {
    someQuestion: (most) => `une question de ${most} caractères au plus`,
    someUrl: "une adresse http ou https",
    invite: "Les autres scannent le code, ouvrent le lien ou lancent : rps join LIEN",
    onNetwork: (place) => `À l'écoute sur le réseau local (${place}). Quiconque a le lien peut prendre place.`,
    onThisMachine: (place) => `À l'écoute sur cette machine seulement (${place}).`,
    portInUse: (port) => `Le port ${port} est déjà utilisé. Choisissez-en un autre avec --port, ou omettez --port.`,
    cantListen: (place, cause) => `Impossible d'écouter sur ${place} (${cause}). Vérifiez --listen et --port.`,
  },

  join: {
    notALink: (given) =>
      `« ${given} » n'est pas un lien complet : il doit finir par un secret de 32 lettres et chiffres.`,
  },

  seal: {
    post: "PUBLIEZ ce sceau maintenant. Il ne trahit pas votre coup :",
    keep: "GARDEZ cette clé secrète jusqu'à ce que l'autre ait publié son coup :",
    check: "Publiez ensuite la clé. Chacun peut la vérifier et voir qui a gagné :",
    theirMove: "SON_COUP",
  },

  open: {
    notASeal: (given) => `« ${given} » n'est pas un sceau : il faut 64 lettres et chiffres.`,
    doesNotFit: "La clé ne correspond pas au sceau. Elle est mal copiée, ou le coup a été changé.",
    notASign: (sign, rules) =>
      `La clé correspond au sceau, mais « ${sign} » n'est pas un signe des règles ${rules}. Ajoutez le --rules convenu.`,
    fits: (sign) => `La clé correspond au sceau. Le coup scellé était ${sign}.`,
    win: (why) => `Le coup scellé gagne : ${why}.`,
    lose: (why) => `Le coup publié en clair gagne : ${why}.`,
    tie: "Égalité. Scellez un nouveau coup pour rejouer.",
  },
};

export type FriendsText = typeof en;
export const friendsText: Record<Language, FriendsText> = { en, fr };
