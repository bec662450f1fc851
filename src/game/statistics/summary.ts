// The statistics, in sentences.

import { adviceOn, describeTell } from "../debrief.ts";
import { roundsForTell } from "../solo.ts";
import type { StatsText } from "../text/stats.ts";
import { minReplayed } from "./readability.ts";
import type { Statistics } from "./statistics.ts";
import { leadOf, type Results } from "./totals.ts";

/** What matters most in the statistics, as sentences under three headings. */
export function summarise(say: StatsText, statistics: Statistics): Record<"record" | "tell" | "readability", string[]> {
  const { stats } = say;
  const inPoints = statistics.points !== undefined;
  return {
    record: [stats.total(statistics), stats.overallLead(leadOf(statistics), statistics.beyondLuck, inPoints)],
    tell: mainTell(say, statistics),
    readability: [describeReadability(say, statistics)],
  };
}

function mainTell(say: StatsText, { main }: Statistics): string[] {
  if (main?.tell) return [describeTell(say, main.rules, main.tell), adviceOn(say, main.rules, main.tell)];
  return [(main?.rounds ?? 0) < roundsForTell ? say.tell.tooSoon(roundsForTell) : say.tell.noneSoFar];
}

function describeReadability({ stats, percent }: StatsText, { readability }: Statistics): string {
  if (!readability) return stats.tooSoon(2 * minReplayed);
  const { change, lately, earlier, rounds } = readability;
  return `${stats.changes[change]} ${stats.guessed(percent(lately), percent(earlier), rounds)}`;
}

export function describeLead({ stats }: StatsText, results: Results): string {
  return stats.lead(Math.sign(leadOf(results)), results.beyondLuck);
}
