import { Tally } from "../../core/habits/tally.ts";
import { emptyScoreboard, type Format, type MatchResult, roundsPlayed } from "../../core/match.ts";
import { debriefFrom, type Opponent, playSolo, type SoloGame, type SoloResult } from "../../core/solo/game.ts";
import { echoesInput, openLines, plainDisplay, type Streams } from "../display.ts";
import { jsonView } from "./json-view.ts";
import { Person } from "./person.ts";
import { Screens } from "./screens.ts";
import { scrollingView } from "./scrolling-view.ts";
import type { GameSetup, GameView } from "./view.ts";

export interface Game extends GameSetup, Pick<SoloGame, "prove" | "save"> {
  /** Undefined when the player is to be asked for the number of rounds. */
  readonly format: Format | undefined;
  readonly json: boolean;
  /** `rounds` is 0 when the length isn't known. */
  startOpponent(rounds: number): Opponent;
}

/** One game between the person at the console and the computer, from the greeting to the final score. */
export async function playGame(streams: Streams, game: Game): Promise<MatchResult> {
  const { stdin, output, display, stop } = streams;
  const screens = new Screens(game, game.json ? plainDisplay : display);
  const echoed = echoesInput(streams);
  let view = game.json ? jsonView(output, screens, game) : scrollingView(output, screens, game, echoed);
  let input = await openLines(streams);
  let result: SoloResult = {
    ...emptyScoreboard,
    ending: { reason: "quit", seat: 0 },
    winner: null,
    tally: new Tally(game.menu.rules),
  };
  try {
    const format = game.format ?? (await new Person(game, view, input, output).askFormat());
    if (format) {
      if (game.keys) {
        const { KeyReader } = await import("../keys.ts");
        const { liveView } = await import("./live-view.ts");
        input.close();
        if (display.drawn && !game.json) view = liveView(output, screens, display, game);
        input = new KeyReader(stdin, stop, game.menu, view.pending);
      }
      view.start(format);
      result = await playRounds(game, format, new Person(game, view, input, output), view);
    }
  } finally {
    input.close();
  }
  const isLong = roundsPlayed(result.score) - result.score.fouls >= debriefFrom;
  const ending = isLong && (game.json || display.isTerminal) ? await import("./ending.ts") : undefined;
  view.finish(result, (game.json && ending?.finalTell(game.menu.language, result.tally)) || null);
  if (ending && !game.json) output.print(...ending.debriefLines(game, display, result.tally));
  return result;
}

function playRounds(game: Game, format: Format, person: Person, view: GameView): Promise<SoloResult> {
  return playSolo({
    ...game,
    rules: game.menu.rules,
    format,
    opponent: game.startOpponent(format.kind === "rounds" ? format.rounds : 0),
    ask({ score }, seal) {
      if (seal) view.seal(seal);
      const round = roundsPlayed(score) + 1;
      const asksAgain = format.kind === "open" && !game.keys && round > 1;
      return asksAgain ? person.askAgain(round) : person.askMove(round);
    },
    show: view.round,
  });
}
