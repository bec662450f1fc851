// What is said of one bot: why it can't play, why it forfeited, and what its author should know.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";

export interface Size {
  readonly files: number;
  readonly megabytes: number;
}

export const firstFew = (names: readonly string[]) => (names.length > 4 ? [...names.slice(0, 3), "…"] : names);

const giveFile = {
  en: "A bot has only its own files: hand the others in with it, in one folder, or give them to every bot with --with PATH.",
  fr: "Un bot n'a que ses propres fichiers : rendez les autres avec lui, dans un même dossier, ou donnez-les à tous les bots avec --with CHEMIN.",
};

const en = {
  because: (subject: string, cause: string) => `${subject}: ${cause}`,
  eachOf: (bots: readonly string[]) => `For each of ${english.and(bots)}`,

  /** Why a bot can't play. */
  unplayable: {
    notFound: (builtIns: readonly string[]) =>
      `there is no such bot. Name a file, "cmd:COMMAND", ${english.or(builtIns)}.`,
    emptyFolder: "there are no bots in this folder that can play.",
    holdsNoBot: (files: readonly string[]) =>
      `it holds no bot${files.length > 0 ? `, only ${english.and(firstFew(files))}` : ""}. A bot is a .py, .ipynb, .ts, .js or .java file, alone or in a .zip.`,
    emptyFile: "the file is empty.",
    noFile: (file: string) => `there is no file "${file}". Give its path from the folder that you are in.`,
    noMatches: "none of its matches count: its opponents were withdrawn, or the run was stopped.",
    damagedArchive: "the archive is damaged, or was cut short. Pack it again.",
    noneIsBot: (files: readonly string[]) =>
      `we found no bot in ${english.or(files)}. To play a file anyway, name it with --main.`,
    courseFiles: (files: readonly string[]) =>
      `it has no code of its own: ${english.and(files)} ${files.length > 1 ? "are" : "is"} just as the course gave ${files.length > 1 ? "them" : "it"}.`,
    severalBots: (names: readonly string[], main?: string) =>
      `it holds several bots: ${english.and(names)}. ${main ? `None is called ${main}. Choose one with --main STUDENT=NAME.` : "Choose one with --main NAME, or for just this student with --main STUDENT=NAME."}`,
    severalMains: (names: readonly string[], otherBots: readonly string[]) =>
      `the name that --main gives fits ${english.and(names)}${otherBots.length > 0 ? `, and it also holds ${english.and(otherBots)}` : ""}. Choose one with --main STUDENT=NAME.`,
    noSuchMain: (name: string, files: readonly string[]) =>
      `--main names ${name}, but its files are ${english.and(files.slice(0, 20))}.`,
    sharedId: (id: string) => `other work in this download has the same id, ${id}, so there is no telling whose it is.`,
    lacksImport: (detail: string) => `it doesn't compile. ${detail}. ${giveFile.en}`,
    fileError: (code: string) => `its files can't be unpacked or copied (${code}).`,
    draft:
      "a name that starts with _, or ends like .test.js, .config.js or .d.ts, isn't taken for a bot. To enter it, rename it.",
    unreadable: "it can't be opened. It may be a broken link, or its name may be in an old encoding: rename it.",
    misnamed: (name: string) => `it has an extra .txt. Rename it to ${name}.`,
    unknownKind:
      "it isn't a bot: not .py, .ipynb, .ts, .js, .java, .zip or .tar.gz, and it isn't executable as a program. If it is a bot's data, give it and its bot a subfolder, or use --with.",
    otherLanguage:
      "it is source code that isn't run here as it is. Enter it compiled, with a #! line, or through --adapter.",
    packed: "it is an archive of a kind that isn't opened. Unpack it into a folder, or make it a .zip.",
    damaged: (detail: string) => `the file is damaged (${detail}).`,
    oldNotebook: (format: number) =>
      `it is a notebook in an older format (nbformat ${format}). Open it in Jupyter, and save it again.`,
    largeNotebook: (megabytes: number) =>
      `it is a notebook of over ${megabytes} MB. Clear its outputs, and save it again.`,
    packedLink: (entry: string) => `the archive holds a link, "${entry}". Pack it again with plain files only.`,
    packedOutside: (entry: string) => `the archive holds "${entry}", which lies outside its folder. Pack it again.`,
    encrypted: "the archive has a password. Pack it again without one.",
    wrongChecksum: (entry: string) => `the archive is damaged: the checksum of "${entry}" is wrong. Pack it again.`,
    zipMethod: (method: string) =>
      `the archive is compressed with ${method}, which isn't supported. Unpack it into a folder, or pack it again with Deflate.`,
    codePage: "its names aren't in UTF-8, so students could be mixed up. Unpack it first, and name the folder instead.",
    tooManyArchives: "it wasn't opened, because it comes with too many other archives.",
    tooManyPacked: (count: number) => `the archive holds over ${count} files.`,
    classTooLarge: (gigabytes: number) => `it would unpack to more than ${gigabytes} GB.`,
    withdrawn: (count: number) =>
      `it was withdrawn after running out of time in ${count} matches, and none of its matches count. Look for a loop that never ends.`,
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
      "it has no main method. A Java bot is a program that speaks the line protocol, as examples/Copier.java does. For a course's own interface, the arena takes --adapter.",
    noPython: (python: string, option: string) => `"${python}" doesn't run. Name a Python with ${option} PATH.`,
    syntax: (line: number, detail: string) => `it doesn't parse (line ${line}: ${detail}).`,
    syntaxOrPython2: (line: number, detail: string) =>
      `it doesn't parse (line ${line}: ${detail}). If it is Python 2, name one with --python2 PATH (rpscontest) or --python PATH.`,
    needsPython2: (detail: string) => `it needs Python 2 (${detail}). Name one with --python PATH.`,
    needsPython3: (line: number) =>
      `it needs Python 3 (line ${line}), but rpscontest files run under Python 2. Add --python2 python3.`,
    tooComplex: "reading or compiling it took too much time or memory, or crashed.",
    noStyle:
      "it is in no known style: it defines neither player(prev_play), with no other required parameter, nor agent(observation, configuration), and sets no output.",
    pickFunction: (names: readonly string[]) =>
      `it has no "player" function. Rename the one to play. For a file that you name yourself, you can instead put ${english.or(names.map((name) => `:${name}`))} after it.`,
    noFunction: (name: string) => `it has no function "${name}".`,
    classicOnly: (style: string) => `${style} bots know only the classic rules, with any points.`,
  },

  /** A forfeit is told as `failed(bot, inRound(reasons[reason](detail), round))`, then any advice. */
  inRound: (cause: string, round: number) => `${cause} in round ${round}`,
  failed: (bot: string, cause: string) => `${bot} ${cause}.`,
  madeNoBot: "made no bot",
  failedTrial: (cause: string) => `it ${cause}.`,
  triedAsProgram: (cause: string) => `Tried as a program that speaks the line protocol, it ${cause}.`,
  mayNotBeBot: "If it is a helper, give it to the bots with --with. For a course's own interface, use --adapter.",
  firstTime: (cause: string) => `The first time, it ${cause}.`,
  madeNoMove: "ended without a move",
  startedTooMany: (count: string) => `started more than ${count} processes and threads`,
  whileLoading: { exits: "exited as it was being loaded", asks: "asked for input as it was being loaded" },
  location: (file: string, line: number) => `${file}, line ${line}`,
  reasons: {
    quit: (_detail: string) => "quit",
    timeout: (_detail: string) => "ran out of time",
    memory: (megabytes: string) => `used more than ${megabytes} MB of memory`,
    disk: (megabytes: string) => `wrote more than ${megabytes} MB, or too many files,`,
    crash: (detail: string) => `crashed (${detail})`,
    flood: (_detail: string) => "flooded its output",
    "illegal-move": (detail: string) =>
      detail === "None" ? "returned nothing (None), in place of a move," : `answered "${detail}", which isn't a move,`,
  },

  /** What a bot's author should change, given the signs in play. The keys are the JSON's `cure`. */
  advice: (signs: readonly string[]) => ({
    letters: 'It must give "R", "P" or "S".',
    numbers: `It must return a whole number from 0 to ${signs.length - 1}${signs[0] === "rock" ? ", such as 0 for rock" : ""}.`,
    signs: `Its choose() must return one of rules.signs, such as "${signs[0]}".`,
    lines: `It must print only a sign for each line, such as ${signs[0]}. Anything else belongs on standard error.`,
    flush: "If it did print an answer, end that with a newline and flush the output.",
    factory: `Its default export must be a function that makes a bot: () => ({ choose: () => "${signs[0]}", observe() {} }).`,
    exits: 'Put that code under a main guard: if __name__ == "__main__":',
    asks: 'Put that code under a main guard: if __name__ == "__main__":',
    processes: "It must make do with fewer.",
    python2: "It needs Python 2: name one with --python2 PATH (rpscontest) or --python PATH.",
    network: "The sandbox has no network.",
    environment: "The sandbox doesn't pass your variables on.",
    missingImport: `If that is a package, it isn't installed here. ${giveFile.en}`,
    hiddenLibrary:
      "The sandbox hides that library, which is part of this machine's Python and not of the bot. To show it, add its folder to LD_LIBRARY_PATH.",
    ownFiles: giveFile.en,
    outsideFile: giveFile.en,
  }),

  notes: {
    helperLast: (agent: string, last: string) =>
      `the function ${agent} plays here, but Kaggle would have called ${last}, the file's last callable. Move ${agent} to the end.`,
    notAnInt: (type: string) =>
      `it returns ${type}, not int. That counts here, but Kaggle would reject it: return int(...).`,
    unusedImport: (name: string) => `it imports ${name}, which isn't installed, but it can play without.`,
    returnsNothing: (sign: string) =>
      `it returned nothing, and so played ${sign} throughout. It must return its move, not print it.`,
    emptyFirstAnswer: "its first answer was empty, which freeCodeCamp allows, so rock was played for it.",
    scaffolding: (lines: readonly number[]) =>
      `a notebook's scaffolding was left out, on ${lines.length > 1 ? "lines" : "line"} ${english.and(lines.map(String))}.`,
    kaggleFolder: "it names /kaggle_simulations/agent, which was taken to mean its own folder.",
    chosenFile: (file: string, others: readonly string[]) =>
      `of its files, ${file} was chosen, and not ${english.or(others)}. --main STUDENT=NAME chooses another.`,
    otherSources: (file: string, others: readonly string[]) =>
      `the file that played is ${file}. If the bot is in ${english.or(others)} instead, name that with --main STUDENT=NAME.`,
    usesLibrary: "it runs code from rps-console, the library that has our own bots in it.",
    mayTrust: "if the bot is your own, --trust lets it out of the sandbox.",
    largeFolder:
      "its folder holds over 2,000 files or 500 MB, so it has only itself. Give it anything else with --with.",
    slow: (seconds: number, minutes: number) =>
      `it takes ${Math.round(1000 * seconds)} ms a move, which makes about ${english.plural(minutes, "minute")} a match. With a lower --move-time, it would forfeit and not hold up the rest.`,
  },

  machineFault: (detail: string) =>
    `this machine couldn't run the bots (${detail}). No bot is to blame, and the matches in play don't count.`,
  twoMains: (names: readonly string[]) =>
    `--main gives everyone ${english.and(names)}, but only one file can play. For one student, write --main STUDENT=NAME.`,
  noSuchStudent: (student: string) => `--main: nobody in the class has the id or the name "${student}".`,
  severalStudents: (student: string, names: readonly string[]) =>
    `--main: "${student}" could be ${english.or(names)}. Give the one that you mean.`,
  sharesTooMuch: (folder: string) =>
    `every bot could read ${folder}, which holds entrants or this run's reports. Name only the files that the bots need.`,
  overwritesBotFile: (file: string) =>
    `${file} is in a bot's folder, and isn't an earlier report, so it won't be replaced. Choose another name.`,
};

const fr: EntrantText = {
  because: (subject, cause) => `${subject} : ${cause}`,
  eachOf: (bots) => `Pour chacun des concurrents ${french.and(bots)}`,

  unplayable: {
    notFound: (builtIns) => `ce bot n'existe pas. Indiquez un fichier, « cmd:COMMANDE », ${french.or(builtIns)}.`,
    emptyFolder: "ce dossier ne contient aucun bot en état de jouer.",
    holdsNoBot: (files) =>
      `il ne contient aucun bot${files.length > 0 ? `, seulement ${french.and(firstFew(files))}` : ""}. Un bot est un fichier .py, .ipynb, .ts, .js ou .java, seul ou dans un .zip.`,
    emptyFile: "le fichier est vide.",
    noFile: (file) => `le fichier « ${file} » est introuvable. Donnez son chemin depuis le dossier où vous êtes.`,
    noMatches: "aucun de ses matchs ne compte : ses adversaires ont été retirés, ou le tournoi a été interrompu.",
    damagedArchive: "l'archive est endommagée ou incomplète. Refaites-la.",
    noneIsBot: (files) =>
      `aucun bot n'a été trouvé dans ${french.or(files)}. Pour faire jouer un fichier malgré tout, nommez-le avec --main.`,
    courseFiles: (files) =>
      `il n'a pas de code à lui : ${french.and(files)} ${files.length > 1 ? "sont tels que le cours les a fournis" : "est tel que le cours l'a fourni"}.`,
    severalBots: (names, main) =>
      `il contient plusieurs bots : ${french.and(names)}. ${main ? `Aucun ne s'appelle ${main}. Choisissez avec --main ÉLÈVE=NOM.` : "Choisissez avec --main NOM, ou pour ce seul élève avec --main ÉLÈVE=NOM."}`,
    severalMains: (names, otherBots) =>
      `le nom donné à --main convient à ${french.and(names)}${otherBots.length > 0 ? `, et il contient aussi ${french.and(otherBots)}` : ""}. Choisissez avec --main ÉLÈVE=NOM.`,
    noSuchMain: (name, files) => `--main nomme ${name}, mais ses fichiers sont ${french.and(files.slice(0, 20))}.`,
    sharedId: (id) =>
      `un autre travail de ce téléchargement a le même identifiant, ${id} : on ne sait pas à qui il est.`,
    lacksImport: (detail) => `il ne compile pas. ${detail}. ${giveFile.fr}`,
    fileError: (code) => `impossible de décompresser ou de copier ses fichiers (${code}).`,
    draft:
      "un nom qui commence par _, ou finit comme .test.js, .config.js ou .d.ts, n'est pas pris pour un bot. Pour l'inscrire, renommez-le.",
    unreadable:
      "impossible de l'ouvrir. C'est peut-être un lien cassé, ou un nom dans un ancien encodage : renommez-le.",
    misnamed: (name) => `il a un .txt en trop. Renommez-le en ${name}.`,
    unknownKind:
      "ce n'est pas un bot : ni .py, .ipynb, .ts, .js, .java, .zip ou .tar.gz, ni un programme exécutable. Si ce sont les données d'un bot, mettez-les avec lui dans un sous-dossier, ou utilisez --with.",
    otherLanguage:
      "ce code source ne se lance pas tel quel ici. Inscrivez-le compilé, avec une ligne #!, ou par --adapter.",
    packed: "ce type d'archive n'est pas ouvert. Décompressez-la dans un dossier, ou faites-en un .zip.",
    damaged: (detail) => `le fichier est endommagé (${detail}).`,
    oldNotebook: (format) =>
      `c'est un notebook d'un ancien format (nbformat ${format}). Ouvrez-le dans Jupyter et réenregistrez-le.`,
    largeNotebook: (megabytes) => `ce notebook dépasse ${megabytes} Mo. Effacez ses sorties et réenregistrez-le.`,
    packedLink: (entry) => `l'archive contient un lien, « ${entry} ». Refaites-la avec de simples fichiers.`,
    packedOutside: (entry) => `l'archive contient « ${entry} », qui sort de son dossier. Refaites-la.`,
    encrypted: "l'archive a un mot de passe. Refaites-la sans.",
    wrongChecksum: (entry) =>
      `l'archive est endommagée : la somme de contrôle de « ${entry} » est fausse. Refaites-la.`,
    zipMethod: (method) =>
      `l'archive est compressée avec ${method}, qui n'est pas pris en charge. Décompressez-la dans un dossier, ou refaites-la avec Deflate.`,
    codePage:
      "ses noms ne sont pas en UTF-8 : des élèves pourraient être confondus. Décompressez-la d'abord, et indiquez le dossier.",
    tooManyArchives: "elle n'a pas été ouverte, car trop d'autres archives l'accompagnent.",
    tooManyPacked: (count) => `l'archive contient plus de ${count} fichiers.`,
    classTooLarge: (gigabytes) => `son contenu dépasserait ${gigabytes} Go.`,
    withdrawn: (count) =>
      `il a été retiré après avoir dépassé le temps imparti dans ${count} matchs, et aucun de ses matchs ne compte. Cherchez une boucle sans fin.`,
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
      "il n'a pas de méthode main. Un bot Java est un programme qui suit le protocole ligne à ligne, comme examples/Copier.java. Pour l'interface propre à un cours, l'arène accepte --adapter.",
    noPython: (python, option) => `« ${python} » ne se lance pas. Indiquez un Python avec ${option} CHEMIN.`,
    syntax: (line, detail) => `erreur de syntaxe (ligne ${line} : ${detail}).`,
    syntaxOrPython2: (line, detail) =>
      `erreur de syntaxe (ligne ${line} : ${detail}). Si c'est du Python 2, indiquez-en un avec --python2 CHEMIN (rpscontest) ou --python CHEMIN.`,
    needsPython2: (detail) => `il lui faut Python 2 (${detail}). Indiquez-en un avec --python CHEMIN.`,
    needsPython3: (line) =>
      `il lui faut Python 3 (ligne ${line}), or les fichiers rpscontest tournent sous Python 2. Ajoutez --python2 python3.`,
    tooComplex: "sa lecture ou sa compilation a pris trop de temps ou de mémoire, ou a planté.",
    noStyle:
      "il n'est d'aucun style connu : il ne définit ni player(prev_play), sans autre paramètre obligatoire, ni agent(observation, configuration), ni output.",
    pickFunction: (names) =>
      `il n'a pas de fonction « player ». Renommez celle qui doit jouer. Pour un fichier que vous nommez vous-même, vous pouvez aussi le faire suivre de ${french.or(names.map((name) => `:${name}`))}.`,
    noFunction: (name) => `il n'a pas de fonction « ${name} ».`,
    classicOnly: (style) => `les bots ${style} ne connaissent que les règles classiques, quels que soient les points.`,
  },

  inRound: (cause, round) => `${cause} à la manche ${round}`,
  failed: (bot, cause) => `${bot} ${cause}.`,
  madeNoBot: "n'a créé aucun bot",
  failedTrial: (cause) => `il ${cause}.`,
  triedAsProgram: (cause) => `Essayé comme un programme qui suit le protocole ligne à ligne, il ${cause}.`,
  mayNotBeBot:
    "Si c'est un module d'appoint, donnez-le aux bots avec --with. Pour l'interface propre à un cours, utilisez --adapter.",
  firstTime: (cause) => `La première fois, il ${cause}.`,
  madeNoMove: "s'est terminé sans jouer",
  startedTooMany: (count) => `a lancé plus de ${count} processus et threads`,
  whileLoading: { exits: "s'est arrêté pendant son chargement", asks: "a demandé une saisie pendant son chargement" },
  location: (file, line) => `${file}, ligne ${line}`,
  reasons: {
    quit: () => "a abandonné",
    timeout: () => "a dépassé le temps imparti",
    memory: (megabytes) => `a utilisé plus de ${megabytes} Mo de mémoire`,
    disk: (megabytes) => `a écrit plus de ${megabytes} Mo, ou trop de fichiers,`,
    crash: (detail) => `s'est arrêté (${detail})`,
    flood: () => "a saturé sa sortie",
    "illegal-move": (detail) =>
      detail === "None"
        ? "n'a rien renvoyé (None), au lieu d'un coup,"
        : `a répondu « ${detail} », qui n'est pas un coup,`,
  },

  advice: (signs) => ({
    letters: 'Il doit donner "R", "P" ou "S".',
    numbers: `Il doit renvoyer un entier de 0 à ${signs.length - 1}${signs[0] === "rock" ? ", par exemple 0 pour la pierre" : ""}.`,
    signs: `Son choose() doit renvoyer l'un des rules.signs, par exemple "${signs[0]}".`,
    lines: `Il ne doit écrire qu'un signe par ligne, par exemple ${signs[0]}. Le reste va sur la sortie d'erreur.`,
    flush: "S'il a bien écrit une réponse, terminez-la par un saut de ligne et videz le tampon (flush).",
    factory: `Son export par défaut doit être une fonction qui crée un bot : () => ({ choose: () => "${signs[0]}", observe() {} }).`,
    exits: 'Placez ce code sous la condition if __name__ == "__main__":',
    asks: 'Placez ce code sous la condition if __name__ == "__main__":',
    processes: "Il doit se contenter de moins.",
    python2: "Il lui faut Python 2 : indiquez-en un avec --python2 CHEMIN (rpscontest) ou --python CHEMIN.",
    network: "Le bac à sable n'a pas de réseau.",
    environment: "Le bac à sable ne transmet pas vos variables.",
    missingImport: `Si c'est un paquet, il n'est pas installé ici. ${giveFile.fr}`,
    hiddenLibrary:
      "Le bac à sable cache cette bibliothèque, qui appartient au Python de cette machine et non au bot. Pour la montrer, ajoutez son dossier à LD_LIBRARY_PATH.",
    ownFiles: giveFile.fr,
    outsideFile: giveFile.fr,
  }),

  notes: {
    helperLast: (agent, last) =>
      `c'est ${agent} qui joue ici, mais Kaggle aurait appelé ${last}, défini en dernier. Placez ${agent} à la fin.`,
    notAnInt: (type) =>
      `il renvoie un ${type}, et non un int. C'est accepté ici, mais Kaggle le refuserait : renvoyez int(...).`,
    unusedImport: (name) => `il importe ${name}, qui n'est pas installé, mais il peut jouer sans.`,
    returnsNothing: (sign) =>
      `il n'a rien renvoyé, et a donc toujours joué le premier signe (${sign}). Il doit renvoyer son coup, et non l'afficher.`,
    emptyFirstAnswer: "sa première réponse était vide, ce que freeCodeCamp tolère : la pierre a été jouée à sa place.",
    scaffolding: (lines) =>
      `des commandes de notebook ont été ignorées, ${lines.length > 1 ? "aux lignes" : "à la ligne"} ${french.and(lines.map(String))}.`,
    kaggleFolder: "il cite /kaggle_simulations/agent, qui désigne ici son propre dossier.",
    chosenFile: (file, others) =>
      `parmi ses fichiers, ${file} a été choisi, et non ${french.or(others)}. --main ÉLÈVE=NOM en choisit un autre.`,
    otherSources: (file, others) =>
      `c'est ${file} qui a joué. Si le bot est plutôt dans ${french.or(others)}, nommez-le avec --main ÉLÈVE=NOM.`,
    usesLibrary: "il exécute du code de rps-console, la bibliothèque qui contient nos propres bots.",
    mayTrust: "si ce bot est le vôtre, --trust le laisse sortir du bac à sable.",
    largeFolder: "son dossier dépasse 2 000 fichiers ou 500 Mo : il n'a que lui-même. Donnez-lui le reste avec --with.",
    slow: (seconds, minutes) =>
      `il met ${Math.round(1000 * seconds)} ms par coup, soit environ ${french.plural(minutes, "minute")} par match. Avec un --move-time plus bas, il perdrait par forfait sans retarder les autres.`,
  },

  machineFault: (detail) =>
    `cette machine n'a pas pu faire tourner les bots (${detail}). Les bots n'y sont pour rien, et les matchs en cours ne comptent pas.`,
  twoMains: (names) =>
    `--main donne à tous ${french.and(names)}, mais un seul fichier peut jouer. Pour un seul élève, écrivez --main ÉLÈVE=NOM.`,
  noSuchStudent: (student) => `--main : personne dans la classe n'a l'identifiant ou le nom « ${student} ».`,
  severalStudents: (student, names) => `--main : « ${student} » peut être ${french.or(names)}. Précisez lequel.`,
  sharesTooMuch: (folder) =>
    `tous les bots pourraient lire ${folder}, qui contient des concurrents ou les rapports. Indiquez seulement les fichiers dont ils ont besoin.`,
  overwritesBotFile: (file) =>
    `${file} est dans le dossier d'un bot et n'est pas un ancien rapport : il ne sera pas remplacé. Choisissez un autre nom.`,
};

export type EntrantText = typeof en;
export const entrantText: Record<Language, EntrantText> = { en, fr };
