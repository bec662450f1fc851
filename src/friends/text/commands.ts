// What the commands for playing other people say.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { tableText } from "./table.ts";

/** What may be typed at a table besides a move. Each word is understood whatever the language. */
export const commandWords = {
  start: ["start", "commencer", "démarrer"],
  again: ["again", "rematch", "revanche", "rejouer"],
  watch: ["watch", "regarder"],
  remove: ["remove", "retirer"],
};

const en = {
  ...tableText.en,

  host: {
    someQuestion: (max: number) => `a question of at most ${max} characters`,
    someUrl: "an http or https address",
    invite: "Anyone with the link can join: by its QR code, in a browser, or with rps join LINK",
    onNetwork: (place: string) => `Listening on the local network (${place}).`,
    onThisMachine: (place: string) => `Listening on this machine only (${place}).`,
    otherAddresses: (addresses: readonly string[]) =>
      `If phones can't reach it, try ${english.or(addresses)} in the link.`,
    inContainer: (isWsl: boolean) =>
      `This is ${isWsl ? "WSL" : "a container"}, so that address may not be the network's. Forward a --port to it, and give the outer address with --url.`,
    holdingResult: (names: readonly string[]) =>
      `Keeping the result for ${english.and(names)}, who may reconnect. Ctrl-C stops.`,
    portInUse: (port: number) => `Port ${port} is in use. Choose another with --port, or any free one with --port 0.`,
    cantListen: (place: string, cause: string) => `Can't listen on ${place} (${cause}). Check --listen and --port.`,
  },

  serve: {
    portTaken: (usual: number, used: number) =>
      `Port ${usual} is in use, so this is on ${used}. Browsers keep their saved rounds by port, and won't see those of ${usual} here.`,
    badPort: (given: string) => `PORT must be a whole number from 0 to 65535, not "${given}".`,
    invite: "Anyone who reaches this address can play, or open a table. Ctrl-C stops.",
    exported: (page: string) => `The game is in ${page}. Open that, or put its folder on any static host.`,
    inTheWay: (files: readonly string[]) =>
      `Nothing was written, since it would replace ${english.and(files)}, which rps didn't write. Choose another folder.`,
    cantExport: (folder: string, cause: string) => `${folder} can't be used as a folder (${cause}).`,
  },

  console: {
    howToStart: 'Type "start" to play now.',
    howToRematch: "Rematch? (y/n)",
    howToPlayNext: "Play the next one? (y/n)",
    howToClose: "q closes the table for everyone.",
    stillOpen: "The table stays open for the others, until you type q.",
    guestHelp: 'Between games, "watch" sits out, and "again" asks to play.',
    openerHelp: 'You can also type "start" or "remove NAME".',
    losersGoOn: "The name after each duel is its loser.",
    notNow: "That isn't wanted just now, so it was ignored.",
    needsTwo: "A game needs two players.",
    openerOnly: "Only whoever opened the table can do that.",
    nobodyCalled: (name: string) => `Nobody here is called "${name}".`,
    cantRemove:
      "You can't remove yourself or a player during their game, and only the opener, or whoever stands in, can remove someone who is here.",
    stillHosting: "This program still runs the table. If you stop it, the game is finished with random picks.",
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
  ...tableText.fr,

  host: {
    someQuestion: (max) => `une question de ${max} caractères au plus`,
    someUrl: "une adresse http ou https",
    invite: "Quiconque a le lien peut venir : par le code, un navigateur ou rps join LIEN",
    onNetwork: (place) => `À l'écoute sur le réseau local (${place}).`,
    onThisMachine: (place) => `À l'écoute sur cette machine seulement (${place}).`,
    otherAddresses: (addresses) => `Si les téléphones n'y arrivent pas, essayez ${french.or(addresses)} dans le lien.`,
    inContainer: (isWsl) =>
      `Dans ${isWsl ? "WSL" : "un conteneur"}, cette adresse n'est peut-être pas celle du réseau. Redirigez-y un --port, et donnez l'adresse extérieure avec --url.`,
    holdingResult: (names) => `Le résultat attend le retour de ${french.and(names)}. Ctrl-C pour arrêter.`,
    portInUse: (port) =>
      `Le port ${port} est déjà utilisé. Choisissez-en un autre avec --port, ou un port libre avec --port 0.`,
    cantListen: (place, cause) => `Impossible d'écouter sur ${place} (${cause}). Vérifiez --listen et --port.`,
  },

  serve: {
    portTaken: (usual, used) =>
      `Le port ${usual} est pris : on utilise le ${used}. Les navigateurs gardent leurs manches par port, et ne verront pas ici celles du ${usual}.`,
    badPort: (given) => `PORT doit être un entier de 0 à 65535, et non « ${given} ».`,
    invite: "Quiconque atteint cette adresse peut jouer ou ouvrir une table. Ctrl-C arrête.",
    exported: (page) => `Le jeu est dans ${page}. Ouvrez ce fichier, ou placez son dossier chez un hébergeur statique.`,
    inTheWay: (files) =>
      `Rien n'a été écrit, pour ne pas remplacer ${french.and(files)}, que rps n'a pas écrit. Choisissez un autre dossier.`,
    cantExport: (folder, cause) => `Impossible d'utiliser ${folder} comme dossier (${cause}).`,
  },

  console: {
    howToStart: "Tapez « commencer » pour jouer maintenant.",
    howToRematch: "Une revanche ? (o/n)",
    howToPlayNext: "Jouer la prochaine ? (o/n)",
    howToClose: "q ferme la table pour tout le monde.",
    stillOpen: "La table reste ouverte pour les autres, jusqu'à ce que vous tapiez q.",
    guestHelp: "Entre deux parties, « regarder » passe votre tour, et « rejouer » demande à jouer.",
    openerHelp: "Vous pouvez aussi taper « commencer » ou « retirer NOM ».",
    losersGoOn: "Le nom qui suit un duel est celui de qui l'a perdu.",
    notNow: "Ce n'est pas le moment : cette ligne est ignorée.",
    needsTwo: "Il faut deux personnes pour jouer.",
    openerOnly: "Seule la personne qui a ouvert la table peut le faire.",
    nobodyCalled: (name) => `Personne ici ne s'appelle « ${name} ».`,
    cantRemove:
      "Vous ne pouvez retirer ni vous-même, ni quelqu'un en pleine partie. Si vous ne tenez pas la table, vous ne pouvez retirer que les absents.",
    stillHosting: "Vous restez l'hôte : si vous arrêtez, la partie se termine par des signes tirés au sort.",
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
