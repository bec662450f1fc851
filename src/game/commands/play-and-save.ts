// What `rps` and `rps ladder` share: one game at the console, saved as it goes.

import { roundsPlayed } from "../../engine/match.ts";
import { printable } from "../../engine/strings.ts";
import type { CommandContext } from "../../ui/commands/command.ts";
import { type OptionValues, textOption } from "../../ui/commands/options.ts";
import { keepHeapSmall } from "../../ui/commands/process.ts";
import { createRecorder, type RecordedGame } from "../saved/recorder.ts";
import { type GameResult, playGame, type TerminalGame } from "../terminal/play.ts";

export const soloOptions = {
  keys: "flag",
  seed: textOption("S"),
  json: "flag",
  save: "flag",
  "no-save": "flag",
} as const;

/** After this many rounds, saving memory is worth the time that it takes to set up. */
const longGame = 1000;

interface GameToPlay extends RecordedGame, Omit<TerminalGame, "keys" | "json" | "save"> {
  /** The bot's name, as it is saved. */
  readonly bot: string;
}

export async function playAndSave(
  context: CommandContext,
  values: OptionValues<typeof soloOptions>,
  game: GameToPlay,
): Promise<GameResult> {
  const { stdin } = context;
  const keys = Boolean(values.keys && stdin.isTTY);
  // A redrawn screen would wipe a warning, so there it waits for the end.
  const warnings: string[] = [];
  const warn = keys ? (message: string) => warnings.push(message) : context.warn;
  const saves = values.save || (stdin.isTTY && !values["no-save"]);
  const saving = saves ? await import("../node/saved-games.ts") : undefined;
  const keep = saving?.createFileSaver((file, cause) => warn(game.say.game.notSaved(printable(file), cause)));
  const record = keep && createRecorder(game.menu.rules, game.bot, keep, game);

  const result = await playGame(context, {
    ...game,
    keys,
    json: values.json === true,
    save(round) {
      record?.(round);
      if (roundsPlayed(round.score) === longGame) keepHeapSmall();
    },
  });
  for (const warning of warnings) context.warn(warning);
  return result;
}
