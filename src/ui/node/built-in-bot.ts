import { existsSync } from "node:fs";
import { type BotName, isBotName } from "../../bots/catalogue.ts";

/** The built-in bot that a name on the command line means. Case is ignored, but "Reader" means a file if one has that name. */
export function builtInBotNamed(name: string): BotName | undefined {
  const lowered = name.toLowerCase();
  return isBotName(lowered) && (lowered === name || !existsSync(name)) ? lowered : undefined;
}
