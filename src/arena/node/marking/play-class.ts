// Enters the students and their opponents, and plays them.
import { availableParallelism } from "node:os";
import { canPlay, type Entrant, isUnplayable, membershipOf, type UnplayableBot } from "../../entrant.ts";
import { markingSchedule } from "../../marking/schedule.ts";
import { createSeed, defaultMatches, defaultRounds, type Plan } from "../../plan.ts";
import { type TournamentResults, TournamentTotals } from "../../totals.ts";
import type { BotSettings } from "../bot-settings.ts";
import { allPlaying, enterBots } from "../entering/enter-bots.ts";
import { entriesOfClass, type Listed, type ListedBot, listBotsAndClasses } from "../entering/entries.ts";
import { emptyClasses } from "../entering/line-up.ts";
import type { KeptMatches } from "../matches/kept-matches.ts";
import { type Play, playMatches } from "../matches/play-matches.ts";
import type { TournamentSettings } from "../matches/tournament.ts";

export type MarkingSettings = Omit<TournamentSettings, "bots" | "keep"> & Pick<Play, "onSlow">;

export interface EnteredClass {
  readonly students: readonly (Entrant | UnplayableBot)[];
  readonly opponents: readonly Entrant[];
}

/** The members of a class. If two have one id, there is no telling whose mark is whose, so neither is marked. */
export async function listStudents(className: string, settings: BotSettings): Promise<Listed> {
  const members = await entriesOfClass(className, settings);
  const idOf = (entry: ListedBot) => membershipOf(entry)?.student?.id;
  const entries = members.map((entry): ListedBot => {
    const id = idOf(entry);
    const isShared = id && members.some((other) => other !== entry && idOf(other) === id);
    const { name, label, origin } = entry;
    return isShared ? { name, label, origin, cause: ["sharedId", id] } : entry;
  });
  return { entries, classes: [className] };
}

/** Throws an UnplayableBotsError if an opponent can't play, since a missing one would change everyone's mark. */
export async function enterClass(
  students: Listed,
  marking: MarkingSettings,
  settings: BotSettings,
): Promise<EnteredClass> {
  const listed = await listBotsAndClasses(marking.against ?? [], { kind: "opponent" }, settings);
  const { ranked, field } = await enterBots(students, listed, marking, settings);
  const opponents = allPlaying([...field, ...emptyClasses(listed, field.filter(canPlay))]);
  return { students: ranked, opponents };
}

/** If the settings' `stop` aborts, gives the matches that had finished. */
export async function playClass(
  { students, opponents }: EnteredClass,
  marking: MarkingSettings,
  { rules, limits, stop }: BotSettings,
  kept?: KeptMatches,
): Promise<TournamentResults> {
  const { rounds = defaultRounds, matches = defaultMatches, jobs = availableParallelism(), onSlow } = marking;
  const playing = students.filter(canPlay);
  const plan: Plan = {
    entrants: [...playing, ...opponents],
    ranked: playing.length,
    rules,
    rounds,
    matches,
    seed: marking.seed ?? kept?.seed ?? createSeed(),
    limits,
    replays: true,
  };
  const totals = new TournamentTotals(plan);
  const planned = totals.matchesPlanned;
  const onProgress = () => marking.onProgress?.(totals.matches, planned);
  await playMatches(plan, markingSchedule(plan, totals), { jobs, kept, stop, onProgress, onSlow });
  return { plan, totals, leftOut: students.filter(isUnplayable) };
}
