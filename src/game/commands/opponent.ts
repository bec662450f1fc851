import { bots } from "../../bots/catalogue.ts";
import { createRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { printable } from "../../engine/strings.ts";
import type { CommandContext } from "../../ui/commands/command.ts";
import { builtInBotNamed } from "../../ui/node/built-in-bot.ts";
import { recentGames } from "../node/history.ts";
import { savedGamesFile } from "../node/saved-games.ts";
import { Owl } from "../owl/owl.ts";
import type { PastGame } from "../solo.ts";
import type { TerminalGame } from "../terminal/play.ts";
import { gameText } from "../text/game.ts";

export interface OpponentChoice {
  readonly name: string;
  readonly rules: Rules;
  readonly seed?: string;
}

export interface ReadyOpponent extends Pick<TerminalGame, "startOpponent"> {
  readonly name: string;
  /** The opponent itself, if it is the owl. */
  readonly owl?: Owl;
}

/** What the screens call the bot `reader`. */
const owlNames = ["owl", "hibou"];

async function recall({ language, warn }: CommandContext, rules: Rules): Promise<PastGame[]> {
  try {
    return await recentGames(rules);
  } catch {
    warn(gameText[language].game.notRecalled(printable(savedGamesFile())));
    return [];
  }
}

/** Undefined unless the choice names a built-in bot. The owl recalls earlier games, except under a seed. */
export async function builtInOpponent(
  context: CommandContext,
  choice: OpponentChoice,
): Promise<ReadyOpponent | undefined> {
  const { rules, seed } = choice;
  const name = owlNames.includes(choice.name.toLowerCase()) ? "reader" : builtInBotNamed(choice.name);
  if (!name) return undefined;
  const random = createRandom(seed);
  if (name !== "reader") return { name, startOpponent: (rounds) => bots[name]({ rules, rounds, random }) };
  const owl = new Owl({ rules, rounds: 0, random });
  if (seed === undefined) for (const game of await recall(context, rules)) owl.recall(game);
  return { name, owl, startOpponent: () => owl };
}
