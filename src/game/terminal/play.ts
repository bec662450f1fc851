import { HabitCounts } from "../../bots/habits/counts.ts";
import { emptyScoreboard, type Format, roundsPlayed } from "../../engine/match.ts";
import { echoesInput, plainDisplay, type Streams } from "../../ui/terminal/display.ts";
import { openLines } from "../../ui/terminal/open-lines.ts";
import {
  type Opponent,
  playSolo,
  roundsForTell,
  roundsToLookBack,
  type ShownRound,
  type SoloGame,
  type SoloResult,
} from "../solo.ts";
import { jsonView } from "./json-view.ts";
import { createPrompter, type Prompter } from "./prompter.ts";
import { screensFor } from "./screens.ts";
import { scrollingView } from "./scrolling-view.ts";
import type { GameSetup, SoloView } from "./view.ts";

export interface TerminalGame extends GameSetup, Pick<SoloGame, "prove" | "save"> {
  /** Undefined when the player is to be asked for the number of rounds. */
  readonly format: Format | undefined;
  readonly json: boolean;
  /** `rounds` is 0 when the length isn't known. */
  startOpponent(rounds: number): Opponent;
}

/** `recent` holds the last rounds, oldest first. */
export type GameResult = SoloResult & { readonly recent: readonly ShownRound[] };

/** One game between the person at the console and the computer, from the greeting to the final score. */
export async function playGame(streams: Streams, game: TerminalGame): Promise<GameResult> {
  const { stdin, output, display, stop } = streams;
  const recent: ShownRound[] = [];
  const screens = screensFor(game, game.json ? plainDisplay : display, recent);
  const echoed = echoesInput(streams);
  let view = game.json ? jsonView(output, screens, game) : scrollingView(output, screens, game, echoed);
  let input = await openLines(streams);
  let result: SoloResult = {
    ...emptyScoreboard,
    ending: { reason: "quit", seat: 0 },
    winner: null,
    tally: new HabitCounts(game.menu.rules),
  };
  try {
    const format = game.format ?? (await createPrompter(game, view, input, streams).askFormat());
    if (format) {
      if (game.keys) {
        const { KeyReader } = await import("./keys.ts");
        const { liveView } = await import("./live-view.ts");
        input.close();
        if (display.canDraw && !game.json) view = liveView(output, screens, display, game);
        input = new KeyReader(stdin, stop, game.menu, view.pending);
      }
      view.start(format);
      result = await playRounds(game, format, createPrompter(game, view, input, streams), view, recent);
    }
  } finally {
    input.close();
  }
  view.finish(result, game.json ? await tellOf(game, result.tally) : null);
  return { ...result, recent };
}

/** The code that finds a tell is loaded only after a game that is long enough to have one. */
async function tellOf({ menu, character }: TerminalGame, counts: HabitCounts): Promise<object | null> {
  if (character || counts.rounds < roundsForTell) return null;
  const { finalTell } = await import("../tell-json.ts");
  return finalTell(menu.language, counts);
}

function playRounds(game: TerminalGame, format: Format, prompter: Prompter, view: SoloView, recent: ShownRound[]) {
  return playSolo({
    ...game,
    rules: game.menu.rules,
    format,
    opponent: game.startOpponent(format.kind === "rounds" ? format.rounds : 0),
    ask({ score }, seal, cue) {
      if (seal) view.seal(seal);
      if (cue) view.cue(cue);
      const round = roundsPlayed(score) + 1;
      const asksAgain = format.kind === "open" && !game.keys && round > 1;
      return asksAgain ? prompter.askAgain(round) : prompter.askMove(round);
    },
    show(shown) {
      recent.push(shown);
      if (recent.length > roundsToLookBack) recent.shift();
      view.round(shown);
    },
  });
}
