// The statistics, in sentences.

import { lookUp } from "../../engine/collections.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { excerpt, uncapitalise } from "../../engine/strings.ts";
import { frameText } from "../../ui/text/page.ts";
import { adviceOn, afterGame, type Debrief, describeTell } from "../debrief.ts";
import { beliefAfter } from "../owl/owl.ts";
import { type Entry, gamesUnder, isFreePlay, lastLongGame } from "../saved/entries.ts";
import { roundsForTell } from "../solo.ts";
import type { StatsText } from "../text/stats.ts";
import { minReplayed } from "./readability.ts";
import type { Statistics } from "./statistics.ts";
import { leadOf, type Results } from "./totals.ts";

/** What matters most in the statistics, as sentences under three headings. */
export function summarise(say: StatsText, statistics: Statistics): Record<"record" | "tell" | "readability", string[]> {
  const { stats } = say;
  return {
    record: [stats.total(statistics), overallLead(say, statistics)],
    tell: [...overallTell(say, statistics).sentences],
    readability: [describeReadability(say, statistics)],
  };
}

function overallLead({ stats }: StatsText, { rounds, outsideLadder }: Statistics): string {
  if (outsideLadder.rounds === 0) return stats.onlyTries;
  const lead = stats.overallLead(leadOf(outsideLadder), outsideLadder.beyondLuck, outsideLadder.points !== undefined);
  return outsideLadder.rounds < rounds ? stats.outsideLadder(uncapitalise(lead)) : lead;
}

/** A debrief with a title that says which rounds it is about. */
type TitledDebrief = Debrief & { readonly title: string };

export const rulesName = (say: StatsText, label: string): string =>
  lookUp(frameText[say.language].ruleSets, label) ?? excerpt(label);

/** The tell in all the rounds under the rule set that has been played most. */
export function overallTell(say: StatsText, { main }: Statistics): TitledDebrief {
  if (!main || (!main.tell && main.rounds < roundsForTell)) {
    return { title: say.tell.title, rules: classic, tell: null, sentences: [say.tell.tooSoon(roundsForTell)] };
  }
  const { label, rounds, rules, tell } = main;
  const title = say.tell.titleOverall(rulesName(say, label), rounds);
  const sentences = tell ? [...describeTell(say, rules, tell), adviceOn(say, rules, tell)] : [say.tell.noneSoFar];
  return { title, rules, tell, sentences };
}

/** The card of the latest long game, for an owl that remembered so many rounds before it. The entries must be oldest first. */
export function latestTell(say: StatsText, entries: readonly Entry[], remembered: number): TitledDebrief | undefined {
  const rounds = lastLongGame(entries);
  const [first] = rounds;
  if (!first?.under.rules) return undefined;
  const { rules, label } = first.under;
  const { opponent } = first.saved;
  const moves = gamesUnder(rules, rounds).flat();
  const past = gamesUnder(rules, entries.slice(0, entries.indexOf(first)).filter(isFreePlay).slice(-remembered));
  const title = say.tell.titleLatest(rulesName(say, label), moves.length);
  return { title, ...afterGame(say, beliefAfter(rules, opponent, moves, past), opponent) };
}

function describeReadability({ stats, percent }: StatsText, { readability }: Statistics): string {
  if (!readability) return stats.tooSoon(2 * minReplayed);
  const { change, lately, earlier, rounds } = readability;
  return `${stats.changes[change]} ${stats.guessed(percent(lately), percent(earlier), rounds)}`;
}

export function describeLead({ stats }: StatsText, results: Results): string {
  return stats.lead(Math.sign(leadOf(results)), results.beyondLuck);
}
