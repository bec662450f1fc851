// What `rps mark` says, to the teacher and to the students.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { arenaText } from "./arena.ts";

const withComma = (value: number) => String(value).replace(".", ",");

const en = {
  ...arenaText.en,
  arena: { ...arenaText.en.arena, leftOut: "Left blank", notes: "Marked, but worth a look" },

  marking: {
    title: "Rock, Paper, Scissors: your bot",
    somePercent: "a percentage, such as 60 or 62.5",
    notFound: (path: string) => `There is no file or folder "${path}".`,
    notAClass: (path: string) => `${path} isn't a folder or a zip. To check one student's work, leave out --out.`,
    isDownload: (path: string) => `${path} is a class's download. To mark it, add --out FOLDER.`,
    mayBeClass: "That was checked as one student's work. To mark a whole class, add --out FOLDER.",
    columns: ["Opponent", "Passed by"],
    written: (files: readonly string[]) => `The results are in ${english.and(files)}`,
    marked: (count: number, of: number) => `Marked ${count} of ${english.plural(of, "student")}.`,

    /** These go in the `check` column. */
    forfeited: (matches: number, opponent: string, cause: string) =>
      `It forfeited ${english.plural(matches, "match", "matches")}. Against ${opponent}, ${cause}`,
    doubts: {
      unfinished: "The run was stopped before this bot had finished. Run the same command again to go on.",
      opponentForfeited: "An opponent forfeited, which may not be the student's fault.",
      lacksSomething: "It may lack something that the course should give it.",
      mayBeWrongFile: "It passed no opponent, but the wrong file may have played.",
    },
    near: (opponents: readonly string[]) =>
      `Against ${english.and(opponents)}, it is too near the pass mark to be sure. More --matches may settle it.`,
    nothingHandedIn: "Nothing handed in.",
    otherName: "The work with this id is under another name, so it may be a group's.",
    notInGradebook: "No row of the gradebook has this id and name.",
    replaced: (old: string) => `This mark replaces the ${old} that was in the gradebook.`,

    /** Why the file of `--gradebook` is refused. */
    gradebook: {
      unreadable: "there is no such file, or it can't be read.",
      empty: "its first row is empty, and should hold the headings.",
      notUtf8: 'it isn\'t a CSV file in UTF-8. In your spreadsheet, save it as "CSV UTF-8".',
      damaged: (line: number) => `it isn't valid CSV: a quotation mark is out of place, on or before line ${line}.`,
      noColumn: (title: string, columns: readonly string[]) =>
        `${title ? `it has no column "${title}". ` : ""}Give --column one of the headings in its first row: ${english.or(columns)}.`,
      twoColumns: (title: string) => `it has two columns called "${title}". Remove one.`,
      noMaximum: (title: string) =>
        `it gives no maximum for "${title}". Name the assignment's column of marks, in a sheet laid out as Canvas or Moodle exported it.`,
      needsPoints: (title: string) => `it doesn't say what "${title}" is out of. Give that with --points.`,
      otherMaximum: (title: string, maximum: number, points: number) =>
        `"${title}" is out of ${maximum}, but these marks would be out of ${points}. If that is the right column, use --points ${maximum}.`,
      noIds: "the class isn't a download from Canvas or Moodle, so it has no ids to look for here.",
      otherIds: (name: string, id: string) =>
        `it has none of the class's students, such as ${name} with the id "${id}". Export it from the same assignment. Moodle's groups and Canvas's anonymous students can't be matched.`,
    },

    student: {
      mark: (mark: number, of: number, passed: number, opponents: number) =>
        `Your mark is ${mark} out of ${of}, because your bot passed ${passed} of ${english.plural(opponents, "opponent")}.`,
      doubts: {
        unfinished: "Your work has no mark yet, because marking was stopped before your bot had finished.",
        opponentForfeited: "Your work has no mark yet, because an opponent broke down against your bot.",
        lacksSomething: "Your work has no mark yet, because your bot needed something that wasn't there.",
        mayBeWrongFile: "Your work has no mark yet, because it passed no opponent, and the wrong file may have played.",
      },
      file: (file: string) => `The file that played is ${file}.`,
      rule: (pass: number, matches: number, rounds: number) =>
        `Your bot had ${english.plural(matches, "match", "matches")} of ${english.plural(rounds, "round")} against each opponent. To pass one, it must win at least ${pass}% of the rounds that aren't ties.`,
      results: "Results",
      passed: "passed",
      notPassed: "not passed",
      share: (percent: string, pass: number) => `Your bot won ${percent}, and needed ${pass}%.`,
      allTies: "Every round was a tie.",
      forfeited: "That counts the rounds that it forfeited.",
      near: "That is so close that luck may have decided it.",
      noResult: "no result, because this opponent forfeited.",
    },
  },
};

const fr: MarkingText = {
  ...arenaText.fr,
  arena: { ...arenaText.fr.arena, leftOut: "Sans note", notes: "Notés, mais à vérifier" },

  marking: {
    title: "Pierre, papier, ciseaux : votre bot",
    somePercent: "un pourcentage, par exemple 60 ou 62,5",
    notFound: (path) => `Il n'y a ni fichier ni dossier « ${path} ».`,
    notAClass: (path) => `${path} n'est ni un dossier ni un zip. Pour vérifier le travail d'un élève, retirez --out.`,
    isDownload: (path) => `${path} est le téléchargement d'une classe. Pour la noter, ajoutez --out DOSSIER.`,
    mayBeClass: "Ceci a été vérifié comme le travail d'un seul élève. Pour noter une classe, ajoutez --out DOSSIER.",
    columns: ["Adversaire", "Validé par"],
    written: (files) => `Les résultats sont dans ${french.and(files)}`,
    marked: (count, of) => `${french.plural(count, "élève noté", "élèves notés")} sur ${of}.`,

    forfeited: (matches, opponent, cause) =>
      `Il a perdu ${french.plural(matches, "match")} par forfait. Contre ${opponent}, ${cause}`,
    doubts: {
      unfinished: "La notation a été interrompue avant que ce bot ait fini. Relancez la même commande pour continuer.",
      opponentForfeited: "Un adversaire a perdu par forfait, et l'élève n'y est peut-être pour rien.",
      lacksSomething: "Il lui manque peut-être quelque chose que le cours devait fournir.",
      mayBeWrongFile: "Il n'a validé aucun adversaire, mais ce n'est peut-être pas le bon fichier qui a joué.",
    },
    near: (opponents) =>
      `Contre ${french.and(opponents)}, il est trop près du seuil pour être sûr du résultat. Augmentez --matches pour trancher.`,
    nothingHandedIn: "Rien n'a été rendu.",
    otherName: "Le travail qui a cet identifiant porte un autre nom : c'est peut-être celui d'un groupe.",
    notInGradebook: "Aucune ligne du carnet de notes n'a cet identifiant et ce nom.",
    replaced: (old) => `Cette note remplace celle du carnet de notes (${old}).`,

    gradebook: {
      unreadable: "ce fichier est introuvable ou illisible.",
      empty: "sa première ligne est vide, alors qu'elle doit porter les titres.",
      notUtf8: "ce n'est pas un fichier CSV en UTF-8. Dans votre tableur, enregistrez-le en « CSV UTF-8 ».",
      damaged: (line) => `ce CSV est incorrect : un guillemet est mal placé, à la ligne ${line} ou avant.`,
      noColumn: (title, columns) =>
        `${title ? `il n'a pas de colonne « ${title} ». ` : ""}Donnez à --column un des titres de sa première ligne : ${french.or(columns)}.`,
      twoColumns: (title) => `il a deux colonnes « ${title} ». Retirez-en une.`,
      noMaximum: (title) =>
        `il ne donne pas de maximum pour « ${title} ». Indiquez la colonne des notes du devoir, dans un tableau disposé comme Canvas ou Moodle l'a exporté.`,
      needsPoints: (title) => `il ne dit pas sur combien « ${title} » est noté. Indiquez-le avec --points.`,
      otherMaximum: (title, maximum, points) =>
        `« ${title} » est sur ${withComma(maximum)}, mais ces notes seraient sur ${withComma(points)}. Si c'est la bonne colonne, utilisez --points ${maximum}.`,
      noIds:
        "la classe n'est pas un téléchargement de Canvas ou de Moodle : elle n'a pas d'identifiants à chercher ici.",
      otherIds: (name, id) =>
        `aucun élève de la classe n'y figure, par exemple ${name}, d'identifiant « ${id} ». Exportez-le depuis le même devoir. Les groupes de Moodle et les élèves anonymes de Canvas ne peuvent pas y être retrouvés.`,
    },

    student: {
      mark: (mark, of, passed, opponents) =>
        `Votre note est de ${withComma(mark)} sur ${withComma(of)}, car votre bot a validé ${french.plural(passed, "adversaire")} sur ${opponents}.`,
      doubts: {
        unfinished: "Votre travail n'est pas encore noté : la notation a été interrompue avant que votre bot ait fini.",
        opponentForfeited: "Votre travail n'est pas encore noté : un adversaire est tombé en panne face à votre bot.",
        lacksSomething: "Votre travail n'est pas encore noté : il a manqué quelque chose à votre bot.",
        mayBeWrongFile:
          "Votre travail n'est pas encore noté : il n'a validé aucun adversaire, et ce n'est peut-être pas le bon fichier qui a joué.",
      },
      file: (file) => `Le fichier qui a joué est ${file}.`,
      rule: (pass, matches, rounds) =>
        `Votre bot avait ${french.plural(matches, "match")} de ${french.plural(rounds, "manche")} contre chaque adversaire. Pour en valider un, il doit gagner au moins ${withComma(pass)} % des manches, hors égalités.`,
      results: "Résultats",
      passed: "validé",
      notPassed: "non validé",
      share: (percent, pass) => `Votre bot est à ${percent}, et il fallait ${withComma(pass)} %.`,
      allTies: "Toutes les manches ont fini à égalité.",
      forfeited: "Les manches perdues par forfait sont comptées.",
      near: "C'est si serré que le hasard a pu décider.",
      noResult: "pas de résultat, car cet adversaire a perdu par forfait.",
    },
  },
};

export type MarkingText = typeof en;
export const markingText: Record<Language, MarkingText> = { en, fr };
