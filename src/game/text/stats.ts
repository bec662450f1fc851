// What the statistics say.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import type { Score } from "../../engine/match.ts";
import { rps } from "../../ui/command-name.ts";
import type { Guesses } from "../owl/belief.ts";
import { gameText } from "./game.ts";
import { owlText } from "./owl.ts";

const en = {
  ...gameText.en,
  owl: owlText.en,

  tell: {
    title: "Your tell",
    verdict: "The owl's verdict",
    guesses: ({ right, of, byChance }: Guesses) =>
      `I guessed ${right} of your ${of} signs. Chance would give about ${byChance}.`,
    spansGames: "That counts your earlier games too.",
    titleLatest: (rules: string, rounds: number) => `Your latest long game (${rules}, ${rounds} rounds)`,
    titleOverall: (rules: string, rounds: number) => `Your tell over all your games (${rules}, ${rounds} rounds)`,
    didIt: (count: string) => `You did it ${count}.`,
    notOnce: (chances: number) => `You had ${chances} chances, and didn't take one.`,
    only: (count: string) => `You only did it ${count}.`,
    hunch: (evidence: string) => `${evidence} It's just a hunch, and could be chance.`,
    hardToRead: "You were hard to read: no habit held up in this game. Well played!",
    noneFound: "No habit held up in this game.",
    readByMe: "I read you, but I can't yet say how.",
    beaten: "Your opponent got the better of you, but I can't yet say how.",
    noneSoFar: "I haven't found a habit that runs through all of them.",
    against: (sign: string) => `vs ${sign}`,
    toShare: "To send to a friend:",
    shared: {
      found: "An owl found my tell at Rock, Paper, Scissors.",
      hunch: "An owl has a hunch about my tell at Rock, Paper, Scissors.",
      none: "An owl looked for my tell at Rock, Paper, Scissors, and found none.",
      spansGames: "That's over several games.",
      guesses: ({ right, of, byChance }: Guesses) =>
        `It guessed ${right} of my ${of} signs. Chance would give about ${byChance}.`,
      question: "What's yours?",
      dare: "Can it find yours?",
    },
    forExample: "For example:",
    tooSoon: (rounds: number) => `Play ${rounds} rounds outside the ladder, and I'll look for one.`,
    free: "It cost you nothing here, since this opponent takes no notice of what you do.",
    keepItUp: "It has been winning for you, so keep it up until someone catches on.",
    mixItUp: "Next time, mix it up.",
    ruleNothingOut: "Next time, rule nothing out.",
    mixLikeThis: (shares: readonly string[]) => `Next time, aim for this mix, at random: ${english.and(shares)}.`,
    seeMix: `Next time, keep to the mix that "${rps} rules" shows for these signs.`,
    lastIsGone: (habit: string, count: string) =>
      `Your last long game had a habit: "${habit}". That has gone: this time you did it ${count}.`,
    lastIsHere: (habit: string) => `The habit from your last long game still shows. ${habit}`,
    sameAsLast: "It's the same habit as in your last long game.",
    lastUnclear: "It's too soon to say whether the habit from your last long game has gone.",
    cost(rounds: number, gained: number, weighted: boolean) {
      const gap = english.plural(Math.abs(gained), weighted ? "point" : "round");
      if (gained < 0) return `It cost you: over those ${rounds} rounds, you fell behind by ${gap}.`;
      return `It hasn't cost you yet: over those ${rounds} rounds, you ${gained ? `gained ${gap}` : "broke even"}.`;
    },
  },

  stats: {
    readability: "Are you getting harder to read?",
    changes: { harder: "Yes.", easier: "No: you are getting easier.", unclear: "There is no clear change." },
    guessed: (lately: string, earlier: string, rounds: number) =>
      `The owl would have guessed ${lately} of your last ${rounds} moves, and ${earlier} of the ${rounds} before.`,
    tooSoon: (rounds: number) => `It takes ${rounds} rounds outside the ladder to say.`,
    empty: `No games are saved yet. Play one with: ${rps}`,
    total: ({ rounds, wins, losses, ties, fouls }: Score & { rounds: number }) =>
      `${english.plural(rounds, "round")}: ${wins} won, ${losses} lost, ${ties} tied${fouls ? `, ${english.plural(fouls, "foul")}` : ""}.`,
    overallLead(lead: number, beyondLuck: boolean, weighted: boolean) {
      if (lead === 0) return "You are level.";
      const leader = lead > 0 ? "You lead" : "You are behind";
      const gap = weighted ? english.plural(Math.abs(lead), "point") : Math.abs(lead);
      return `${leader} by ${gap}, which ${beyondLuck ? "is more than" : "could be"} luck.`;
    },
    outsideLadder: (lead: string) => `Outside the ladder and puzzles, ${lead}`,
    onlyTries: "They were all on the ladder or at puzzles.",
    rung: (isCleared: boolean): string => (isCleared ? "rung cleared" : "rung still to clear"),
    puzzles: "Puzzles",
    record: "Your record",
    recordColumns: ["Opponent", "Won", "Lost", "Tied"],
    lead: (lead: number, beyondLuck: boolean) =>
      lead === 0 ? "level" : `${lead > 0 ? "ahead" : "behind"}, ${beyondLuck ? "more than luck" : "could be luck"}`,
    signs: "Your signs",
    points: "Points",
    others: (count: number) => `and ${count} more`,
    optimal: (share: string) => `optimal ${share}`,
    habits: "Habits over all your games",
    trend: "Trend",
    trendKey: (rounds: number, reach: number, weighted: boolean) =>
      `Net ${weighted ? "points" : "wins"} per 100 rounds, from -${reach} to +${reach}; ${rounds} rounds a mark, oldest first.`,
    damaged: (lines: number, file: string) =>
      `Skipped ${english.plural(lines, "damaged line")}, left in place in ${file}.`,
    newer: (lines: number, file: string) =>
      `Skipped ${english.plural(lines, "record")} from a newer rps, left in place in ${file}.`,
    unreadable: "None of your saved rounds can be read. If the file is in UTF-16, save it again as UTF-8.",
    utf16: (rounds: number, file: string) =>
      `Skipped ${english.plural(rounds, "round")} in UTF-16, left in place in ${file}. Save them as UTF-8.`,
    askReset: (rounds: number, damaged: number) =>
      `Delete ${english.plural(rounds, "saved round")}${damaged ? ` and ${english.plural(damaged, "damaged line")}, which may hold more,` : ""} for good? (y/n)`,
    more: `For every opponent, your signs, habits and trend: ${rps} stats --all`,
    imported: (added: number, known: number) =>
      `${english.plural(added, "round")} added${known ? `; ${known} already here` : ""}.`,
    skipped(damaged: number, newer: number) {
      const parts = [damaged && english.plural(damaged, "damaged line"), newer && `${newer} from a newer version`];
      return `Skipped: ${english.and(parts.filter((part) => part !== 0))}.`;
    },
    notRounds: "That file holds no saved rounds. It should be the page's download or a rounds.jsonl, in UTF-8.",
    tooLarge: (megabytes: number) => `That file is larger than ${megabytes} MB, which is the most that can be added.`,
    noFile: (file: string) => `${file} is missing, or isn't a file.`,
    locked: (lock: string) =>
      `Another import is running, so nothing was added. If there is none, delete the folder ${lock}`,
    resetRefused: "Nothing was deleted: only the newer rps may reset its records.",
    deleted: "Your saved games are deleted.",
    kept: "Nothing was deleted.",
  },
};

const fr: StatsText = {
  ...gameText.fr,
  owl: owlText.fr,

  tell: {
    title: "Votre tic",
    verdict: "Le verdict du hibou",
    guesses: ({ right, of, byChance }) =>
      `J'ai deviné ${right} de vos ${of} signes. Le hasard en donnerait environ ${byChance}.`,
    spansGames: "Je compte aussi vos parties précédentes.",
    titleLatest: (rules, rounds) => `Votre dernière longue partie (${rules}, ${rounds} manches)`,
    titleOverall: (rules, rounds) => `Votre tic sur toutes vos parties (${rules}, ${rounds} manches)`,
    didIt: (count) => `Vous l'avez fait ${count}.`,
    notOnce: (chances) => `Pas une seule fois en ${chances} occasions.`,
    only: (count) => `Vous ne l'avez fait que ${count}.`,
    hunch: (evidence) => `${evidence} Simple intuition : c'est peut-être un hasard.`,
    hardToRead: "Vous avez été difficile à lire : aucune habitude n'a tenu dans cette partie. Bien joué !",
    noneFound: "Aucune habitude n'a tenu dans cette partie.",
    readByMe: "J'ai lu dans votre jeu, mais je ne sais pas encore dire comment.",
    beaten: "Votre adversaire a pris le dessus, mais je ne sais pas encore dire comment.",
    noneSoFar: "Je n'ai pas trouvé d'habitude commune à toutes.",
    against: (sign) => `contre ${sign}`,
    toShare: "À envoyer à un ami :",
    shared: {
      found: "Un hibou a trouvé mon tic à pierre-papier-ciseaux.",
      hunch: "Un hibou a une intuition sur mon tic à pierre-papier-ciseaux.",
      none: "Un hibou a cherché mon tic à pierre-papier-ciseaux, en vain.",
      spansGames: "C'est sur plusieurs parties.",
      guesses: ({ right, of, byChance }) =>
        `Il a deviné ${right} de mes ${of} signes. Le hasard en donnerait environ ${byChance}.`,
      question: "Et le vôtre ?",
      dare: "Trouvera-t-il le vôtre ?",
    },
    forExample: "Par exemple :",
    tooSoon: (rounds) => `Jouez ${rounds} manches hors de l'échelle, et je le chercherai.`,
    free: "Cela ne vous a rien coûté ici : cet adversaire ne regarde pas ce que vous faites.",
    keepItUp: "Cela vous fait gagner : continuez, tant que personne ne le remarque.",
    mixItUp: "La prochaine fois, variez.",
    ruleNothingOut: "La prochaine fois, ne vous interdisez rien.",
    mixLikeThis: (shares) => `La prochaine fois, visez ce mélange, au hasard : ${french.and(shares)}.`,
    seeMix: `La prochaine fois, suivez la stratégie que « ${rps} rules » donne pour ces signes.`,
    lastIsGone: (habit, count) =>
      `Votre dernière longue partie montrait une habitude : « ${habit} ». C'est fini : vous l'avez fait ${count}.`,
    lastIsHere: (habit) => `L'habitude de votre dernière longue partie se voit encore. ${habit}`,
    sameAsLast: "C'est la même habitude qu'à votre dernière longue partie.",
    lastUnclear: "Il est trop tôt pour dire si l'habitude de votre dernière longue partie a disparu.",
    cost(rounds, gained, weighted) {
      const gap = french.plural(Math.abs(gained), weighted ? "point" : "manche");
      if (gained < 0) return `Cela vous a coûté : sur ces ${rounds} manches, vous avez pris ${gap} de retard.`;
      return `Cela ne vous a encore rien coûté : sur ces ${rounds} manches, vous avez ${gained ? `pris ${gap} d'avance` : "fait jeu égal"}.`;
    },
  },

  stats: {
    readability: "Devenez-vous plus difficile à lire ?",
    changes: { harder: "Oui.", easier: "Non : de plus en plus facile.", unclear: "Pas de changement net." },
    guessed: (lately, earlier, rounds) =>
      `Le hibou aurait deviné ${lately} de vos ${rounds} derniers coups, et ${earlier} des ${rounds} précédents.`,
    tooSoon: (rounds) => `Il faut ${rounds} manches hors de l'échelle pour le dire.`,
    empty: `Aucune partie n'est enregistrée. Pour jouer : ${rps}`,
    total: ({ rounds, wins, losses, ties, fouls }) =>
      `${french.plural(rounds, "manche")} : ${french.plural(wins, "victoire")}, ${french.plural(losses, "défaite")}, ${french.plural(ties, "égalité")}${fouls ? `, ${french.plural(fouls, "faute")}` : ""}.`,
    overallLead(lead, beyondLuck, weighted) {
      if (lead === 0) return "Vous êtes à égalité.";
      const luck = beyondLuck ? "le hasard ne suffit pas à l'expliquer" : "ce peut être le hasard";
      return `${lead > 0 ? "Vous menez" : "Vous avez un retard"} de ${french.plural(Math.abs(lead), weighted ? "point" : "manche")} : ${luck}.`;
    },
    outsideLadder: (lead) => `Hors échelle et énigmes, ${lead}`,
    onlyTries: "Toutes ont été jouées sur l'échelle ou dans des énigmes.",
    rung: (isCleared) => (isCleared ? "échelon gravi" : "échelon à gravir"),
    puzzles: "Énigmes",
    record: "Votre bilan",
    recordColumns: ["Adversaire", "Gagnées", "Perdues", "Nulles"],
    lead: (lead, beyondLuck) =>
      lead === 0
        ? "à égalité"
        : `${lead > 0 ? "en tête" : "derrière"}, ${beyondLuck ? "au-delà du hasard" : "peut-être par hasard"}`,
    signs: "Vos signes",
    points: "Points",
    others: (count) => `et ${count} autres`,
    optimal: (share) => `optimal : ${share}`,
    habits: "Habitudes sur toutes vos parties",
    trend: "Tendance",
    trendKey: (rounds, reach, weighted) =>
      `${weighted ? "Points nets" : "Victoires nettes"} pour 100 manches, de -${reach} à +${reach} ; ${rounds} manches par barre, dans l'ordre.`,
    damaged: (lines, file) =>
      `${french.plural(lines, "ligne abîmée ignorée", "lignes abîmées ignorées")} dans ${file}, qui reste intact.`,
    newer: (lines, file) =>
      `${french.plural(lines, "ligne")} d'un rps plus récent ${lines < 2 ? "ignorée" : "ignorées"} dans ${file}, qui reste intact.`,
    unreadable:
      "Aucune de vos manches enregistrées n'est lisible. Si le fichier est en UTF-16, enregistrez-le de nouveau en UTF-8.",
    utf16: (rounds, file) =>
      `${french.plural(rounds, "manche")} en UTF-16 ${rounds < 2 ? "ignorée" : "ignorées"} dans ${file}, qui reste intact. Enregistrez-le en UTF-8.`,
    askReset: (rounds, damaged) =>
      `Effacer définitivement ${french.plural(rounds, "manche enregistrée", "manches enregistrées")}${damaged ? ` et ${french.plural(damaged, "ligne abîmée", "lignes abîmées")}, où il peut y en avoir d'autres` : ""} ? (o/n)`,
    more: `Pour chaque adversaire, vos signes et vos habitudes : ${rps} stats --all`,
    imported: (added, known) =>
      `${french.plural(added, "manche ajoutée", "manches ajoutées")}${known ? ` ; ${known} déjà là` : ""}.`,
    skipped(damaged, newer) {
      const lines = damaged && french.plural(damaged, "ligne abîmée", "lignes abîmées");
      const parts = [lines, newer && `${newer} d'une version plus récente`];
      return `Ignoré : ${french.and(parts.filter((part) => part !== 0))}.`;
    },
    notRounds:
      "Ce fichier ne contient aucune manche. Il faut le téléchargement de la page ou un rounds.jsonl, en UTF-8.",
    tooLarge: (megabytes) => `Ce fichier dépasse ${megabytes} Mo, le maximum que l'on puisse ajouter.`,
    noFile: (file) => `${file} n'existe pas, ou n'est pas un fichier.`,
    locked: (lock) =>
      `Un autre import est en cours : rien n'a été ajouté. S'il n'y en a pas, supprimez le dossier ${lock}`,
    resetRefused: "Rien n'a été effacé : seul le rps plus récent peut effacer ses données.",
    deleted: "Vos parties sont effacées.",
    kept: "Rien n'a été effacé.",
  },
};

export type StatsText = typeof en;
export const statsText: Record<Language, StatsText> = { en, fr };
