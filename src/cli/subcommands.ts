import type { Subcommand } from "./command.ts";

export const subcommands = new Map<string, Subcommand>(Object.entries({}));
