import type { HabitCounts } from "../../bots/habits/counts.ts";
import type { CommandContext } from "../../ui/commands/command.ts";
import { afterGame } from "../debrief.ts";
import { recentGames } from "../node/history.ts";
import { tellToShare } from "../tell-example.ts";
import { shareLines, tellLines } from "../terminal/stats-screen.ts";
import { statsText } from "../text/stats.ts";

/** The lines that give this game's tell and, if the saved games can be read, say whether the last game's has gone. */
export async function tellAfterGame(
  { language, display }: CommandContext,
  counts: HabitCounts,
  bot: string,
  gameId: string,
): Promise<string[]> {
  const say = statsText[language];
  const past = await recentGames(counts.rules, gameId).catch(() => []);
  const debrief = afterGame(say, counts, bot, past);
  return [...tellLines(display, say, say.tell.title, debrief), ...shareLines(display, say, tellToShare(say, debrief))];
}
