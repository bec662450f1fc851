// What a duel by link says. Only `howItIsFair` speaks of seals and keys.

import type { Language } from "../../engine/language/languages.ts";
import type { FormPageText } from "./forms.ts";

const firstCounts = {
  en: "The first reply in the chat counts, from anyone.",
  fr: "La première réponse dans la conversation compte, de qui que ce soit.",
};

const en = {
  title: "A duel by link",
  lead: "For two people in any chat, with no hurry. You send a link, they send one back, and you send the result.",
  table: "Open a table",
  tableTitle: "Settle it now, together",
  tableLead: "Everyone joins by a link, and picks at the same time. For 2 to 32 people, with no account.",
  create: "Pick my signs",
  localOnly: "This page is only on this device, so nobody else can open its links. Put it on a web host first.",
  homeOnly: "This page is on a home or office network, so friends elsewhere can't open its links.",
  noStorage: "This browser won't keep anything, so it couldn't finish the duel. Allow it storage, or use another.",

  challenges: (name: string) => `${name} challenges you`,
  names: { winner: "The winner gets it.", loser: "The loser has to do it." },
  friendsRule: (name: string) =>
    `${name}'s signs are already fixed. ${firstCounts.en} ${name} must then send the result: sending none is a loss.`,
  sameName: (name: string) =>
    `${name} made this challenge. If that is you, only the browser where you made it can finish it: go back there, or make a new one. If not, give another name.`,
  pickSign: (count: number) =>
    ["Pick your first sign", "If that's a tie?", "And if that's a tie too?"][count] ?? "Ready?",
  challengersRule: `${firstCounts.en} You must then send the result, win or lose. Sending none is a loss.`,
  confirm: { challenge: "Make the challenge", reply: "Make my reply" },
  redo: "Pick again",

  /** Whose move it is. */
  steps: {
    challenge: (_name: string) => "Send this to a friend",
    reply: (name: string) => `Send your reply to ${name}`,
    result: (name: string) => `Now send the result to ${name}`,
  },
  afterwards: {
    challenge: (_name: string) => `Then open the reply in this browser. ${firstCounts.en}`,
    reply: (name: string) => `${firstCounts.en} If that is yours, ${name} must send you the result, or lose.`,
    result: (name: string) => `${name} can't see it until you do. Sending no result is a loss.`,
  },
  send: { challenge: "Send the challenge", reply: "Send the reply", result: "Send the result" },
  copy: { challenge: "Copy the challenge", reply: "Copy the reply", result: "Copy the result" },
  messages: {
    challenge: (name: string, tag: string) =>
      `${name} challenges you to Rock, Paper, Scissors (duel ${tag}). Tap to pick your signs:`,
    reply: (name: string, challenger: string, tag: string) =>
      `${name} has picked (duel ${tag}). ${challenger}, open this and send the result:`,
    result: (tag: string) => `Tap to check it (duel ${tag}):`,
  },
  tag: (tag: string) => `Duel ${tag}`,
  code: (code: string) => `Code: ${code}`,
  compare: (name: string) =>
    `This counts only if the first reply in the chat, from anyone, is ${name}'s and has this code.`,
  notUsed: (name: string) => `${name}'s reply was used, not yours`,
  namesakeUsed: (name: string) => `Another ${name}'s reply was used, not yours`,
  ifYoursWasFirst: (name: string) => `If yours was the first, ${name} still owes you its result.`,
  checked: "Checked: this result holds your own reply.",

  result: { winner: (name: string) => `${name} wins!`, loser: (name: string) => `${name} loses, and has to do it.` },
  ownResult: { winner: "You win!", loser: "You lose, and have to do it." },
  safe: "You are safe.",
  tied: (sign: string) => `A tie, with ${sign}.`,
  byLot: "All three were ties, so it was drawn by lot.",

  hasReplied: (name: string) => `${name} has replied`,
  onlyFirst: `${firstCounts.en} If there is an earlier one, open that instead.`,
  accept: "It is the first: see who won",

  elsewhere: (name: string) => `This reply is for ${name}`,
  elsewhereHelp: (name: string) =>
    `Only the browser in which ${name} made the challenge can settle it. If you are ${name}, your chat app may have opened a browser of its own. Copy the reply, go back to the first one, and paste it under Friends.`,
  keyGone: (name: string) =>
    `This browser doesn't have ${name}'s signs. If the challenge was made here, they have been forgotten or cleared, so there can be no result. That is a loss for ${name}, unless you both agree to play again.`,
  newDuel: "Make a new challenge",
  rematch: "Rematch",
  paste: "Or paste a link",
  open: "Open",
  whichDuel: "There are several duels in that. Which one?",
  stages: { challenge: "A challenge", reply: "A reply", result: "A result" },
  notALink: "There is no link to a duel or a table in that. Copy the whole message.",
  problems: {
    damaged:
      "This link was cut short or changed on its way. Ask for it again, or copy the whole message and paste it here.",
    altered: "That link doesn't count: its question, rules or names aren't those of this duel.",
    wrongKey: "That is no result: its signs or its terms aren't those that the challenger fixed.",
    alreadySettled: `That reply wasn't used: you settled this duel with another, as below. ${firstCounts.en}`,
    otherReply: `That is another reply to the same challenge. ${firstCounts.en}`,
    secondResult: `That result doesn't hold your reply, and the one below does. ${firstCounts.en}`,
    notYourResult:
      "That is no result for you: it doesn't hold your reply. If yours was the first in the chat, the challenger owes you the result, or has lost.",
  },

  list: "Your duels",
  against: (name: string) => `with ${name}`,
  waiting: { challenge: "Waiting for a reply", reply: "Waiting for the result" },
  yourMove: {
    challenge: "Your move: send the challenge",
    reply: "Your move: send your reply",
    result: "Your move: send the result",
  },
  back: "All duels",
  forget: "Forget this duel",
  confirmForget: (tag: string) => `Forget duel ${tag}?`,
  forgettingLoses: "You won't be able to send its result, and that counts as a loss.",
  fair: "How is this fair?",
  howItIsFair:
    "The challenge holds a seal: a hash of the question, the challenger's signs and a secret key. It gives nothing away, but no other signs fit it. The friend then picks in the open. The result holds the key, and every browser that opens it checks the seal.",
};

const fr: LinkDuelText = {
  title: "Un duel par lien",
  lead: "À deux, dans n'importe quelle messagerie, sans se presser. Vous envoyez un lien, on vous répond, et vous envoyez le résultat.",
  table: "Ouvrir une table",
  tableTitle: "Trancher maintenant, ensemble",
  tableLead: "Tout le monde vient par un lien, et choisit en même temps. De 2 à 32 personnes, sans compte.",
  create: "Choisir mes signes",
  localOnly:
    "Cette page n'est que sur cet appareil : personne d'autre ne peut ouvrir ses liens. Mettez-la d'abord chez un hébergeur.",
  homeOnly: "Cette page est sur un réseau local : vos amis ne pourront pas ouvrir ses liens depuis ailleurs.",
  noStorage:
    "Ce navigateur ne garde rien : il ne pourrait pas finir le duel. Autorisez le stockage, ou prenez-en un autre.",

  challenges: (name) => `${name} vous défie`,
  names: { winner: "Qui gagne l'emporte.", loser: "Qui perd s'y colle." },
  friendsRule: (name) =>
    `${name} a déjà fixé ses signes. ${firstCounts.fr} ${name} devra alors envoyer le résultat : ne pas l'envoyer, c'est perdre.`,
  sameName: (name) =>
    `${name} a lancé ce défi. Si c'est vous, seul le navigateur où vous l'avez lancé peut le finir : retournez-y, ou lancez-en un autre. Sinon, donnez un autre nom.`,
  pickSign: (count) =>
    ["Choisissez votre premier signe", "Et en cas d'égalité ?", "Et si c'est encore égal ?"][count] ?? "On y va ?",
  challengersRule: `${firstCounts.fr} Vous devrez alors envoyer le résultat, quel qu'il soit. Ne pas l'envoyer, c'est perdre.`,
  confirm: { challenge: "Lancer le défi", reply: "Valider ma réponse" },
  redo: "Choisir à nouveau",

  steps: {
    challenge: () => "Envoyez ceci à quelqu'un",
    reply: (name) => `Envoyez votre réponse à ${name}`,
    result: (name) => `Envoyez maintenant le résultat à ${name}`,
  },
  afterwards: {
    challenge: () => `Ouvrez ensuite la réponse dans ce navigateur. ${firstCounts.fr}`,
    reply: (name) => `${firstCounts.fr} Si c'est la vôtre, ${name} vous doit le résultat, ou perd.`,
    result: (name) => `${name} ne le verra pas avant. Ne pas envoyer le résultat, c'est perdre.`,
  },
  send: { challenge: "Envoyer le défi", reply: "Envoyer la réponse", result: "Envoyer le résultat" },
  copy: { challenge: "Copier le défi", reply: "Copier la réponse", result: "Copier le résultat" },
  messages: {
    challenge: (name, tag) =>
      `${name} vous défie à Pierre, Papier, Ciseaux (duel ${tag}). Touchez pour choisir vos signes :`,
    reply: (name, challenger, tag) =>
      `${name} a choisi (duel ${tag}). ${challenger}, ouvrez ceci et envoyez le résultat :`,
    result: (tag) => `Touchez pour vérifier (duel ${tag}) :`,
  },
  tag: (tag) => `Duel ${tag}`,
  code: (code) => `Code : ${code}`,
  compare: (name) =>
    `Cela ne compte que si la première réponse dans la conversation, de qui que ce soit, a été envoyée par ${name} et porte ce code.`,
  notUsed: (name) => `${name} a aussi répondu, et c'est sa réponse qui a servi`,
  namesakeUsed: (name) => `C'est une autre réponse au nom de ${name} qui a servi, pas la vôtre`,
  ifYoursWasFirst: (name) => `Si la vôtre était la première, ${name} vous doit toujours son résultat.`,
  checked: "Vérifié : ce résultat contient bien votre réponse.",

  result: { winner: (name) => `${name} gagne !`, loser: (name) => `${name} perd, et doit s'y coller.` },
  ownResult: { winner: "Vous gagnez !", loser: "Vous perdez, et devez vous y coller." },
  safe: "Vous êtes à l'abri.",
  tied: (sign) => `Égalité : ${sign}.`,
  byLot: "Trois égalités : le sort a tranché.",

  hasReplied: (name) => `${name} a répondu`,
  onlyFirst: `${firstCounts.fr} S'il y en a une plus ancienne, ouvrez plutôt celle-là.`,
  accept: "C'est la première : voir qui gagne",

  elsewhere: (name) => `Cette réponse est pour ${name}`,
  elsewhereHelp: (name) =>
    `Seul le navigateur où ${name} a lancé le défi peut le trancher. Si vous êtes ${name}, votre messagerie a peut-être ouvert son propre navigateur. Copiez la réponse, retournez dans le premier, et collez-la sous Amis.`,
  keyGone: (name) =>
    `Ce navigateur n'a pas les signes choisis par ${name}. Si le défi a été lancé ici, ils ont été oubliés ou effacés, et il n'y aura pas de résultat. ${name} perd donc, sauf si vous convenez de rejouer.`,
  newDuel: "Lancer un nouveau défi",
  rematch: "Revanche",
  paste: "Ou collez un lien",
  open: "Ouvrir",
  whichDuel: "Il y a plusieurs duels là-dedans. Lequel ouvrir ?",
  stages: { challenge: "Un défi", reply: "Une réponse", result: "Un résultat" },
  notALink: "Il n'y a pas de lien de duel ni de table là-dedans. Copiez le message entier.",
  problems: {
    damaged: "Ce lien a été tronqué ou modifié en route. Redemandez-le, ou copiez le message entier et collez-le ici.",
    altered: "Ce lien ne compte pas : sa question, ses règles ou ses noms ne sont pas ceux de ce duel.",
    wrongKey: "Ce n'est pas un résultat : ses signes ou ses conditions ne sont pas ceux fixés dans le défi.",
    alreadySettled: `Cette réponse n'a pas servi : vous avez tranché ce duel avec une autre, comme ci-dessous. ${firstCounts.fr}`,
    otherReply: `C'est une autre réponse au même défi. ${firstCounts.fr}`,
    secondResult: `Ce résultat ne contient pas votre réponse, contrairement à celui ci-dessous. ${firstCounts.fr}`,
    notYourResult:
      "Ce résultat ne vaut pas pour vous : il ne contient pas votre réponse. Si elle était la première, on vous doit le résultat, faute de quoi vous gagnez.",
  },

  list: "Vos duels",
  against: (name) => `avec ${name}`,
  waiting: { challenge: "En attente d'une réponse", reply: "En attente du résultat" },
  yourMove: {
    challenge: "À vous : envoyez le défi",
    reply: "À vous : envoyez votre réponse",
    result: "À vous : envoyez le résultat",
  },
  back: "Tous les duels",
  forget: "Oublier ce duel",
  confirmForget: (tag) => `Oublier le duel ${tag} ?`,
  forgettingLoses: "Vous ne pourrez plus envoyer son résultat, ce qui vaut une défaite.",
  fair: "En quoi est-ce équitable ?",
  howItIsFair:
    "Le défi contient un sceau : le hachage de la question, des signes choisis et d'une clé secrète. Il ne révèle rien, mais aucun autre signe ne lui correspond. L'autre personne choisit alors à découvert. Le résultat contient la clé, et chaque navigateur qui l'ouvre vérifie le sceau.",
};

type LinkDuelText = typeof en;
export const linkDuelText: Record<Language, LinkDuelText> = { en, fr };

/** The text of a page that has the duel by link. */
export type DuelPageText = FormPageText & { readonly duel: LinkDuelText };
