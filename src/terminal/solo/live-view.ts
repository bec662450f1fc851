import { type Format, noScore, type Round, roundsPlayed } from "../../core/match.ts";
import type { ShownRound } from "../../core/solo/game.ts";
import type { Output } from "../../node/output.ts";
import type { Display } from "../display.ts";
import { handsHeight } from "../hands.ts";
import { LiveScreen } from "../live-screen.ts";
import type { Screens } from "./screens.ts";
import type { GameView } from "./view.ts";

const stripLength = 20;

/** The game on one screen that redraws in place. Its last round stays on the terminal afterwards. */
export function liveView(output: Output, screens: Screens, display: Display): GameView {
  const recent: Round[] = [];
  let format: Format = { kind: "open" };
  let screen: LiveScreen | undefined;
  let last: ShownRound | undefined;
  let seal: string | undefined;
  let refusal: string | undefined;
  let helping = false;

  function board(roomForHands: boolean): string[] {
    const score = last?.round.score ?? noScore;
    const round = last ? screens.round(last, roomForHands) : roomForHands ? screens.ready() : [];
    // A steady height keeps the score and the keys from jumping between rounds.
    const height = roomForHands ? Math.max(round.length, handsHeight + 1) : round.length;
    return [
      ...screens.heading(format, Math.max(1, roundsPlayed(score))),
      ...round,
      ...Array<string>(height - round.length).fill(""),
      "",
      ...screens.scoreboard(format, score),
      ...screens.strip(recent),
    ];
  }

  function frame(): string[] {
    const top = [...screens.title(), ...screens.terms(format), ""];
    const bottom = [
      ...(seal ? screens.seal(seal) : []),
      "",
      ...screens.menu(),
      ...screens.hint(),
      ...(refusal ? screens.refusal(refusal) : []),
    ];
    const middle = (roomForHands: boolean) => (helping ? screens.help() : board(roomForHands));
    // On a short terminal the title and blank lines go first, then the hands, then whatever is highest.
    const layouts = [[...top, ...middle(true), ...bottom], [...middle(true), ...bottom].filter(Boolean)];
    const fitting = layouts.find((lines) => lines.length <= display.rows);
    return fitting ?? [...middle(false), ...bottom].filter(Boolean).slice(-display.rows);
  }

  return {
    start(chosen) {
      format = chosen;
      screen = new LiveScreen(output, frame);
    },
    seal(next) {
      seal = next;
    },
    ask: () => screen?.draw(),
    answered() {
      refusal = undefined;
    },
    refuse(_input, message) {
      refusal = message;
    },
    help() {
      helping = !helping;
    },
    round(shown) {
      last = shown;
      helping = false;
      recent.push(shown.round);
      if (recent.length > stripLength) recent.shift();
    },
    finish(result) {
      screen?.close();
      output.print(...(last ? [...board(true), ""] : []), ...screens.final(result));
    },
  };
}
