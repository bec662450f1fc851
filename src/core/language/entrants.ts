// What is said of one bot: why it can't play, why it forfeited, and what its author should know.

import { english } from "./en.ts";
import { french } from "./fr.ts";
import type { Language } from "./languages.ts";

export interface Size {
  readonly files: number;
  readonly megabytes: number;
}

const en = {
  because: (subject: string, cause: string) => `${subject}: ${cause}`,

  /** Why a bot can't play. */
  unplayable: {
    notFound: (builtIns: readonly string[]) =>
      `there is no such bot. Name a file, "cmd:COMMAND", ${english.or(builtIns)}.`,
    emptyFolder: "there are no bots in this folder that can play.",
    severalBots: (names: readonly string[]) =>
      `it holds several bots: ${english.and(names)}. Keep one, or name the one to play "main".`,
    passedOver: 'by its name it is a draft ("_"), a test, settings or declarations.',
    unreadable: "it can't be opened. It may be a broken link, or its name may be in an old encoding: rename it.",
    misnamed: (name: string) => `it has an extra .txt. Rename it to ${name}.`,
    unknownKind: "it isn't a bot: not .py, .ipynb, .ts, .js, .java or .tar.gz, and it isn't executable as a program.",
    packed: "it is an archive of a kind that isn't opened. Unpack it into a folder.",
    damaged: (detail: string) => `the file is damaged (${detail}).`,
    unsafeEntry: (entry: string) => `it holds "${entry}", which is a link or lies outside its folder.`,
    tooLarge: ({ files, megabytes }: Size) => `its files come to more than ${megabytes} MB, or number over ${files}.`,
    notUtf8: "the file isn't UTF-8 text (UTF-16, perhaps). Save it as UTF-8.",
    otherSystem: "it is a script for another kind of system. If its interpreter is here, name that with cmd:.",
    notExecutable: "it isn't executable. Run chmod +x on it.",
    windowsScript: "its #! line was saved the Windows way. Save it with LF line endings and no byte-order mark.",
    noProgram: (program: string) => `there is no program "${program}" to run.`,
    doesNotCompile: (detail: string) => `it doesn't compile. ${detail}`,
    noDefaultExport: "it has no default export. That should be a function that makes a bot.",
    noJava: "it needs a JDK, with java and javac on the path.",
    noMain:
      "it has no main method. A Java bot is a program that speaks the line protocol, as examples/Copier.java does.",
    noPython: (python: string, option: string) => `"${python}" doesn't run. Name a Python with ${option} PATH.`,
    syntax: (line: number, detail: string) => `it doesn't parse (line ${line}: ${detail}).`,
    syntaxOrPython2: (line: number, detail: string) =>
      `it doesn't parse (line ${line}: ${detail}). If it is Python 2, name one with --python2 PATH (rpscontest) or --python PATH.`,
    needsPython2: (detail: string, option: string) => `it needs Python 2 (${detail}). Name one with ${option} PATH.`,
    needsPython3: (line: number) =>
      `it needs Python 3 (line ${line}), but rpscontest files run under Python 2. Add --python2 python3.`,
    lacksPackage: (name: string, python: string, detail: string) =>
      `it needs the package ${name}, which ${python} can't import (${detail}).`,
    importsHang: (seconds: number) => `its imports crashed Python, or took more than ${seconds} seconds.`,
    noStyle:
      "it is in no known style. If it is a bot, define player(prev_play) or agent(observation, configuration), read the line protocol from sys.stdin, or put kaggle:, fcc: or rpscontest: before its name.",
    severalStyles: (styles: readonly string[]) =>
      `its style is unclear. Put ${english.or(styles.map((style) => `${style}:`))} before its name.`,
    pickFunction: (names: readonly string[]) =>
      `it has no "player" function. Add ${english.or(names.map((name) => `:${name}`))} to its name.`,
    noFunction: (name: string) => `it has no function "${name}".`,
    classicOnly: (style: string) => `${style} bots know only the classic rules, with any points.`,
  },

  /** A forfeit is told as `failed(bot, inRound(reasons[reason](detail), round))`, then any cure. */
  inRound: (cause: string, round: number) => `${cause} in round ${round}`,
  failed: (bot: string, cause: string) => `${bot} ${cause}.`,
  madeNoBot: "made no bot",
  failedTrial: (cause: string) => `it ${cause}.`,
  reasons: {
    quit: (_detail: string) => "quit",
    timeout: (_detail: string) => "ran out of time",
    memory: (megabytes: string) => `used more than ${megabytes} MB of memory`,
    crash: (detail: string) => `crashed (${detail})`,
    flood: (_detail: string) => "flooded its output",
    "illegal-move": (detail: string) => `answered "${detail}", which isn't a move,`,
  },

  /** What a bot's author should change. Each is given the signs in play. */
  cures: {
    letters: (_signs: readonly string[]) => 'It must give "R", "P" or "S".',
    numbers: (signs: readonly string[]) =>
      `It must return a whole number from 0 to ${signs.length - 1}${signs[0] === "rock" ? ", such as 0 for rock" : ""}.`,
    signs: (signs: readonly string[]) => `Its choose() must return one of rules.signs, such as "${signs[0]}".`,
    lines: (signs: readonly string[]) =>
      `It must print only a sign for each line, such as ${signs[0]}. Anything else belongs on standard error.`,
    flush: (_signs: readonly string[]) => "If it did print an answer, end that with a newline and flush the output.",
    factory: (signs: readonly string[]) =>
      `Its default export must be a function that makes a bot: () => ({ choose: () => "${signs[0]}", observe() {} }).`,
  },

  notes: {
    helperLast: (agent: string, last: string) =>
      `${agent} plays here, but Kaggle would have called ${last}, the file's last callable. Move ${agent} to the end.`,
    notAnInt: (type: string) =>
      `it returns ${type}, not int. That counts here, but Kaggle would reject it: return int(...).`,
    unusedImport: (name: string) => `it imports ${name}, which isn't installed, but it doesn't use it.`,
    chosenFile: (file: string) => `of the code that it holds, ${file} plays.`,
    folderCut: "its folder is too large to copy whole, so it may not find files that it doesn't name.",
  },
};

const fr: EntrantText = {
  because: (subject, cause) => `${subject} : ${cause}`,

  unplayable: {
    notFound: (builtIns) => `ce bot n'existe pas. Indiquez un fichier, « cmd:COMMANDE », ${french.or(builtIns)}.`,
    emptyFolder: "ce dossier ne contient aucun bot en état de jouer.",
    severalBots: (names) =>
      `il contient plusieurs bots : ${french.and(names)}. N'en gardez qu'un, ou nommez « main » celui qui doit jouer.`,
    passedOver: "d'après son nom, c'est un brouillon (« _ »), un test, des réglages ou des déclarations.",
    unreadable:
      "impossible de l'ouvrir. C'est peut-être un lien cassé, ou un nom dans un ancien encodage : renommez-le.",
    misnamed: (name) => `il a un .txt en trop. Renommez-le en ${name}.`,
    unknownKind: "ce n'est pas un bot : ni .py, .ipynb, .ts, .js, .java ou .tar.gz, ni un programme exécutable.",
    packed: "ce type d'archive n'est pas ouvert. Décompressez-la dans un dossier.",
    damaged: (detail) => `le fichier est endommagé (${detail}).`,
    unsafeEntry: (entry) => `il contient « ${entry} », qui est un lien ou sort de son dossier.`,
    tooLarge: ({ files, megabytes }) => `ses fichiers dépassent ${megabytes} Mo, ou sont plus de ${files}.`,
    notUtf8: "le fichier n'est pas en UTF-8 (UTF-16, peut-être). Enregistrez-le en UTF-8.",
    otherSystem: "c'est un script pour un autre système. Si son interpréteur est installé, indiquez-le avec cmd:.",
    notExecutable: "il n'est pas exécutable. Appliquez-lui chmod +x.",
    windowsScript: "sa ligne #! est au format Windows. Enregistrez-le avec des fins de ligne LF et sans BOM.",
    noProgram: (program) => `le programme « ${program} » est introuvable.`,
    doesNotCompile: (detail) => `il ne compile pas. ${detail}`,
    noDefaultExport: "il n'a pas d'export par défaut. Celui-ci doit être une fonction qui crée un bot.",
    noJava: "il lui faut un JDK, avec java et javac dans le PATH.",
    noMain:
      "il n'a pas de méthode main. Un bot Java est un programme qui suit le protocole ligne à ligne, comme examples/Copier.java.",
    noPython: (python, option) => `« ${python} » ne se lance pas. Indiquez un Python avec ${option} CHEMIN.`,
    syntax: (line, detail) => `erreur de syntaxe (ligne ${line} : ${detail}).`,
    syntaxOrPython2: (line, detail) =>
      `erreur de syntaxe (ligne ${line} : ${detail}). Si c'est du Python 2, indiquez-en un avec --python2 CHEMIN (rpscontest) ou --python CHEMIN.`,
    needsPython2: (detail, option) => `il lui faut Python 2 (${detail}). Indiquez-en un avec ${option} CHEMIN.`,
    needsPython3: (line) =>
      `il lui faut Python 3 (ligne ${line}), or les fichiers rpscontest tournent sous Python 2. Ajoutez --python2 python3.`,
    lacksPackage: (name, python, detail) =>
      `il lui faut le paquet ${name}, que ${python} ne peut pas importer (${detail}).`,
    importsHang: (seconds) => `ses imports ont fait planter Python, ou pris plus de ${seconds} secondes.`,
    noStyle:
      "il n'est d'aucun style connu. Si c'est un bot, définissez player(prev_play) ou agent(observation, configuration), lisez le protocole sur sys.stdin, ou mettez kaggle:, fcc: ou rpscontest: devant son nom.",
    severalStyles: (styles) =>
      `son style est incertain. Mettez ${french.or(styles.map((style) => `${style}:`))} devant son nom.`,
    pickFunction: (names) =>
      `il n'a pas de fonction « player ». Ajoutez ${french.or(names.map((name) => `:${name}`))} à son nom.`,
    noFunction: (name) => `il n'a pas de fonction « ${name} ».`,
    classicOnly: (style) => `les bots ${style} ne connaissent que les règles classiques, quels que soient les points.`,
  },

  inRound: (cause, round) => `${cause} à la manche ${round}`,
  failed: (bot, cause) => `${bot} ${cause}.`,
  madeNoBot: "n'a créé aucun bot",
  failedTrial: (cause) => `il ${cause}.`,
  reasons: {
    quit: () => "a abandonné",
    timeout: () => "a dépassé le temps imparti",
    memory: (megabytes) => `a utilisé plus de ${megabytes} Mo de mémoire`,
    crash: (detail) => `s'est arrêté (${detail})`,
    flood: () => "a saturé sa sortie",
    "illegal-move": (detail) => `a répondu « ${detail} », qui n'est pas un coup,`,
  },

  cures: {
    letters: () => 'Il doit donner "R", "P" ou "S".',
    numbers: (signs) =>
      `Il doit renvoyer un entier de 0 à ${signs.length - 1}${signs[0] === "rock" ? ", par exemple 0 pour la pierre" : ""}.`,
    signs: (signs) => `Son choose() doit renvoyer l'un des rules.signs, par exemple "${signs[0]}".`,
    lines: (signs) =>
      `Il ne doit écrire qu'un signe par ligne, par exemple ${signs[0]}. Le reste va sur la sortie d'erreur.`,
    flush: () => "S'il a bien écrit une réponse, terminez-la par un saut de ligne et videz le tampon (flush).",
    factory: (signs) =>
      `Son export par défaut doit être une fonction qui crée un bot : () => ({ choose: () => "${signs[0]}", observe() {} }).`,
  },

  notes: {
    helperLast: (agent, last) =>
      `c'est ${agent} qui joue ici, mais Kaggle aurait appelé ${last}, défini en dernier. Placez ${agent} à la fin.`,
    notAnInt: (type) =>
      `il renvoie un ${type}, et non un int. C'est accepté ici, mais Kaggle le refuserait : renvoyez int(...).`,
    unusedImport: (name) => `il importe ${name}, qui n'est pas installé, mais ne s'en sert pas.`,
    chosenFile: (file) => `de tout le code qu'il contient, c'est ${file} qui joue.`,
    folderCut: "son dossier est trop gros pour être copié en entier : il peut manquer des fichiers qu'il ne nomme pas.",
  },
};

export type EntrantText = typeof en;
export const entrantText: Record<Language, EntrantText> = { en, fr };
