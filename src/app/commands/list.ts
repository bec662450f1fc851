// Every command of the three products.

import { botOptions } from "../../arena/commands/bot-options.ts";
import { createPlayCommand } from "../../game/commands/play.ts";
import type { Command } from "../../ui/commands/command.ts";

/** Bare `rps` is the game. With `--opponent FILE`, the arena runs the bot. */
export const play = createPlayCommand({
  options: botOptions,
  async withOpponent(context, choice, playAgainst) {
    const { withOwnOpponent } = await import("../../arena/commands/opponent.ts");
    await withOwnOpponent(context, choice, playAgainst);
  },
});

/** The code behind each is loaded only when it is run. */
export const subcommands = new Map<string, () => Promise<{ command: Command }>>([
  ["ladder", () => import("../../game/commands/ladder.ts")],
  ["stats", () => import("../../game/commands/stats.ts")],
  ["rules", () => import("../../game/commands/rules.ts")],
  ["bots", () => import("../../game/commands/bots.ts")],
  ["host", () => import("../../friends/commands/host.ts")],
  ["serve", () => import("../../friends/commands/serve.ts")],
  ["join", () => import("../../friends/commands/join.ts")],
  ["seal", () => import("../../friends/commands/seal.ts")],
  ["open", () => import("../../friends/commands/open.ts")],
  ["arena", () => import("../../arena/commands/arena.ts")],
  ["mark", () => import("../../arena/commands/mark.ts")],
  ["match", () => import("../../arena/commands/match.ts")],
  ["compare", () => import("../../arena/commands/compare.ts")],
  ["bot", () => import("../../arena/commands/bot.ts")],
]);
