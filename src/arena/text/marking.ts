// What `rps mark` says, to the teacher and to the students.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { arenaText } from "./arena.ts";
import { firstFew } from "./entrants.ts";

const withComma = (value: number) => String(value).replace(".", ",");

const en = {
  ...arenaText.en,
  arena: { ...arenaText.en.arena, leftOut: "Left blank", notes: "Marked, but worth a look" },

  marking: {
    title: "Rock, Paper, Scissors: your bot",
    somePercent: "a percentage, such as 60 or 66.67",
    notFound: (path: string) => `There is no file or folder "${path}".`,
    notAClass: (path: string) => `${path} isn't a folder or a zip. To check one student's work, leave out --out.`,
    isDownload: (path: string) => `${path} is a class's download. To mark it, add --out FOLDER.`,
    mayBeClass: "That was checked as one student's work. To mark a whole class, add --out FOLDER.",
    columns: ["Opponent", "Passed by"],
    written: (marks: string, feedback: string) => `Every mark is in ${marks}, and the feedback is in ${feedback}`,
    inUse: (folder: string, pid: number) =>
      `another run (process ${pid}) is marking into ${folder}. Wait for it to end, or give this one another --out.`,
    lacksStudents: (folder: string, names: readonly string[]) =>
      `${folder} has marks for ${english.and(firstFew(names))}, who ${names.length > 1 ? "aren't" : "isn't"} in this class, and runs are never merged. Mark the whole download again, which plays only new work, or give another --out.`,
    leftAsItWas: (folder: string) =>
      `the run was stopped, so the marks in ${folder} are left as they were. Run the same command again to go on.`,
    marked: (count: number, of: number) => `Marked ${count} of ${english.plural(of, "student")}.`,

    /** These go in the `check` column. */
    forfeited: (matches: number, opponent: string, cause: string) =>
      `It forfeited ${english.plural(matches, "match", "matches")}. Against ${opponent}, ${cause}`,
    doubts: {
      unfinished: "The run was stopped before this bot had finished. Run the same command again to go on.",
      opponentForfeited: "An opponent forfeited, which may not be the student's fault.",
      lacksSomething: "It may lack something that the course should give it.",
      mayBeWrongFile:
        "It passed no opponent, but the wrong file may have played. If it was the right one, give the 0 yourself.",
    },
    near: (opponents: readonly string[]) =>
      `Against ${english.and(opponents)}, its matches varied enough that luck may have decided the result. More --matches may settle it.`,
    nothingHandedIn: "Nothing handed in, going by this download.",
    otherName: "The work with this id is under another name, so it may be a group's.",
    notUploaded: {
      unlisted: "No row of the gradebook has this id and name.",
      locked: "Its grade is locked or overridden in Moodle, so this mark isn't in the upload.",
      draft: "It is a draft that was never submitted, so this mark isn't in the upload.",
      holdsText: (text: string) => `The gradebook says "${text}", so this mark isn't in the upload.`,
      holdsNumber: (old: string, mark: number, id: string) =>
        `The gradebook already has ${old}, which stays. To replace it with ${mark}, add --regrade ${id}.`,
    },

    /** The end of the screen. */
    upload: {
      count: (count: number) =>
        count > 0
          ? `To upload ${english.plural(count, "new mark")}`
          : "The gradebook needs no new mark, so there is no sheet to upload.",
      noGradebook: "To upload the feedback",
      regraded: (student: string, old: string, mark: number) => `${student} goes from ${old} to ${mark}.`,
      stale:
        "This export is older than the last run's upload. If you have uploaded that, or given any grade since, export again and run this again first.",
      groups:
        "If this is group work, hand back the text files instead. Older Moodles take a group's id for a student's.",
      barsUnknown:
        "We can't tell a locked grade or a draft in this sheet's language, so any such rows are in the upload.",
      canvasMarks: (file: string) =>
        `In Canvas's Grades, choose Import, and give it ${file}. Check its preview, and save.`,
      canvasFeedback: (folder: string) => `Hand back the files in ${folder}`,
      canvasLater:
        "Export the gradebook again before every later run. It is all that we know of the grades that you have given.",
      moodleMarks: (file: string) => `In the assignment, choose "Upload grading worksheet", and give it ${file}.`,
      moodleFeedback: (file: string) =>
        `Once the marks are in, choose "Upload multiple feedback files in a zip", and give it ${file}. If the feedback goes first, Moodle skips the marks.`,
      moodleLater:
        'Download the worksheet again before every later run, or Moodle will skip marks without a word. If its preview still leaves some out, upload the new file with "Allow updating records that have been modified more recently" ticked.',
    },

    /** Why the file of `--gradebook` is refused. */
    gradebook: {
      unreadable: "there is no such file, or it can't be read.",
      unknownLayout:
        "it isn't laid out as Canvas's export of the gradebook, or as Moodle's grading worksheet. The headings must be in its first row, and the columns in their order.",
      courseExport:
        "it is Moodle's export of the whole course's grades. We need the assignment's own sheet: among its submissions, choose \"Download grading worksheet\".",
      lacksColumn: (title: string) =>
        `it has no "${title}" column as it was exported, and an upload needs that. Export it again.`,
      ignoredTitle: (title: string, words: string) =>
        `Canvas would ignore the marks in "${title}", because it takes a title with "${words}" for one of its totals. Rename the assignment, and export again.`,
      roundedId: (name: string, id: string) =>
        `a spreadsheet has rounded the id of ${name} to ${id}. Export it again, and use that file without saving it.`,
      otherNames: (id: string, inSheet: string, inClass: string) =>
        `its ids match the class's, but its names don't: ${id} is ${inSheet} here, and ${inClass} in the download. That may be a group, whose id isn't a student's. Leave out --gradebook, and copy the marks from marks.csv.`,
      noSuchId: (id: string) =>
        `it has no student with the id "${id}". --regrade takes ids, as marks.csv gives them, or "all".`,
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
      earned: (points: number, of: number, passed: number, opponents: number) =>
        `Your bot earned ${points} out of ${of}, because it passed ${passed} of ${english.plural(opponents, "opponent")}.`,
      doubts: {
        unfinished: "Your bot has no result, because the run was stopped before it had finished.",
        opponentForfeited: "We couldn't add up your bot's result, because an opponent broke down against it.",
        lacksSomething: "We couldn't add up your bot's result, because it needed something that wasn't there.",
        mayBeWrongFile: "The file that we played passed no opponent, but it may not be the one that you meant.",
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
      near: "Its matches varied enough that luck may have decided this.",
      startsAfresh:
        "Here each match starts afresh. freeCodeCamp's own tests play all four opponents in one run, so a bot that counts on what it saw in an earlier match can pass there and not here.",
      noResult: "no result, because this opponent forfeited.",
    },
  },
};

const fr: MarkingText = {
  ...arenaText.fr,
  arena: { ...arenaText.fr.arena, leftOut: "Sans note", notes: "Notés, mais à vérifier" },

  marking: {
    title: "Pierre, papier, ciseaux : votre bot",
    somePercent: "un pourcentage, par exemple 60 ou 66,67",
    notFound: (path) => `Il n'y a ni fichier ni dossier « ${path} ».`,
    notAClass: (path) => `${path} n'est ni un dossier ni un zip. Pour vérifier le travail d'un élève, retirez --out.`,
    isDownload: (path) => `${path} est le téléchargement d'une classe. Pour la noter, ajoutez --out DOSSIER.`,
    mayBeClass: "Ceci a été vérifié comme le travail d'un seul élève. Pour noter une classe, ajoutez --out DOSSIER.",
    columns: ["Adversaire", "Validé par"],
    written: (marks, feedback) => `Toutes les notes sont dans ${marks}, et les bilans dans ${feedback}`,
    inUse: (folder, pid) =>
      `une autre notation (processus ${pid}) écrit dans ${folder}. Attendez sa fin, ou donnez un autre --out à celle-ci.`,
    lacksStudents: (folder, names) =>
      `${folder} a des notes pour ${french.and(firstFew(names))}, qui ${names.length > 1 ? "ne sont" : "n'est"} pas dans cette classe, et deux notations ne sont jamais fusionnées. Notez de nouveau tout le téléchargement, ce qui ne fait jouer que les nouveaux travaux, ou donnez un autre --out.`,
    leftAsItWas: (folder) =>
      `la notation a été interrompue : les notes de ${folder} restent telles quelles. Relancez la même commande pour continuer.`,
    marked: (count, of) => `${french.plural(count, "élève noté", "élèves notés")} sur ${of}.`,

    forfeited: (matches, opponent, cause) =>
      `Il a perdu ${french.plural(matches, "match")} par forfait. Contre ${opponent}, ${cause}`,
    doubts: {
      unfinished: "La notation a été interrompue avant que ce bot ait fini. Relancez la même commande pour continuer.",
      opponentForfeited: "Un adversaire a perdu par forfait, et l'élève n'y est peut-être pour rien.",
      lacksSomething: "Il lui manque peut-être quelque chose que le cours devait fournir.",
      mayBeWrongFile:
        "Il n'a validé aucun adversaire, mais ce n'est peut-être pas le bon fichier qui a joué. Si c'était le bon, mettez le 0 vous-même.",
    },
    near: (opponents) =>
      `Contre ${french.and(opponents)}, ses matchs ont assez varié pour que le hasard ait pu décider. Augmentez --matches pour trancher.`,
    nothingHandedIn: "Rien n'a été rendu, d'après ce téléchargement.",
    otherName: "Le travail qui a cet identifiant porte un autre nom : c'est peut-être celui d'un groupe.",
    notUploaded: {
      unlisted: "Aucune ligne du carnet de notes n'a cet identifiant et ce nom.",
      locked:
        "Sa note est verrouillée ou court-circuitée dans Moodle : celle-ci n'est donc pas dans le fichier à déposer.",
      draft: "C'est un brouillon jamais remis : cette note n'est donc pas dans le fichier à déposer.",
      holdsText: (text) =>
        `Le carnet de notes indique « ${text} » : cette note n'est donc pas dans le fichier à déposer.`,
      holdsNumber: (old, mark, id) =>
        `Le carnet de notes a déjà ${old}, qui reste. Pour le remplacer par ${withComma(mark)}, ajoutez --regrade ${id}.`,
    },

    upload: {
      count: (count) =>
        count > 0
          ? `Pour déposer ${french.plural(count, "nouvelle note", "nouvelles notes")}`
          : "Le carnet n'attend aucune nouvelle note : il n'y a pas de tableau à déposer.",
      noGradebook: "Pour déposer les bilans",
      regraded: (student, old, mark) => `${student} passe de ${old} à ${withComma(mark)}.`,
      stale:
        "Cet export est plus ancien que le fichier à déposer de la dernière notation. Si vous l'avez déposé, ou avez mis une note depuis, exportez de nouveau et relancez d'abord.",
      groups:
        "Pour un travail de groupe, rendez plutôt les fichiers texte. Les anciens Moodle prennent l'identifiant d'un groupe pour celui d'un élève.",
      barsUnknown:
        "Dans la langue de ce tableau, nous ne reconnaissons ni les notes verrouillées ni les brouillons : s'il y en a, ils sont dans le fichier à déposer.",
      canvasMarks: (file) =>
        `Dans les notes de Canvas, choisissez Importer, et donnez-lui ${file}. Vérifiez l'aperçu, puis enregistrez.`,
      canvasFeedback: (folder) => `Rendez les fichiers de ${folder}`,
      canvasLater:
        "Exportez de nouveau le carnet avant chaque notation suivante. C'est tout ce que nous savons des notes que vous avez mises.",
      moodleMarks: (file) => `Dans le devoir, choisissez de déposer un formulaire d'évaluation, et donnez-lui ${file}.`,
      moodleFeedback: (file) =>
        `Une fois les notes en place, choisissez de déposer plusieurs fichiers de feedback dans un ZIP, et donnez-lui ${file}. Si les bilans passent d'abord, Moodle ignore les notes.`,
      moodleLater:
        "Téléchargez de nouveau le formulaire avant chaque notation suivante, sinon Moodle ignorera des notes sans rien dire. Si son aperçu en omet encore, déposez le nouveau fichier en cochant la case qui permet de mettre à jour les enregistrements modifiés plus récemment.",
    },

    gradebook: {
      unreadable: "ce fichier est introuvable ou illisible.",
      unknownLayout:
        "ce n'est ni l'export du carnet de notes de Canvas, ni le formulaire d'évaluation de Moodle. Les titres doivent être sur sa première ligne, et les colonnes dans leur ordre.",
      courseExport:
        "c'est l'export Moodle des notes de tout le cours. Il faut le tableau du devoir : parmi ses travaux remis, choisissez de télécharger le formulaire d'évaluation.",
      lacksColumn: (title) =>
        `il n'a plus la colonne « ${title} » telle qu'elle a été exportée, et le dépôt en a besoin. Exportez-le de nouveau.`,
      ignoredTitle: (title, words) =>
        `Canvas ignorerait les notes de « ${title} », car il prend un titre qui contient « ${words} » pour un de ses totaux. Renommez le devoir, et exportez de nouveau.`,
      roundedId: (name, id) =>
        `un tableur a arrondi l'identifiant de ${name} en ${id}. Exportez-le de nouveau, et utilisez ce fichier sans l'enregistrer.`,
      otherNames: (id, inSheet, inClass) =>
        `ses identifiants sont ceux de la classe, mais pas ses noms : ${id} est ici ${inSheet}, et ${inClass} dans le téléchargement. C'est peut-être un groupe, dont l'identifiant n'est pas celui d'un élève. Retirez --gradebook, et recopiez les notes de marks.csv.`,
      noSuchId: (id) =>
        `aucun élève n'y a l'identifiant « ${id} ». --regrade prend des identifiants, tels que marks.csv les donne, ou « all ».`,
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
      earned: (points, of, passed, opponents) =>
        `Votre bot a obtenu ${withComma(points)} sur ${withComma(of)}, car il a validé ${french.plural(passed, "adversaire")} sur ${opponents}.`,
      doubts: {
        unfinished: "Votre bot n'a pas de résultat : tout a été interrompu avant qu'il ait fini.",
        opponentForfeited:
          "Le résultat de votre bot n'a pas pu être calculé : un adversaire est tombé en panne face à lui.",
        lacksSomething: "Le résultat de votre bot n'a pas pu être calculé : il lui a manqué quelque chose.",
        mayBeWrongFile:
          "Le fichier qui a joué n'a validé aucun adversaire, mais ce n'est peut-être pas celui que vous vouliez.",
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
      near: "Ses matchs ont assez varié pour que le hasard ait pu décider.",
      startsAfresh:
        "Ici, chaque match repart de zéro. Les tests de freeCodeCamp enchaînent les quatre adversaires en une seule exécution : un bot qui compte sur un match précédent peut réussir là-bas, et pas ici.",
      noResult: "pas de résultat, car cet adversaire a perdu par forfait.",
    },
  },
};

export type MarkingText = typeof en;
export const markingText: Record<Language, MarkingText> = { en, fr };
