import { type Habit, isShift, type Situation } from "../habits/habit.ts";
import { points } from "../match/score.ts";
import type { Sign, Verb } from "../rules/vocabulary.ts";
import type { en } from "./en.ts";
import { capitalise, listWith } from "./text.ts";

const signs: Record<Sign, string> = {
  rock: "pierre",
  paper: "papier",
  scissors: "ciseaux",
  lizard: "lézard",
  spock: "Spock",
};
const withArticle: Record<Sign, string> = {
  rock: "la pierre",
  paper: "le papier",
  scissors: "les ciseaux",
  lizard: "le lézard",
  spock: "Spock",
};
// Each verb agrees with the sign that does it: « les ciseaux » take the plural.
const verbs: Record<Verb, string> = {
  crushes: "écrase",
  covers: "enveloppe",
  cuts: "coupent",
  poisons: "empoisonne",
  smashes: "casse",
  decapitates: "décapitent",
  eats: "mange",
  disproves: "réfute",
  vaporizes: "vaporise",
};
const or = listWith("ou");
const and = listWith("et");
const anyOf = (choices: readonly Sign[]) => or(choices.map((sign) => signs[sign]));
const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count < 2 ? noun : nouns}`;

const outcomes = { 1: "une victoire", 0: "une égalité", [-1]: "une défaite" };
const shifts = {
  stay: "gardé votre signe",
  up: "joué ce qui bat votre dernier signe",
  down: "joué ce qui perd contre votre dernier signe",
};

function situation({ outcome, played, faced, before }: Situation): string {
  if (outcome !== undefined) return `après ${outcomes[outcome]}${played ? ` avec ${withArticle[played]}` : ""}, `;
  if (played) return `après avoir joué ${before ? `${withArticle[before]} puis ` : ""}${withArticle[played]}, `;
  return faced ? `après avoir affronté ${withArticle[faced]}, ` : "";
}

function habit({ after, next, times, of }: Habit): string {
  const move = isShift(next) ? shifts[next] : `joué ${withArticle[next]}`;
  return capitalise(`${situation(after)}vous avez ${move} ${times} fois sur ${of}.`);
}

export const fr: typeof en = {
  signs,
  or,
  decimal: (value) => value.toFixed(1).replace(".", ","),
  percent: (share) => `${Math.round(100 * share)} %`,
  typed: {
    rock: ["pierres", "caillou", "cailloux"],
    paper: ["papiers", "feuille", "feuilles"],
    scissors: ["ciseau"],
    lizard: ["lézards"],
    spock: [],
    yes: ["o", "oui"],
    no: ["n", "non"],
    quit: ["q", "quitter"],
    help: ["?", "aide"],
  },
  why: ([winner, verb, loser]) => `${withArticle[winner]} ${verbs[verb]} ${withArticle[loser]}`,
  shapes: {
    rock: "le poing fermé",
    paper: "la main à plat",
    scissors: "deux doigts en V",
    lizard: "la main en bouche de marionnette",
    spock: "le salut vulcain",
  },

  habit,
  reading(reading) {
    const expected = withArticle[reading.expected];
    if (reading.basis === "habit") return `J'attendais ${expected}. ${habit(reading.habit)}`;
    if (reading.basis === "people") return `J'attendais ${expected}, d'après ce que font les gens en général.`;
    return `J'attendais ${expected}, mais ce n'était qu'une supposition.`;
  },

  game: {
    you: "Vous",
    computer: "Ordinateur",
    caption: (player, sign) => `${player} : ${sign}`,
    against: (opponent) => `Votre adversaire : ${opponent}.`,
    rounds: (rounds) => `Nous jouerons ${plural(rounds, "manche")}.`,
    firstTo: (wins) =>
      `Partie en ${plural(wins, "manche gagnante", "manches gagnantes")} ; les égalités sont rejouées.`,
    bestOf: (rounds, wins) =>
      `Au meilleur de ${plural(rounds, "manche")} : il faut ${plural(wins, "victoire")} ; les égalités sont rejouées.`,
    hint: "Tapez ? pour les règles, ou q pour quitter.",
    keysHint: "? règles   q quitter",
    foulRule: "Tout autre nombre est une faute : elle vous coûte la manche et un point.",
    round: (round) => `Manche ${round}`,
    roundOf: (round, rounds) => `Manche ${round} sur ${rounds}`,
    roundsLeft: (rounds) => `Encore ${plural(rounds, "manche")}`,
    winsNeeded: (yours, theirs) => `Encore ${plural(yours, "victoire")} pour vous, ${theirs} pour l'ordinateur`,
    askMove: "Votre coup ?",
    askAgain: "Rejouer ? (o/n)",
    askRounds: "Combien de manches ?",
    choices: (yours, theirs) => `Vous avez choisi ${withArticle[yours]}. L'ordinateur a choisi ${withArticle[theirs]}.`,
    win: (why) => `Vous gagnez : ${why}.`,
    lose: (why) => `L'ordinateur gagne : ${why}.`,
    tie: "Égalité.",
    foul: "Faute ! Ce nombre n'est pas au menu : vous perdez un point.",
    score: (score) => `Vous ${score.wins}, Ordinateur ${score.losses}, Égalités ${score.ties}`,
    fouls: (score) => `Fautes ${score.fouls}, Vos points ${points(score)}`,
    scoreboard: (score) => `Score : ${score}`,
    finalScore: (score) => `Score final : ${score}`,
    youWon: "Vous remportez la partie !",
    computerWon: "L'ordinateur remporte la partie.",
    drawn: "Match nul.",
    unfinished: "La partie est inachevée : il n'y a pas de vainqueur.",
    recent: "Dernières manches :",
    marks: { win: "G", lose: "P", tie: "N", foul: "F" },
    seal: "Sceau du coup de l'ordinateur :",
    key: "Clé :",
    tryReader: "Pour un adversaire qui apprend vos habitudes : rps --opponent reader",
    notSaved: (file, cause) => `Impossible d'enregistrer la partie dans ${file} (${cause}). Vous pouvez continuer.`,
    notRecalled: (file) => `Impossible de lire vos parties dans ${file} : reader repart de zéro.`,
    howToType: "Donnez le nom d'un signe, ses premières lettres ou son numéro.",
  },

  refusals: {
    notUnderstood: (input) => (input ? `Je ne comprends pas « ${input} ».` : "Cette ligne est vide."),
    ambiguous: (input, candidates) => `« ${input} » peut désigner ${anyOf(candidates)}.`,
    otherRules: (sign, rules) => `${capitalise(withArticle[sign])} ne se joue qu'avec --rules ${rules}.`,
    tooLong: (limit) => `Cette ligne dépasse ${limit} caractères : elle est ignorée.`,
    notUtf8: "Cette ligne n'est pas en UTF-8. Si elle vient d'un fichier (UTF-16, peut-être), enregistrez-le en UTF-8.",
    typeMove: (choices, first, last) => `Tapez ${anyOf(choices)}, ou un nombre de ${first} à ${last}.`,
    pressKey: (first, last) => `Appuyez sur un chiffre de ${first} à ${last}.`,
    typeAgain: "Tapez o pour rejouer, n pour arrêter, ou votre prochain coup.",
    typeRounds: (limit) => `Tapez un nombre entier de 1 à ${limit}.`,
  },

  cli: {
    usage: "Utilisation :",
    options: "Options :",
    commands: "Autres commandes (chacune a son --help) :",
    common: {
      lang: "Langue (par défaut : celle du système)",
      help: "Afficher cette aide",
      version: "Afficher la version",
    },
    seeHelp: (command) => `Voir « ${command} --help ».`,
    unknownCommand: (name) => `La commande « ${name} » n'existe pas.`,
    unknownOption: (name) => `L'option ${name} n'existe pas.`,
    didYouMean: (name) => `Vouliez-vous dire ${name} ?`,
    unexpected: (argument) => `Argument inattendu : « ${argument} ».`,
    missingArgument: (name) => `Il manque ${name}.`,
    missingValue: (option, takes) => `${option} attend ${takes}.`,
    wrongValue: (option, takes, given) => `${option} attend ${takes}, et non « ${given} ».`,
    noValue: (option) => `${option} ne prend pas de valeur.`,
    conflict: (options) => `${and(options)} ne peuvent pas s'utiliser ensemble.`,
    someText: "un texte",
    someNames: "un ou plusieurs noms",
    wholeNumber: (least, most) => `un nombre entier de ${least} à ${most}`,
    oddNumber: (most) => `un nombre impair de 1 à ${most}`,
    seconds: (least, most) => `un nombre de secondes de ${String(least).replace(".", ",")} à ${most}`,
    someBot: "un nom de « rps bots », ou votre propre bot",
    bots: {
      "move-time": "Le temps d'un bot pour chaque coup (1)",
      "time-bank": "La réserve de temps d'un bot par match (10)",
      python: "Le Python des bots Kaggle et freeCodeCamp",
      python2: "Le Python des bots rpscontest",
    },
    needsFileName: (extension) => `Le rapport a besoin de son propre nom de fichier, par exemple rapport${extension}.`,
    cantWrite: (file) => `Impossible d'écrire ${file} : son dossier manque, ou l'écriture y est interdite.`,
    wontReplace: (file, extension) => `${file} existe et n'est pas un fichier ${extension} : il ne sera pas remplacé.`,
    failed: (cause) => `Arrêt sur une erreur : ${cause}`,
  },

  play: {
    summary: "Jouer à pierre-papier-ciseaux contre l'ordinateur",
    options: {
      rounds: "Jouer exactement N manches",
      "first-to": "Jouer en N manches gagnantes",
      "best-of": "Jouer au meilleur de N manches (N impair)",
      marking: "Jeu numéroté : un nombre hors menu coûte un point",
      rules: "Les trois signes classiques, ou cinq avec le lézard et Spock",
      opponent: "L'adversaire (par défaut : random ; voir « rps bots »)",
      keys: "Une touche par manche, sans appuyer sur Entrée",
      seed: "Un texte au choix ; même graine et mêmes coups, même partie",
      prove: "Afficher le sceau du coup de l'ordinateur avant le vôtre",
      json: "Un objet JSON par ligne, sans invite",
      save: "Enregistrer la partie même si l'entrée est redirigée",
      "no-save": "Ne pas enregistrer la partie",
    },
  },

  stats: {
    summary: "Afficher votre bilan et vos habitudes",
    options: {
      json: "Écrire un seul objet JSON",
      csv: "Exporter toutes les manches (- pour la sortie standard)",
      reset: "Effacer vos parties, après confirmation",
    },
    empty: "Aucune partie n'est enregistrée. Pour jouer : rps",
    total: ({ rounds, wins, losses, ties, fouls }) =>
      `${plural(rounds, "manche")} : ${plural(wins, "victoire")}, ${plural(losses, "défaite")}, ${plural(ties, "égalité")}${fouls ? `, ${plural(fouls, "faute")}` : ""}.`,
    verdict(lead, beyondLuck) {
      if (lead === 0) return "Vous êtes à égalité avec l'ordinateur.";
      const luck = beyondLuck ? "le hasard ne suffit pas à l'expliquer" : "ce peut être le hasard";
      return `${lead > 0 ? "Vous menez" : "L'ordinateur mène"} de ${plural(Math.abs(lead), "manche")} : ${luck}.`;
    },
    record: "Votre bilan",
    recordColumns: ["Adversaire", "Gagnées", "Perdues", "Nulles"],
    lead: (lead, beyondLuck) =>
      lead === 0
        ? "à égalité"
        : `${lead > 0 ? "en tête" : "en retard"}, ${beyondLuck ? "au-delà du hasard" : "peut-être par hasard"}`,
    signs: "Vos signes",
    next: "Votre coup suivant",
    after: { win: "Après une victoire", loss: "Après une défaite", tie: "Après une égalité" },
    shifts: { stay: "rester", up: "monter", down: "descendre" },
    shiftKey: "Monter, c'est passer à un signe qui bat votre dernier signe ; descendre, à un signe qu'il bat.",
    habits: "Habitudes",
    noHabits: "Aucune ne se distingue du hasard.",
    counter: (sign) => `Un adversaire y répond par ${withArticle[sign]}.`,
    counterByLast: (replies) =>
      `Un adversaire y répond par ${and(replies.map(([last, reply]) => `${withArticle[reply]} après ${withArticle[last]}`))}.`,
    trend: "Tendance",
    trendKey: (rounds, reach) =>
      `Victoires nettes pour 100 manches, de -${reach} à +${reach} ; ${rounds} manches par barre, dans l'ordre.`,
    damaged: (lines, file) =>
      `${plural(lines, "ligne abîmée ignorée", "lignes abîmées ignorées")} dans ${file}, qui reste intact.`,
    newer: (lines, file) =>
      `${plural(lines, "ligne")} d'un rps plus récent ${lines < 2 ? "ignorée" : "ignorées"} dans ${file}, qui reste intact.`,
    askReset: (rounds) =>
      `Effacer définitivement ${plural(rounds, "manche enregistrée", "manches enregistrées")} ? (o/n)`,
    resetRefused: "Rien n'a été effacé : seul le rps plus récent peut effacer ses données.",
    deleted: "Vos parties sont effacées.",
    kept: "Rien n'a été effacé.",
  },

  bots: {
    summary: "Lister les adversaires intégrés",
    howToPlay: "Pour en affronter un : rps --opponent NOM",
    each: {
      random: "Joue au hasard. Personne ne le bat sur la durée",
      cycler: "Parcourt les signes dans l'ordre",
      copier: "Joue votre dernier signe",
      "beat-last": "Joue ce qui bat votre dernier signe",
      "win-stay": "Garde un signe gagnant ; sinon, bat votre dernier signe",
      frequency: "Joue ce qui bat votre signe le plus fréquent",
      markov: "Apprend ce que vous jouez d'ordinaire après chaque signe",
      reader: "Repère vos habitudes et vous dit lesquelles",
      champion: "Le plus fort contre les autres bots",
    },
  },

  bot: {
    summary: "Faire jouer un bot par le protocole ligne à ligne",
    badLine: (line) =>
      `« ${line} » enfreint le protocole : d'abord « start MANCHES GRAINE SIGNE... », puis « round SOI ADVERSAIRE ».`,
  },

  arena: {
    summary: "Classer des bots dans un tournoi",
    options: {
      against: "N'affronter que ces bots, au lieu d'un tournoi toutes rondes",
      rounds: "Manches par match (1000)",
      matches: "Matchs par paire (20)",
      rules: "Les règles (classic)",
      seed: "Un texte au choix ; même graine, même résultat",
      jobs: "Matchs joués en même temps (un par cœur)",
      json: "Écrire un seul objet JSON",
      csv: "Écrire le classement pour un tableur",
      html: "Écrire le rapport complet en une page",
    },
    progress: "matchs, encore {eta_formatted}",
    title: "Arène de pierre-papier-ciseaux",
    terms: ({ matches, rounds, rules, seed }) =>
      `${plural(matches, "match")} de ${plural(rounds, "manche")} par paire, règles « ${rules} », graine ${seed}.`,
    partial: "Résultat partiel : le tournoi a été interrompu. Seuls les matchs terminés comptent.",
    standings: "Classement",
    columns: ["#", "Bot", "Moyenne", "95 %", "Gagnés", "Réussite", "Forfaits", "Pire adversaire"],
    key: "Moyenne : manches gagnées moins manches perdues par match, avec son intervalle à 95 %. Gagnés : nombre de matchs gagnés. Réussite : part des manches gagnées, hors égalités.",
    level: (bots) => `Impossible de départager ${and(bots)}.`,
    noIntervals: "Avec un seul match pour une paire, il n'y a pas d'intervalle et rien ne départage les bots.",
    touched: "* Un forfait entre dans cette moyenne : ses manches restantes comptent comme perdues.",
    crossTable: "Tableau croisé",
    crossKey:
      "Le gain moyen du bot de chaque ligne contre celui de chaque colonne : en bleu s'il mène, en orange s'il est mené.",
    curves: "Score au fil des manches",
    curvesKey:
      "Le score cumulé moyen du premier bot, de la première manche à la dernière. Chaque courbe a son échelle.",
    versus: (first, second) => `${first} contre ${second}`,
    forfeits: "Forfaits",
    forfeited: (bot, matches, opponent, cause) =>
      `${bot} a perdu ${plural(matches, "match")} par forfait. Contre ${opponent}, il ${cause}.`,
    botFailed: (bot, cause) => `${bot} ${cause}.`,
    inRound: (cause, round) => `${cause} à la manche ${round}`,
    reasons: {
      quit: () => "a abandonné",
      timeout: () => "a dépassé le temps imparti",
      crash: (detail) => `s'est arrêté (${detail})`,
      flood: () => "a saturé sa sortie",
      "illegal-move": (detail) => `a répondu « ${detail} », qui n'est pas un signe,`,
    },
  },

  refused: {
    because: (bot, cause) => `${bot} : ${cause}`,
    passedOver: (file, cause) => `${file} est ignoré : ${cause}`,
    notFound: (builtIns) => `ce bot n'existe pas. Indiquez un fichier, « cmd:COMMANDE », ${or(builtIns)}.`,
    folder: "c'est un dossier, et seule l'arène en accepte.",
    emptyFolder: "ce dossier ne contient aucun bot. Les sous-dossiers ne sont pas parcourus.",
    notUtf8: "le fichier n'est pas en UTF-8 (UTF-16, peut-être). Enregistrez-le en UTF-8.",
    notExecutable: "ce n'est pas un fichier .py, .ts ou .js, et il n'est pas exécutable (chmod +x).",
    windowsScript: "sa ligne #! est au format Windows. Enregistrez-le avec des fins de ligne LF et sans BOM.",
    noProgram: (program) => `le programme « ${program} » est introuvable.`,
    doesNotCompile: (detail) => `il ne compile pas. ${detail}`,
    noDefaultExport: "il n'a pas d'export par défaut. Celui-ci doit être une fonction qui crée un bot.",
    noPython: (python, option) => `« ${python} » ne se lance pas. Indiquez un Python avec ${option} CHEMIN.`,
    syntax: (detail) =>
      `erreur de syntaxe (${detail}). Si c'est du Python 2, indiquez-en un avec --python2 CHEMIN (rpscontest) ou --python CHEMIN.`,
    needsPython2: (detail, option) => `il lui faut Python 2 (${detail}). Indiquez-en un avec ${option} CHEMIN.`,
    needsPython3: (detail) =>
      `il lui faut Python 3 (${detail}), or les fichiers rpscontest tournent sous Python 2. Ajoutez --python2 python3.`,
    lacksPackage: (name, python, detail) =>
      `il lui faut le paquet ${name}, que ${python} ne peut pas importer (${detail}).`,
    importsHang: (seconds) => `ses imports ont fait planter Python, ou pris plus de ${seconds} secondes.`,
    noStyle:
      "son style est incertain. Si c'est un bot, mettez kaggle:, fcc: ou rpscontest: devant son nom, ou utilisez cmd: pour le protocole ligne à ligne.",
    severalStyles: (styles) =>
      `son style est incertain. Mettez ${or(styles.map((style) => `${style}:`))} devant son nom.`,
    pickFunction: (names) =>
      `il n'a pas de fonction « player ». Ajoutez ${or(names.map((name) => `:${name}`))} à son nom.`,
    noFunction: (name) => `il n'a pas de fonction « ${name} ».`,
    classicOnly: (style) => `les bots ${style} ne connaissent que les règles classiques.`,
  },

  host: {
    summary: "Inviter à une partie équitable, par lien ou code QR",
    options: {
      name: "Votre nom (par défaut : votre nom d'utilisateur)",
      players: "Le nombre de joueurs, vous compris (2)",
      "first-to": "Manches gagnantes par duel (1)",
      rules: "Les règles (classic)",
      question: "La question que la partie doit trancher",
      pick: "Désigner un gagnant (winner, par défaut) ou un perdant",
      timeout: "Temps accordé pour chaque coup (120)",
      listen: "L'adresse d'écoute (toutes celles de la machine)",
      port: "Le port d'écoute (un port libre)",
      url: "L'adresse à mettre dans le lien, pour un tunnel ou un proxy",
      json: "Un objet JSON par ligne, sans invite",
    },
    someName: (most) => `un nom de 1 à ${most} caractères`,
    someQuestion: (most) => `une question de ${most} caractères au plus`,
    someUrl: "une adresse http ou https",
    invite: "Les autres scannent le code, ouvrent le lien ou lancent : rps join LIEN",
    onNetwork: (place) => `À l'écoute sur le réseau local (${place}). Quiconque a le lien peut prendre place.`,
    onThisMachine: (place) => `À l'écoute sur cette machine seulement (${place}).`,
    portInUse: (port) => `Le port ${port} est déjà utilisé. Choisissez-en un autre avec --port, ou omettez --port.`,
    cantListen: (place, cause) => `Impossible d'écouter sur ${place} (${cause}). Vérifiez --listen et --port.`,
  },

  join: {
    summary: "Prendre place dans la partie de quelqu'un",
    notALink: (given) =>
      `« ${given} » n'est pas un lien complet : il doit finir par un secret de 32 lettres et chiffres.`,
  },

  friends: {
    terms: (players, firstTo, pick, timeout) =>
      `${players > 2 ? `Tournoi à ${players}` : "Un duel"}, en ${plural(firstTo, "manche gagnante", "manches gagnantes")}${pick === "loser" ? ", pour désigner qui perd" : ""}. ${timeout} s par coup.`,
    youAre: (name) => `Vous êtes ${name}.`,
    joined: (name, present, wanted) => `${name} est là (${present} sur ${wanted}).`,
    left: (name) => `${name} a quitté la partie.`,
    drawn: "Tout le monde est là, et le tirage est fait.",
    turn: (round, opponent) => `Manche ${round} contre ${opponent}`,
    sealed: (opponent) => `Votre coup est scellé. On attend ${opponent}…`,
    shown: (first, firstSign, second, secondSign) =>
      `${first} : ${signs[firstSign]}. ${second} : ${signs[secondSign]}.`,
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
    waitingFor: (names) => `On attend ${and(names)}…`,
    watching: "On attend les autres duels…",
    notNow: "Aucun coup n'est attendu pour l'instant : cette ligne est ignorée.",
    stillHosting: "Vous restez l'hôte : si vous arrêtez, la partie s'arrête pour tout le monde.",
    holdingResult: (names) => `Le résultat attend le retour de ${and(names)}. Ctrl-C pour arrêter.`,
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
    waitingFor: (count) => `On attend encore ${plural(count, "personne")}…`,
    keepOpen: "Gardez cette page ouverte : elle doit révéler votre coup, sinon vous perdez par forfait.",
    picked: (sign) => `Vous avez choisi ${withArticle[sign]}.`,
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

  seal: {
    summary: "Sceller un coup, pour jouer par messagerie",
    options: { rules: "Les règles (classic)", json: "Écrire un seul objet JSON" },
    post: "PUBLIEZ ce sceau maintenant. Il ne trahit pas votre coup :",
    keep: "GARDEZ cette clé secrète jusqu'à ce que l'autre ait publié son coup :",
    check: "Publiez ensuite la clé. Chacun peut la vérifier et voir qui a gagné :",
    theirMove: "SON_COUP",
  },

  open: {
    summary: "Vérifier une clé avec son sceau, et voir qui a gagné",
    options: { against: "Le coup publié en clair", rules: "Les règles (classic)", json: "Écrire un seul objet JSON" },
    notASeal: (given) => `« ${given} » n'est pas un sceau : il faut 64 lettres et chiffres.`,
    doesNotFit: "La clé ne correspond pas au sceau. Elle est mal copiée, ou le coup a été changé.",
    fits: (sign) => `La clé correspond au sceau. Le coup scellé était ${withArticle[sign]}.`,
    win: (why) => `Le coup scellé gagne : ${why}.`,
    lose: (why) => `Le coup publié en clair gagne : ${why}.`,
    tie: "Égalité. Scellez un nouveau coup pour rejouer.",
  },
};
