import type { Subcommand } from "./command.ts";

export const subcommands = new Map<string, Subcommand>([
  ["stats", { summary: (say) => say.stats.summary, load: () => import("./commands/stats.ts") }],
  ["bots", { summary: (say) => say.bots.summary, load: () => import("./commands/bots.ts") }],
  ["arena", { summary: (say) => say.arena.summary, load: () => import("./commands/arena.ts") }],
  ["bot", { summary: (say) => say.bot.summary, load: () => import("./commands/bot.ts") }],
]);
