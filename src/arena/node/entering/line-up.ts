// Who takes part in a tournament or a comparison. A class plays without those of its members that can't.

import {
  canPlay,
  type Entrant,
  isUnplayable,
  membershipOf,
  type UnplayableBot,
  UnplayableBotsError,
} from "../../entrant.ts";
import type { Plan } from "../../plan.ts";
import type { BotSettings } from "../bot-settings.ts";
import { allPlaying, type EntryOptions, enterBots } from "./enter-bots.ts";
import type { Listed } from "./entries.ts";

interface LineUp extends Pick<Plan, "entrants" | "ranked"> {
  readonly leftOut: readonly UnplayableBot[];
  readonly othersLeftOut: readonly UnplayableBot[];
}

/** The classes in which none of these bots is. */
export function emptyClasses({ classes }: Listed, playing: readonly Entrant[]): UnplayableBot[] {
  const empty = classes.filter((name) => !playing.some((bot) => membershipOf(bot)?.className === name));
  return empty.map((name) => ({ name, label: name, origin: { kind: "named" }, cause: ["emptyFolder"] }));
}

/**
 * Throws an UnplayableBotsError if a bot that was named itself can't play, or if a class has none that can and fewer
 * than two bots remain beside it.
 */
export async function lineUp(
  ranked: Listed,
  field: Listed,
  options: EntryOptions,
  settings: BotSettings,
): Promise<LineUp> {
  const bots = await enterBots(ranked, field, options, settings);
  allPlaying([...bots.ranked, ...bots.field].filter((bot) => !membershipOf(bot)?.className));

  const playing = { ranked: bots.ranked.filter(canPlay), field: bots.field.filter(canPlay) };
  const empty = { ranked: emptyClasses(ranked, playing.ranked), field: emptyClasses(field, playing.field) };
  const leftOut = bots.ranked.filter(isUnplayable);
  const othersLeftOut = [...bots.field.filter(isUnplayable), ...empty.ranked, ...empty.field];
  const isShort = (side: "ranked" | "field") => empty[side].length > 0 && playing[side].length < 2;
  if (isShort("ranked") || isShort("field")) throw new UnplayableBotsError([...leftOut, ...othersLeftOut]);
  return { entrants: [...playing.ranked, ...playing.field], ranked: playing.ranked.length, leftOut, othersLeftOut };
}
