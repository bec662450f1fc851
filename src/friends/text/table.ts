// What a table says, in the terminal and on the page.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { commonText } from "../../ui/text/common.ts";

/** A list of more names than this is given as a count. */
const maxNames = 3;
const namesEn = (names: readonly string[]) =>
  names.length > maxNames ? `${names.length} players` : english.and(names);
const namesFr = (names: readonly string[]) =>
  names.length > maxNames ? `${names.length} personnes` : french.and(names);

const en = {
  ...commonText.en,

  table: {
    someName: (max: number) => `a name of 1 to ${max} characters`,
    terms: (players: number | undefined, goal: string, pick: "winner" | "loser", timeout: number) =>
      `${players === 2 ? "One duel" : players ? `A knockout of up to ${players}` : "Everyone here plays, in duels"}, first to ${goal}${pick === "loser" ? ", to find a loser" : ""}; ${timeout} s a move, or it is picked at random.`,
    youAre: (name: string) => `You are ${name}.`,
    you: "you",
    presence: {
      joined: (name: string) => `${name} is here.`,
      left: (name: string) => `${name} is no longer here.`,
      away: (name: string) => `${name} is away.`,
      back: (name: string) => `${name} is back.`,
      watching: (name: string) => `${name} will only watch.`,
      resigned: (name: string) => `${name} has stopped playing, and will be picked for.`,
    },
    waitingFor: (names: readonly string[]) => `Waiting for ${namesEn(names)}…`,
    lobby: {
      waitingForMore: (count: number) => `Waiting for ${english.plural(count, "more player")}…`,
      someAway: (count: number, away: number) =>
        count > 1 ? `${count} are here, ${away} of them away.` : "The only player is away.",
      startsOnReturn: "The game starts when everyone is back.",
      wantRematch: (names: readonly string[]) =>
        `${namesEn(names)} ${names.length > 1 ? "want" : "wants"} to play again.`,
      waitingForFriends: "Waiting for friends to join…",
      yourStart: "Start when everyone is here.",
      waitingForStart: (opener: string) => `Waiting for ${opener} to start the game…`,
      openerAway: (opener: string, seconds: number) =>
        `${opener} is away. If that lasts ${seconds} s, anyone can start.`,
      sittingOut: "You are sitting the next game out.",
      noSeat: "The next game is full. You will watch, unless a seat comes free.",
      absent: (names: readonly string[]) =>
        `${english.and(names)} ${names.length > 1 ? "are" : "is"} away, but will still be in the game unless you remove them.`,
    },
    yourMove: (opponent: string) => `Your move against ${opponent}`,
    sending: "Sending your pick…",
    resigned: "You have stopped playing, so your signs are picked at random.",
    standing: {
      bye: "You have a bye.",
      through: "You are through.",
      "at-risk": "You are still at risk.",
      out: "You are out.",
      safe: "You are safe.",
    },
    watching: {
      late: "You are watching this game, which began before you came.",
      chosen: "You are watching this game.",
      full: "You are watching this game, which is full.",
    },
    stakes: {
      earlier: "You are at risk: win this duel to be safe.",
      last: "You are at risk: this duel decides who loses.",
    },
    status: {
      ready: "ready",
      undecided: "deciding…",
      watching: "watching",
      away: "away",
      choosing: "choosing…",
      waiting: "in a duel",
      bye: "bye",
      through: "through",
      "at-risk": "at risk",
      "played-on": "played on",
      out: "out",
      safe: "safe",
      winner: "wins",
      loser: "loses",
    },
    drawn: {
      winner: "The draw is made. The winner of each duel goes on.",
      loser: "The draw is made. Win a duel and you are safe.",
    },
    byes: (names: readonly string[]) => `${names.length > 1 ? "Byes" : "Bye"}: ${english.and(names)}.`,
    ownRound: (why: string) => `You take the round: ${why}.`,
    roundWon: (name: string, why: string) => `${name} takes the round: ${why}.`,
    tie: "A tie, so the round is replayed.",
    duelWon: {
      winner: (winner: string, loser: string) => `${winner} beats ${loser}.`,
      loser: (winner: string, loser: string) => `${winner} beats ${loser}, and is safe.`,
    },
    pickedFor: (names: readonly string[]) => `Picked at random for ${english.and(names)}.`,
    cutShort: "The host was stopped, so the game was finished at once.",
    byLot: "After 20 ties in a row, the duel was drawn by lot.",
    ownCountdown: (seconds: number) => `You have ${seconds} s left.`,
    countdown: (seconds: number, names: readonly string[]) =>
      `${namesEn(names)} ${names.length > 1 ? "have up to" : "has"} ${seconds} s left.`,
    result: { winner: (name: string) => `${name} wins!`, loser: (name: string) => `${name} loses, and has to do it.` },
    ownResult: { winner: "You win!", loser: "You lose, and have to do it." },
    earlierGame: (number: number, result: string) => `Game ${number}: ${result}`,
    everyoneElse: "everyone else",
    tally: { winner: (counts: string) => `Games won: ${counts}.`, loser: (counts: string) => `Games lost: ${counts}.` },
    reconnecting: "The connection is lost. Trying again…",
    probablyGone: "The host has probably gone, unless your own connection is down. Still trying…",
    unknown: {
      any: "If a game was played, its result is unknown here: ask the others.",
      result: (game: number) => `The result of game ${game} is unknown here: ask the others.`,
      later: (game: number) => `The last game seen here was game ${game}. Any later result is unknown: ask the others.`,
    },
    requests: {
      pick: "your pick",
      start: "your request for a game",
      remove: (name: string) => `your request to remove ${name}`,
      other: "your choice",
      waiting: (requests: readonly string[]) => `Still waiting for the table to confirm ${english.and(requests)}.`,
      missed: (requests: readonly string[]) => `The table didn't get ${english.and(requests)} in time.`,
    },
    leaving: "Leaving… Keep this page open until the table has been told.",
    closedAfterGame: "The table has closed.",
    notOpened: {
      unreachable: "The server can't be reached.",
      "not-a-server": "Tables can't be opened at that address. It should be the one that rps serve gives.",
      version: "The server runs another version of rps.",
      "too-large": "Those rules are too large for a shared server.",
      "too-fast": "Too many tables have been opened from here. Try again in a minute.",
      "no-room": "The server has no room for another table. Try again later.",
    },
    exits: {
      quit: "You have left the table. In any game that you were still in, your signs are picked at random.",
      "table-closed": "The table has closed, so the game can't be finished. Nobody has lost.",
      gone: "The table is gone: it was closed, or its server restarted.",
      "host-lost": "The host has gone, or your own connection has failed.",
      unreachable: "The host can't be reached. The table may have closed, or you may be on another network.",
      "unknown-link": "There is no table at this link. Part of the link may be missing, or the table has closed.",
      full: "This table is full.",
      "name-taken":
        "That name is taken. If it is you on another device, have your old seat removed, then join again. The opener can remove it between games. If the opener stays away, anyone can once the time for a move has passed: join under another name, remove it, leave, and come back as yourself.",
      version: "The host runs another version of rps. Use the same rps, or open the link in a browser.",
      removed: "Whoever runs the table has removed you.",
      dropped: "The host dropped you for a malformed message, or too many messages or connections.",
    },
  },
};

const fr: TableText = {
  ...commonText.fr,

  table: {
    someName: (max) => `un nom de 1 à ${max} caractères`,
    terms: (players, goal, pick, timeout) =>
      `${players === 2 ? "Un duel" : players ? `Élimination directe à ${players} au plus` : "Tout le monde joue, par duels"}, en ${goal}${pick === "loser" ? ", pour désigner qui perd" : ""}. ${timeout} s par coup, sinon il est tiré au sort.`,
    youAre: (name) => `Vous êtes ${name}.`,
    you: "vous",
    presence: {
      joined: (name) => `${name} est là.`,
      left: (name) => `${name} n'est plus là.`,
      away: (name) => `${name} ne répond plus.`,
      back: (name) => `${name} est de retour.`,
      watching: (name) => `${name} va seulement regarder.`,
      resigned: (name) => `${name} ne joue plus : ses signes seront tirés au sort.`,
    },
    waitingFor: (names) => `On attend ${namesFr(names)}…`,
    lobby: {
      waitingForMore: (count) => `On attend encore ${french.plural(count, "personne")}…`,
      someAway: (count, away) =>
        count > 1
          ? `${count} personnes sont là, dont ${away} qui ne ${away > 1 ? "répondent" : "répond"} plus.`
          : "La seule personne qui joue ne répond plus.",
      startsOnReturn: "La partie commence dès que tout le monde est de retour.",
      wantRematch: (names) => `${namesFr(names)} ${names.length > 1 ? "veulent" : "veut"} rejouer.`,
      waitingForFriends: "On attend les autres…",
      yourStart: "Commencez quand tout le monde est là.",
      waitingForStart: (opener) => `C'est à ${opener} de lancer la partie…`,
      openerAway: (opener, seconds) =>
        `${opener} ne répond plus. Si cela dure ${seconds} s, tout le monde pourra lancer la partie.`,
      sittingOut: "Vous regarderez la prochaine partie.",
      noSeat: "La prochaine partie est complète. Vous regarderez, sauf si une place se libère.",
      absent: (names) =>
        `${french.and(names)} ne ${names.length > 1 ? "répondent plus, mais joueront" : "répond plus, mais jouera"} quand même, sauf si vous retirez ${names.length > 1 ? "leur" : "sa"} place.`,
    },
    yourMove: (opponent) => `À vous de jouer contre ${opponent}`,
    sending: "Envoi de votre coup…",
    resigned: "Vous ne jouez plus : vos signes sont tirés au sort.",
    standing: {
      bye: "Vous sautez ce tour.",
      through: "Vous passez au tour suivant.",
      "at-risk": "Vous restez en danger.",
      out: "Vous êtes hors jeu.",
      safe: "Vous êtes à l'abri.",
    },
    watching: {
      late: "Vous regardez cette partie, commencée avant votre arrivée.",
      chosen: "Vous regardez cette partie.",
      full: "Vous regardez cette partie, qui est complète.",
    },
    stakes: {
      earlier: "En danger : gagnez ce duel pour être à l'abri.",
      last: "En danger : ce duel désigne qui perd.",
    },
    status: {
      ready: "joue",
      undecided: "hésite…",
      watching: "regarde",
      away: "ne répond plus",
      choosing: "réfléchit…",
      waiting: "en duel",
      bye: "saute ce tour",
      through: "passe",
      "at-risk": "en danger",
      "played-on": "a rejoué",
      out: "hors jeu",
      safe: "à l'abri",
      winner: "gagne",
      loser: "perd",
    },
    drawn: {
      winner: "Le tirage est fait. Qui gagne son duel continue.",
      loser: "Le tirage est fait. Qui gagne un duel est à l'abri.",
    },
    byes: (names) => `${french.and(names)} ${names.length > 1 ? "sautent" : "saute"} le premier tour.`,
    ownRound: (why) => `Vous gagnez la manche : ${why}.`,
    roundWon: (name, why) => `${name} gagne la manche : ${why}.`,
    tie: "Égalité : la manche est rejouée.",
    duelWon: {
      winner: (winner, loser) => `${winner} bat ${loser}.`,
      loser: (winner, loser) => `${winner} bat ${loser}, et se met à l'abri.`,
    },
    pickedFor: (names) => `Tiré au sort pour ${french.and(names)}.`,
    cutShort: "L'hôte a été arrêté : la partie s'est terminée d'un coup.",
    byLot: "Après 20 égalités de suite, le sort a tranché le duel.",
    ownCountdown: (seconds) => `Il vous reste ${seconds} s.`,
    countdown: (seconds, names) => `Il reste ${seconds} s ${names.length > 1 ? "au plus " : ""}à ${namesFr(names)}.`,
    result: { winner: (name) => `${name} gagne !`, loser: (name) => `${name} perd, et doit s'y coller.` },
    ownResult: { winner: "Vous gagnez !", loser: "Vous perdez, et devez vous y coller." },
    earlierGame: (number, result) => `Partie ${number} : ${result}`,
    everyoneElse: "les autres",
    tally: { winner: (counts) => `Parties gagnées : ${counts}.`, loser: (counts) => `Parties perdues : ${counts}.` },
    reconnecting: "La connexion est perdue. Nouvel essai…",
    probablyGone: "L'hôte est sans doute parti, à moins que votre connexion soit coupée. Nouvel essai…",
    unknown: {
      any: "Si une partie a été jouée, son résultat est inconnu ici : demandez aux autres.",
      result: (game) => `Le résultat de la partie ${game} est inconnu ici : demandez aux autres.`,
      later: (game) => `Cet écran s'est arrêté à la partie ${game}. La suite est inconnue : demandez aux autres.`,
    },
    requests: {
      pick: "votre coup",
      start: "votre demande de partie",
      remove: (name) => `votre demande de retirer ${name}`,
      other: "votre choix",
      waiting: (requests) => `On attend que la table confirme ${french.and(requests)}.`,
      missed: (requests) => `La table n'a pas reçu ${french.and(requests)} à temps.`,
    },
    leaving: "Départ en cours… Gardez cette page ouverte jusqu'à ce que la table soit prévenue.",
    closedAfterGame: "La table est fermée.",
    notOpened: {
      unreachable: "Le serveur est injoignable.",
      "not-a-server": "On ne peut pas ouvrir de table à cette adresse. Prenez celle que donne rps serve.",
      version: "Le serveur utilise une autre version de rps.",
      "too-large": "Ces règles sont trop volumineuses pour un serveur partagé.",
      "too-fast": "Trop de tables ont été ouvertes d'ici. Réessayez dans une minute.",
      "no-room": "Le serveur n'a plus de place pour une table. Réessayez plus tard.",
    },
    exits: {
      quit: "Vous avez quitté la table. S'il vous restait à jouer, vos signes sont tirés au sort.",
      "table-closed": "La table est fermée : la partie ne peut pas se terminer. Personne n'a perdu.",
      gone: "La table n'existe plus : elle a été fermée, ou son serveur a redémarré.",
      "host-lost": "L'hôte est parti, ou votre propre connexion est coupée.",
      unreachable: "L'hôte est injoignable. La table est peut-être fermée, ou vous êtes sur un autre réseau.",
      "unknown-link": "Il n'y a pas de table à ce lien. Il est peut-être incomplet, ou la table est fermée.",
      full: "Cette table est complète.",
      "name-taken":
        "Ce nom est déjà pris. Si c'est vous sur un autre appareil, faites retirer votre ancienne place, puis revenez. C'est à la personne qui a ouvert la table de le faire, entre deux parties. Si elle est absente depuis plus d'un tour, entrez sous un autre nom, retirez votre place, quittez la table et revenez sous le vôtre.",
      version: "L'hôte utilise une autre version de rps. Prenez le même rps, ou ouvrez le lien dans un navigateur.",
      removed: "La personne qui tient la table a retiré votre place.",
      dropped: "L'hôte a coupé la connexion : message mal formé, ou trop de messages ou de connexions.",
    },
  },
};

export type TableText = typeof en;
export const tableText: Record<Language, TableText> = { en, fr };
