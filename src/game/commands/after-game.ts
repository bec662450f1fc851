import type { HabitCounts } from "../../bots/habits/counts.ts";
import type { CommandContext } from "../../ui/commands/command.ts";
import { afterGame } from "../debrief.ts";
import { recentGames } from "../node/history.ts";
import { tellLines } from "../terminal/stats-screen.ts";
import { statsText } from "../text/stats.ts";

/** The tell in the game with this id and, if their saved games can be read, whether their last one has gone. */
export async function tellAfterGame(
  { language, display }: CommandContext,
  counts: HabitCounts,
  bot: string,
  gameId: string,
): Promise<string[]> {
  const say = statsText[language];
  const past = await recentGames(counts.rules, gameId).catch(() => []);
  return tellLines(say, display, afterGame(say, counts, bot, past));
}
