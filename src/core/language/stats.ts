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

  stats: {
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
    unplayed: (count: number) => `Never played: ${english.plural(count, "other sign")}.`,
    habits: "Habits",
    noHabits: "None stands out from chance.",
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
    askReset: (rounds: number) => `Delete ${english.plural(rounds, "saved round")} for good? (y/n)`,
    resetRefused: "Nothing was deleted: only the newer rps may reset its records.",
    deleted: "Your saved games are deleted.",
    kept: "Nothing was deleted.",
  },
};

const fr: StatsText = {
  ...gameText.fr,

  stats: {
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
    unplayed: (count) => `Jamais joué : ${french.plural(count, "autre signe", "autres signes")}.`,
    habits: "Habitudes",
    noHabits: "Aucune ne se distingue du hasard.",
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
    askReset: (rounds) =>
      `Effacer définitivement ${french.plural(rounds, "manche enregistrée", "manches enregistrées")} ? (o/n)`,
    resetRefused: "Rien n'a été effacé : seul le rps plus récent peut effacer ses données.",
    deleted: "Vos parties sont effacées.",
    kept: "Rien n'a été effacé.",
  },
};

export type StatsText = typeof en;
export const statsText: Record<Language, StatsText> = { en, fr };
