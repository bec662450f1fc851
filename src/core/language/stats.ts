// What the statistics say.

import type { Score } from "../match.ts";
import type { Sign } from "../rules/rules.ts";
import { english } from "./en.ts";
import { french } from "./fr.ts";
import { gameText } from "./game.ts";
import type { Language } from "./languages.ts";
import type { Words } from "./words.ts";

const en = {
  ...gameText.en,

  tell: {
    title: "Your tell",
    established: (habit: string) => `${habit} That is more than chance.`,
    hunch: (habit: string) => `${habit} That is only a hunch: it may yet be chance.`,
    none: "Nothing in your play stands out, even as a hunch.",
    tooSoon: (rounds: number) => `It takes ${rounds} rounds to look for one.`,
    free: (opponent: string) => `It cost you nothing here: ${opponent} takes no notice of what you do.`,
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
      `The reader would have guessed ${lately} of your last ${rounds} moves, and ${earlier} of the ${rounds} before.`,
    tooSoon: (rounds: number) => `It takes ${rounds} rounds to say.`,
    empty: "No games are saved yet. Play one with: rps",
    total: ({ rounds, wins, losses, ties, fouls }: Score & { rounds: number }) =>
      `${english.plural(rounds, "round")}: ${wins} won, ${losses} lost, ${ties} tied${fouls ? `, ${english.plural(fouls, "foul")}` : ""}.`,
    verdict(lead: number, beyondLuck: boolean, weighted: boolean) {
      if (lead === 0) return "You and the computer are level.";
      return `${lead > 0 ? "You lead" : "The computer leads"} by ${weighted ? english.plural(Math.abs(lead), "point") : Math.abs(lead)}, which ${beyondLuck ? "is more than" : "could be"} luck.`;
    },
    record: "Your record",
    recordColumns: ["Opponent", "Won", "Lost", "Tied"],
    lead: (lead: number, beyondLuck: boolean) =>
      lead === 0 ? "level" : `${lead > 0 ? "ahead" : "behind"}, ${beyondLuck ? "more than luck" : "could be luck"}`,
    signs: "Your signs",
    next: "What you do next",
    after: { win: "After a win", loss: "After a loss", tie: "After a tie" },
    shifts: { stay: "stay", up: "up", down: "down", across: "across" },
    shiftKey: "Up is to a sign that beats your last one; down, to one that it beats.",
    acrossKey: "Across is to another that ties with it.",
    points: "Points",
    optimal: (share: string) => `optimal ${share}`,
    habits: "Habits",
    counter: (sign: string) => `An opponent counters that with ${sign}.`,
    counterByLast: (replies: readonly (readonly [Sign, Sign])[], { name, inSentence }: Words) =>
      `An opponent counters that with ${english.and(replies.map(([last, reply]) => `${inSentence(reply)} after your ${name(last)}`))}.`,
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
    resetRefused: "Nothing was deleted: only the newer rps may reset its records.",
    deleted: "Your saved games are deleted.",
    kept: "Nothing was deleted.",
  },
};

const fr: StatsText = {
  ...gameText.fr,

  tell: {
    title: "Votre tic",
    established: (habit) => `${habit} Le hasard ne suffit pas à l'expliquer.`,
    hunch: (habit) => `${habit} Ce n'est qu'une intuition : ce peut encore être le hasard.`,
    none: "Rien ne ressort de votre jeu, pas même une intuition.",
    tooSoon: (rounds) => `Il faut ${rounds} manches pour en chercher un.`,
    free: (opponent) => `Il ne vous a rien coûté ici : ${opponent} ne regarde pas ce que vous faites.`,
    cost(rounds, gained, weighted) {
      const gap = french.plural(Math.abs(gained), weighted ? "point" : "manche");
      if (gained < 0) return `Il vous a coûté : sur ces ${rounds} manches, vous avez pris ${gap} de retard.`;
      return `Il ne vous a encore rien coûté : sur ces ${rounds} manches, vous avez ${gained ? `pris ${gap} d'avance` : "fait jeu égal"}.`;
    },
  },

  stats: {
    readability: "Devenez-vous plus difficile à lire ?",
    changes: { harder: "Oui.", easier: "Non : de plus en plus facile.", unclear: "Pas de changement net." },
    guessed: (lately, earlier, rounds) =>
      `Le bot reader aurait deviné ${lately} de vos ${rounds} derniers coups, et ${earlier} des ${rounds} précédents.`,
    tooSoon: (rounds) => `Il faut ${rounds} manches pour le dire.`,
    empty: "Aucune partie n'est enregistrée. Pour jouer : rps",
    total: ({ rounds, wins, losses, ties, fouls }) =>
      `${french.plural(rounds, "manche")} : ${french.plural(wins, "victoire")}, ${french.plural(losses, "défaite")}, ${french.plural(ties, "égalité")}${fouls ? `, ${french.plural(fouls, "faute")}` : ""}.`,
    verdict(lead, beyondLuck, weighted) {
      if (lead === 0) return "Vous êtes à égalité avec l'ordinateur.";
      const luck = beyondLuck ? "le hasard ne suffit pas à l'expliquer" : "ce peut être le hasard";
      return `${lead > 0 ? "Vous menez" : "L'ordinateur mène"} de ${french.plural(Math.abs(lead), weighted ? "point" : "manche")} : ${luck}.`;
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
    shifts: { stay: "rester", up: "monter", down: "descendre", across: "traverser" },
    shiftKey: "Monter, c'est passer à un signe qui bat votre dernier signe ; descendre, à un signe qu'il bat.",
    acrossKey: "Traverser, c'est passer à un signe qui fait jeu égal avec lui.",
    points: "Points",
    optimal: (share) => `optimal : ${share}`,
    habits: "Habitudes",
    counter: (sign) => `Un adversaire y répond par ${sign}.`,
    counterByLast: (replies, { inSentence: le }) =>
      `Un adversaire y répond par ${french.and(replies.map(([last, reply]) => `${le(reply)} après ${le(last)}`))}.`,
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
    resetRefused: "Rien n'a été effacé : seul le rps plus récent peut effacer ses données.",
    deleted: "Vos parties sont effacées.",
    kept: "Rien n'a été effacé.",
  },
};

export type StatsText = typeof en;
export const statsText: Record<Language, StatsText> = { en, fr };
