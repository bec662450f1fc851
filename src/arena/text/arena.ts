// What is said of bots and their tournaments.

import { englishHabits } from "../../bots/text/en.ts";
import { frenchHabits } from "../../bots/text/fr.ts";
import { english } from "../../engine/language/en.ts";
import { french } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import { commonText } from "../../ui/text/common.ts";
import { entrantText } from "./entrants.ts";
import { reportPageText } from "./report-page.ts";
import { sandboxText } from "./sandbox.ts";

const en = {
  ...commonText.en,
  ...englishHabits,
  ...entrantText.en,
  ...reportPageText.en,
  ...sandboxText.en,

  bot: {
    otherSigns: "The start line's signs aren't those of the rules. Name the right ones with --rules.",
    badLine: (line: string) =>
      `"${line}" breaks the protocol: first "start ROUNDS SEED SIGN...", then "round OWN OPPONENT".`,
  },

  /** Why the file of `--keep` can't be used. */
  keptFile: {
    notKept: "it isn't a file of kept matches, so nothing will be added to it.",
    laterFormat: "a later version of rps wrote it. Upgrade, or keep the matches in another file.",
    cantWrite: (code: string) => `matches can't be written there (${code}).`,
  },

  arena: {
    progress: (done: number, total: number, left: string | undefined) =>
      `${done}/${total} matches${left ? `, ${left} left` : ""}`,
    slow: (done: number, total: number, bot: string, seconds: number) =>
      `${done}/${total} matches. ${bot} takes ${Math.round(1000 * seconds)} ms a move: try a lower --move-time`,
    notWritten: (file: string, code: string) => `${file} couldn't be written (${code}).`,
    notReplaced: (file: string) => `${file} was left as it was, since this result is partial.`,
    title: "Rock, Paper, Scissors arena",
    heading: ({ matches, rounds, rules, seed }: { matches: number; rounds: number; rules: string; seed: string }) =>
      `${english.plural(matches, "match", "matches")} of ${english.plural(rounds, "round")} a pair, ${rules} rules, seed ${seed}.`,
    partial: "Partial: the tournament was interrupted. Only finished matches count.",
    standings: "Standings",
    columns: ["#", "Bot", "Mean", "95%", "Won", "Decided", "Forfeits", "Worst opponent"],
    opponentColumns: ["Against", "Mean", "95%", "Won", "Decided"],
    key: ({ weighted }: { weighted?: true }) =>
      `Mean is ${weighted ? "points won minus points" : "rounds won minus rounds"} lost in a match, with its 95% interval. Won counts matches. Decided is the share won of the rounds that weren't ties.`,
    level: (bots: readonly string[]) => `${english.and(bots)} can't be told apart.`,
    noIntervals: "With only one match for a pair there is no interval, and no two bots can be told apart.",
    touched:
      "* It forfeited at least once, and so lost the remaining rounds. It has the place that it gets when every match counts for everyone.",
    passedOver: (bots: readonly string[]) =>
      `Matches against ${english.and(bots)} don't count in the others' means, because ${bots.length > 1 ? "they" : "it"} forfeited.`,
    keptWinnings: (bots: readonly string[]) =>
      `Every opponent of ${english.and(bots)} forfeited, so the rounds played before each forfeit count instead.`,
    crossTable: "Cross-table",
    crossKey:
      "The mean return of each row's bot against each column's: blue when it is ahead, orange when it is behind. Choose a name or a cell to look closer.",
    leftOut: "Left out",
    notes: "Notes",
    worstMatch: (bot: string, result: string, opponent: string) =>
      `To see the worst match of ${bot} (${result} against ${opponent}):`,
    forfeits: "Forfeits",
    forfeited: (bot: string, matches: number, opponent: string, cause: string) =>
      `${bot} forfeited ${english.plural(matches, "match", "matches")}. Against ${opponent}, it ${cause}.`,
  },

  habits: {
    title: "Why it loses",
    key: "That is counted in its first match with each opponent, and held wherever it came up. An opponent can learn a habit, and play what beats it.",
    of: (bot: string) => `Habits of ${bot}, in this match only:`,
    losses: (losses: readonly string[]) => `It lost most to ${english.and(losses)}.`,
    loss: (opponent: string, mean: string, remark: string) => `${opponent} (${mean} a match${remark})`,
    couldBeLuck: "which could be luck",
    none: "No habit stands out.",
    tooFewOpponents: "It takes three opponents to tell a bot's own habits from its answers to theirs.",
    forfeited: "with a forfeit",
    unbeaten: "No opponent beat it on average.",
  },

  feedback: {
    rank: (rank: number, of: number, won: number, matches: number) =>
      `Your bot is number ${rank} of ${of}. It won ${won} of its ${english.plural(matches, "match", "matches")}.`,
    mean: (mean: string, rounds: number, weighted: boolean) =>
      `Its mean score is ${mean}. A score is ${weighted ? "points" : "rounds"} won minus ${weighted ? "points" : "rounds"} lost, in a match of ${english.plural(rounds, "round")}. Playing at random scores about 0.`,
    interval: "The number after ± is how far chance may have moved your score.",
    noInterval: "With only one match against an opponent, there is no telling how much of your score is luck.",
    level: (count: number) =>
      `${english.plural(count, "other bot has", "other bots have")} a score too close to yours to say which is better.`,
    forfeitCost: "A bot that forfeits loses all the rounds that are left, so mend this first.",
    opponents: "Its mean score against each opponent",
    passedOver: (opponent: string) => `${opponent} (not counted, because it forfeited)`,
    cutShort: (opponent: string) => `${opponent}, whose forfeit cut play short`,
    log: (opponent: string) => `The end of what it printed, in a match against ${opponent}`,
    leftOut: "Your bot has no rank.",
    lastWords: "The end of what it printed",
    renamed: (file: string, other: string) => `${file} isn't as rps left it, so it stays. The new one is ${other}.`,
  },

  match: {
    heading: (number: number, rounds: number, rules: string, seed: string) =>
      `Match ${number}: ${english.plural(rounds, "round")}, ${rules} rules, seed ${seed}.`,
    result: (bot: string, result: string, won: number) =>
      `${bot}: ${result}, with ${english.plural(won, "round")} won.`,
    neverLed: "Nobody ever led.",
    ledThroughout: (round: number) => `The lead was taken in round ${round}, and never changed hands.`,
    leadChanges: (count: number, round: number) =>
      `The lead changed hands ${count === 1 ? "once, in" : `${count} times, last in`} round ${round}.`,
    interrupted: "The match was interrupted.",
  },

  compare: {
    heading: (opponents: number, rounds: number, rules: string, seed: string) =>
      `Against ${english.plural(opponents, "opponent")}, in matches of ${english.plural(rounds, "round")}, ${rules} rules, seed ${seed}.`,
    progress: (matches: number, difference: string) => `${matches} matches: ${difference}`,
    verdicts: {
      better: (fresh: string, old: string, _margin: number) => `${fresh} is better than ${old}.`,
      worse: (fresh: string, old: string, _margin: number) => `${fresh} is worse than ${old}.`,
      level: (fresh: string, old: string, margin: number) =>
        `${fresh} and ${old} are level: they differ by less than ${margin} a match.`,
      undecided: (fresh: string, old: string, _margin: number) => `It is too soon to tell ${fresh} from ${old}.`,
    },
    needs: (needed: number, played: number, plenty: number) =>
      `Each bot has played each opponent ${english.plural(played, "time")}, and at this rate a verdict takes about ${needed}. Run it again with --matches ${plenty}: it stops as soon as it can tell. A wider --margin makes that sooner.`,
    interrupted: (needed: number, played: number) =>
      `Each bot has played each opponent ${english.plural(played, "time")}, and at this rate a verdict takes about ${needed}. Run the same command again, and let it finish.`,
    difference: (difference: string, matches: number) =>
      `The difference is ${difference} a match, over ${english.plural(matches, "match", "matches")}.`,
    columns: ["Opponent", "New", "Old", "Difference"],
    key: "The interval is 95%, however early the test stops, and allows for an outcome too rare to have come up. The means by opponent are only a guide.",
  },
};

const fr: ArenaText = {
  ...commonText.fr,
  ...frenchHabits,
  ...entrantText.fr,
  ...reportPageText.fr,
  ...sandboxText.fr,

  bot: {
    otherSigns: "Les signes de la ligne start ne sont pas ceux des règles. Indiquez les bonnes avec --rules.",
    badLine: (line) =>
      `« ${line} » enfreint le protocole : d'abord « start MANCHES GRAINE SIGNE... », puis « round SOI ADVERSAIRE ».`,
  },

  keptFile: {
    notKept: "ce n'est pas un fichier de matchs conservés : rien n'y sera ajouté.",
    laterFormat: "il vient d'une version plus récente de rps. Mettez-la à jour, ou choisissez un autre fichier.",
    cantWrite: (code) => `impossible d'y écrire les matchs (${code}).`,
  },

  arena: {
    progress: (done, total, left) => `${done}/${total} matchs${left ? `, encore ${left}` : ""}`,
    slow: (done, total, bot, seconds) =>
      `${done}/${total} matchs. ${bot} met ${Math.round(1000 * seconds)} ms par coup : réduisez --move-time`,
    notWritten: (file, code) => `impossible d'écrire ${file} (${code}).`,
    notReplaced: (file) => `${file} reste inchangé, car ce résultat est partiel.`,
    title: "Arène de pierre-papier-ciseaux",
    heading: ({ matches, rounds, rules, seed }) =>
      `${french.plural(matches, "match")} de ${french.plural(rounds, "manche")} par paire, règles « ${rules} », graine ${seed}.`,
    partial: "Résultat partiel : le tournoi a été interrompu. Seuls les matchs terminés comptent.",
    standings: "Classement",
    columns: ["#", "Bot", "Moyenne", "95 %", "Gagnés", "Réussite", "Forfaits", "Pire adversaire"],
    opponentColumns: ["Contre", "Moyenne", "95 %", "Gagnés", "Réussite"],
    key: ({ weighted }) =>
      `Moyenne : ${weighted ? "points gagnés moins points perdus" : "manches gagnées moins manches perdues"} par match, avec son intervalle à 95 %. Gagnés : nombre de matchs gagnés. Réussite : part des manches gagnées, hors égalités.`,
    level: (bots) => `Impossible de départager ${french.and(bots)}.`,
    noIntervals: "Avec un seul match pour une paire, il n'y a pas d'intervalle et rien ne départage les bots.",
    touched:
      "* Il a perdu au moins un match par forfait, et donc les manches restantes. Sa place est celle qu'il a quand tous les matchs comptent pour tous.",
    passedOver: (bots) =>
      `Les matchs contre ${french.and(bots)} ne comptent pas dans la moyenne des autres, pour cause de forfait.`,
    keptWinnings: (bots) =>
      `Tous les adversaires de ${french.and(bots)} ont eu un forfait : ce sont donc les manches jouées avant qui comptent.`,
    crossTable: "Tableau croisé",
    crossKey:
      "Le gain moyen du bot de chaque ligne contre celui de chaque colonne : en bleu s'il mène, en orange s'il est mené. Choisissez un nom ou une case pour le détail.",
    leftOut: "Écartés",
    notes: "Remarques",
    worstMatch: (bot, result, opponent) => `Pour revoir le pire match de ${bot} (${result} contre ${opponent}) :`,
    forfeits: "Forfaits",
    forfeited: (bot, matches, opponent, cause) =>
      `${bot} a perdu ${french.plural(matches, "match")} par forfait. Contre ${opponent}, il ${cause}.`,
  },

  habits: {
    title: "Pourquoi il perd",
    key: "C'est compté dans son premier match contre chaque adversaire, et vrai partout où le cas s'est présenté. Un adversaire peut apprendre une habitude, et jouer ce qui la bat.",
    of: (bot) => `Habitudes de ${bot}, dans ce match seulement :`,
    losses: (losses) => `Il a surtout perdu contre ${french.and(losses)}.`,
    loss: (opponent, mean, remark) => `${opponent} (${mean} par match${remark})`,
    couldBeLuck: "peut-être par malchance",
    none: "Aucune habitude ne ressort.",
    tooFewOpponents: "Il faut trois adversaires pour distinguer les habitudes d'un bot de ses réponses aux leurs.",
    forfeited: "avec un forfait",
    unbeaten: "Aucun adversaire ne le bat en moyenne.",
  },

  feedback: {
    rank: (rank, of, won, matches) =>
      `Votre bot est numéro ${rank} sur ${of}. Il a gagné ${french.plural(won, "match")} sur ${matches}.`,
    mean: (mean, rounds, weighted) =>
      `Son score moyen est de ${mean}. Un score, ce sont ${weighted ? "les points gagnés moins les points perdus" : "les manches gagnées moins les manches perdues"}, dans un match de ${french.plural(rounds, "manche")}. Jouer au hasard donne environ 0.`,
    interval: "Le nombre après ± indique la part possible du hasard dans votre score.",
    noInterval:
      "Avec un seul match contre un adversaire, impossible de dire quelle part de votre score tient au hasard.",
    level: (count) =>
      `${french.plural(count, "autre bot a", "autres bots ont")} un score trop proche du vôtre pour dire qui est le meilleur.`,
    forfeitCost: "Un forfait fait perdre toutes les manches restantes : c'est à corriger en premier.",
    opponents: "Son score moyen contre chaque adversaire",
    passedOver: (opponent) => `${opponent} (ne compte pas, pour cause de forfait)`,
    cutShort: (opponent) => `${opponent}, dont le forfait a écourté le jeu`,
    log: (opponent) => `La fin de ce qu'il a affiché, dans un match contre ${opponent}`,
    leftOut: "Votre bot n'est pas classé.",
    lastWords: "La fin de ce qu'il a affiché",
    renamed: (file, other) => `${file} n'est pas tel que rps l'a laissé : il est conservé. Le nouveau est ${other}.`,
  },

  match: {
    heading: (number, rounds, rules, seed) =>
      `Match ${number} : ${french.plural(rounds, "manche")}, règles « ${rules} », graine ${seed}.`,
    result: (bot, result, won) => `${bot} : ${result}, avec ${french.plural(won, "manche gagnée", "manches gagnées")}.`,
    neverLed: "Personne n'a jamais mené.",
    ledThroughout: (round) => `La tête a été prise à la manche ${round}, et n'a plus changé.`,
    leadChanges: (count, round) =>
      `La tête a changé ${count === 1 ? "une fois," : `${count} fois, la dernière`} à la manche ${round}.`,
    interrupted: "Le match a été interrompu.",
  },

  compare: {
    heading: (opponents, rounds, rules, seed) =>
      `Contre ${french.plural(opponents, "adversaire")}, en matchs de ${french.plural(rounds, "manche")}, règles « ${rules} », graine ${seed}.`,
    progress: (matches, difference) => `${matches} matchs : ${difference}`,
    verdicts: {
      better: (fresh, old) => `${fresh} est meilleur que ${old}.`,
      worse: (fresh, old) => `${fresh} est moins bon que ${old}.`,
      level: (fresh, old, margin) => `${fresh} et ${old} se valent : leur écart est inférieur à ${margin} par match.`,
      undecided: (fresh, old) => `Il est trop tôt pour départager ${fresh} et ${old}.`,
    },
    needs: (needed, played, plenty) =>
      `Chaque bot a joué ${played} fois contre chaque adversaire, et à ce rythme il en faut environ ${needed}. Relancez avec --matches ${plenty} : la comparaison s'arrête dès qu'elle peut trancher. Une --margin plus large l'abrège.`,
    interrupted: (needed, played) =>
      `Chaque bot a joué ${played} fois contre chaque adversaire, et à ce rythme il en faut environ ${needed}. Relancez la même commande, et laissez-la finir.`,
    difference: (difference, matches) =>
      `L'écart est de ${difference} par match, sur ${french.plural(matches, "match")}.`,
    columns: ["Adversaire", "Nouveau", "Ancien", "Écart"],
    key: "L'intervalle est à 95 %, même si le test s'arrête tôt, et tient compte d'une issue trop rare pour s'être produite. Les moyennes par adversaire sont indicatives.",
  },
};

export type ArenaText = typeof en;
export const arenaText: Record<Language, ArenaText> = { en, fr };
