import type { Subcommand } from "./command.ts";

export const subcommands = new Map<string, Subcommand>([
  ["stats", { summary: (say) => say.stats.summary, load: () => import("./commands/stats.ts") }],
  ["bots", { summary: (say) => say.bots.summary, load: () => import("./commands/bots.ts") }],
  ["host", { summary: (say) => say.host.summary, load: () => import("./commands/host.ts") }],
  ["join", { summary: (say) => say.join.summary, load: () => import("./commands/join.ts") }],
  ["seal", { summary: (say) => say.seal.summary, load: () => import("./commands/seal.ts") }],
  ["open", { summary: (say) => say.open.summary, load: () => import("./commands/open.ts") }],
  ["arena", { summary: (say) => say.arena.summary, load: () => import("./commands/arena.ts") }],
  ["bot", { summary: (say) => say.bot.summary, load: () => import("./commands/bot.ts") }],
]);
