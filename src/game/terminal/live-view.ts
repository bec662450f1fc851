import { emptyScoreboard, type Format, roundsPlayed } from "../../engine/match.ts";
import type { Output } from "../../ui/node/output.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { handsHeight } from "../../ui/terminal/hands.ts";
import type { Cue, ShownRound } from "../solo.ts";
import { LiveScreen } from "./live-screen.ts";
import type { Screens } from "./screens.ts";
import type { GameSetup, SoloView } from "./view.ts";

/** The game on one screen that redraws in place. Its last round stays on the terminal afterwards. */
export function liveView(
  output: Output,
  screens: Screens,
  display: Display,
  { say, character, owl }: GameSetup,
): SoloView {
  let format: Format = { kind: "open" };
  let screen: LiveScreen | undefined;
  let last: ShownRound | undefined;
  let seal: string | undefined;
  let cue: Cue | undefined;
  let refusal: string | undefined;
  let digits = "";
  /** The first line of the help that is on screen. Undefined while the help is hidden. */
  let helpFrom: number | undefined;

  function board(roomForHands: boolean): string[] {
    const scoreboard = last?.round ?? emptyScoreboard;
    const beforePlay = roomForHands ? screens.ready() : [];
    const round = last ? screens.round(last, roomForHands) : beforePlay;
    // A steady height keeps the score and the keys from jumping between rounds.
    const height = roomForHands ? Math.max(round.length, handsHeight + 1) : round.length;
    const speech = (character ?? owl)?.reaction(last?.round) ?? [];
    // Most of the owl's remarks take one line or two.
    if (owl && speech.length === 1) speech.push("");
    return [
      ...screens.heading(format, Math.max(1, roundsPlayed(scoreboard.score))),
      ...round,
      ...Array<string>(height - round.length).fill(""),
      "",
      ...screens.scoreboard(format, scoreboard),
      ...screens.strip(),
      ...speech,
      ...(character?.cue(cue) ?? []),
    ];
  }

  function bottom(menuLines?: number): string[] {
    const notice = digits ? say.game.pending(digits) : refusal;
    return [
      ...(seal ? screens.seal(seal) : []),
      "",
      ...screens.menu(digits, menuLines),
      ...screens.hint(),
      ...(notice ? screens.refusal(notice) : []),
    ];
  }

  const helpPage = () => Math.max(1, display.rows - bottom(2).length);

  function middle(roomForHands: boolean): string[] {
    if (helpFrom === undefined) return board(roomForHands);
    const rest = screens.help().slice(helpFrom);
    return rest.length > helpPage() ? [...rest.slice(0, helpPage()), display.colours.dim(say.game.more)] : rest;
  }

  /** The first layout that fits. A short terminal loses the blank lines, then the title, then the hands, then some of the menu. */
  function frame(): string[] {
    const full = [...screens.title(), ...screens.introduction(format), "", ...middle(true), ...bottom()];
    if (full.length <= display.rows) return full;
    const tight = full.filter(Boolean);
    if (tight.length <= display.rows) return tight;
    const compact = [...middle(true), ...bottom()].filter(Boolean);
    if (compact.length <= display.rows) return compact;
    const withoutHands = (menuLines: number) => [...middle(false), ...bottom(menuLines)].filter(Boolean);
    const roomForMenu = display.rows - withoutHands(1).length + 1;
    return withoutHands(Math.max(2, roomForMenu)).slice(-display.rows);
  }

  return {
    start(chosen) {
      format = chosen;
      screen = new LiveScreen(output, frame);
    },
    seal(next) {
      seal = next;
    },
    cue(next) {
      cue = next;
    },
    pending(pressed) {
      digits = pressed;
      screen?.draw();
    },
    ask: () => screen?.draw(),
    answered() {
      refusal = undefined;
    },
    refuse(_input, message) {
      refusal = message;
    },
    help() {
      helpFrom = helpFrom === undefined ? 0 : helpFrom + helpPage();
      if (helpFrom >= screens.help().length) helpFrom = undefined;
    },
    round(shown) {
      last = shown;
      cue = undefined;
      helpFrom = undefined;
    },
    finish(result) {
      screen?.close();
      output.print(...(last ? [...board(true), ""] : []), ...screens.final(result));
    },
  };
}
