// What the arena's page says of one bot and its matches. `rps match` says some of it too.

import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";

const en = {
  decimal: english.decimal,

  reportPage: {
    title: "One bot",
    bot: "Bot",
    opponents: "Its opponents, worst first",
    notCounted: (bot: string) => `${bot} (not counted)`,
    versus: (first: string, second: string) => `${first} against ${second}`,
    record: (won: number, matches: number) => `It won ${won} of ${english.plural(matches, "match", "matches")}.`,
    meanCurve: "Its mean score over the rounds",
    worstMatch: (number: number, result: string) => `Its worst match: number ${number}, ${result}`,
    firstRounds: (rounds: number) => `The first ${rounds} rounds are shown.`,
    roundsForfeited: (rounds: number) => `So it lost the last ${english.plural(rounds, "round")}.`,
    forfeit: "It ended in a forfeit",
    round: "Round",
    score: "Score",
    previous: "Previous round",
    next: "Next round",
    nextChange: "Next change of lead",
    takesLead: (bot: string) => `${bot} takes the lead`,
    withLogs: "To see it with both logs:",
  },
};

const fr: ReportPageText = {
  decimal: french.decimal,

  reportPage: {
    title: "Un bot en détail",
    bot: "Bot",
    opponents: "Ses adversaires, du pire au meilleur",
    notCounted: (bot) => `${bot} (ne compte pas)`,
    versus: (first, second) => `${first} contre ${second}`,
    record: (won, matches) => `Il a gagné ${french.plural(won, "match")} sur ${matches}.`,
    meanCurve: "Son score moyen au fil des manches",
    worstMatch: (number, result) => `Son pire match\u00a0: le numéro ${number}, ${result}`,
    firstRounds: (rounds) => `Seules les ${rounds} premières manches sont montrées.`,
    roundsForfeited: (rounds) =>
      `Il perd donc ${rounds > 1 ? `les ${rounds} dernières manches` : "la dernière manche"}.`,
    forfeit: "Il s'est terminé par un forfait",
    round: "Manche",
    score: "Score",
    previous: "Manche précédente",
    next: "Manche suivante",
    nextChange: "Prochain changement de tête",
    takesLead: (bot) => `${bot} prend la tête`,
    withLogs: "Pour le revoir avec les deux journaux\u00a0:",
  },
};

type ReportPageText = typeof en;
export const reportPageText: Record<Language, ReportPageText> = { en, fr };
