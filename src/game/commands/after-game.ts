import type { HabitCounts } from "../../bots/habits/counts.ts";
import type { CommandContext } from "../../ui/commands/command.ts";
import { afterGame, cardTitle } from "../debrief.ts";
import { recentGames } from "../node/history.ts";
import { believe, lastTell } from "../owl/belief.ts";
import type { Owl } from "../owl/owl.ts";
import { linesToShare } from "../tell-example.ts";
import { shareLines, tellLines } from "../terminal/stats-screen.ts";
import { statsText } from "../text/stats.ts";

/** The owl's card. If it only watched the game, it looks up the last tell in the saved games, when they can be read. */
export async function tellAfterGame(
  { language, display }: CommandContext,
  counts: HabitCounts,
  bot: string,
  gameId: string,
  owl?: Owl,
): Promise<string[]> {
  const say = statsText[language];
  const { rules } = counts;
  const belief = owl?.belief ?? believe(counts, lastTell(rules, await recentGames(rules, gameId).catch(() => [])));
  const card = afterGame(say, belief, bot);
  return [...tellLines(display, say, cardTitle(say, card), card), ...shareLines(display, say, linesToShare(say, card))];
}
