import type { Reading } from "../../habits/habit.ts";
import type { Input } from "../../io/input.ts";
import { LineReader } from "../../io/lines.ts";
import type { Format } from "../../match/format.ts";
import { type MatchResult, playMatch, type Round } from "../../match/match.ts";
import type { Player } from "../../match/player.ts";
import { noScore, roundsPlayed } from "../../match/score.ts";
import type { Sign } from "../../rules/vocabulary.ts";
import { createKey, sealOf } from "../../seal/seal.ts";
import { plainDisplay } from "../display.ts";
import { echoesInput, type Streams } from "../streams.ts";
import { jsonView } from "./json-view.ts";
import { liveView } from "./live-view.ts";
import { Person } from "./person.ts";
import { Screens } from "./screens.ts";
import { scrollingView } from "./scrolling-view.ts";
import type { GameSetup, GameView } from "./view.ts";

export interface Opponent extends Player {
  /** Why it has just chosen `move`. */
  explain?(move: Sign): Reading;
}

export interface Game extends GameSetup {
  /** Undefined when the player is to be asked for the number of rounds. */
  readonly format: Format | undefined;
  readonly prove: boolean;
  readonly json: boolean;
  /** `rounds` is 0 when the length isn't known. */
  seatOpponent(rounds: number): Opponent;
  /** Called before the round is shown. */
  onRound(round: Round): void;
}

/** One game between the person at the console and the computer, from the greeting to the final score. */
export async function playGame(streams: Streams, game: Game): Promise<MatchResult> {
  const { stdin, output, display, stop } = streams;
  const screens = new Screens(game, game.json ? plainDisplay : display);
  const echoed = echoesInput(streams);
  let view = game.json ? jsonView(output, screens) : scrollingView(output, screens, game, echoed);
  let input: Input = new LineReader(stdin, stop);
  let result: MatchResult = { score: noScore, ending: { reason: "quit", seat: 0 }, winner: null };
  try {
    const format = game.format ?? (await new Person(game, view, input, output).askFormat());
    if (format) {
      if (game.keys) {
        const { KeyReader } = await import("../keys.ts");
        input.close();
        input = new KeyReader(stdin, stop);
        if (display.drawn && !game.json) view = liveView(output, screens, display);
      }
      view.start(format);
      result = await playRounds(game, format, new Person(game, view, input, output), view);
    }
  } finally {
    input.close();
  }
  view.finish(result);
  return result;
}

function playRounds(game: Game, format: Format, person: Person, view: GameView): Promise<MatchResult> {
  const opponent = game.seatOpponent(format.kind === "rounds" ? format.rounds : 0);
  let score = noScore;
  let key: string | undefined;
  let reading: Reading | undefined;

  const computer: Player = {
    async choose() {
      const move = await opponent.choose();
      if (typeof move === "object") return move;
      if (game.prove) key = createKey(move);
      reading = opponent.explain?.(move);
      return move;
    },
    observe: (own, other) => opponent.observe?.(own, other),
  };

  function choose() {
    if (key) view.seal(sealOf(key));
    const asksAgain = format.kind === "open" && !game.keys && roundsPlayed(score) > 0;
    return asksAgain ? person.askAgain(score) : person.askMove(score);
  }

  function onRound(round: Round): void {
    score = round.score;
    game.onRound(round);
    view.round(round.signs ? { round, key, reading } : { round, key: game.prove ? null : undefined });
  }

  return playMatch({ rules: game.menu.rules, format, players: [{ choose }, computer], onRound });
}
