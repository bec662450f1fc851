import { type Format, roundsPlayed } from "../../engine/match.ts";
import { excerpt } from "../../engine/strings.ts";
import type { Output } from "../../ui/node/output.ts";
import type { Cue } from "../solo.ts";
import type { Screens } from "./screens.ts";
import type { GameSetup, SoloView } from "./view.ts";

/** The game as a running transcript. `echoed` tells whether the terminal itself shows each typed line. */
export function scrollingView(output: Output, screens: Screens, setup: GameSetup, echoed: boolean): SoloView {
  const { say, keys, character, owl } = setup;
  const speaker = character ?? owl;
  const prompts = { rounds: say.game.askRounds, move: say.round.askMove, again: say.game.askAgain };
  let cue: Cue | undefined;
  let format: Format = { kind: "open" };
  let lastHeading = 0;
  let greeted = false;
  let typesLine = true;

  /** Prints a round's heading, unless it has been printed. */
  function head(round: number, ...more: string[]): void {
    if (round > lastHeading) output.print("", ...screens.heading(format, round), ...more);
    lastHeading = round;
  }

  function greet(): void {
    if (!greeted) output.print(...screens.title(), ...screens.hint());
    greeted = true;
  }

  return {
    start(chosen) {
      format = chosen;
      greet();
      output.print(...screens.introduction(format), ...(speaker?.reaction() ?? []));
    },
    seal: (seal) => output.print("", ...screens.seal(seal)),
    cue(next) {
      cue = next;
    },
    ask(question, round) {
      greet();
      const clues = character ? [...screens.strip(), ...character.cue(cue)] : [];
      if (question === "move") head(round, ...clues, ...screens.menu());
      typesLine = !keys || question === "rounds";
      output.write(`${prompts[question]} `);
    },
    answered(text) {
      const isOnScreen = echoed && typesLine && text !== undefined;
      if (!isOnScreen) output.print(excerpt(text ?? ""));
    },
    refuse: (_input, message) => output.print(...screens.refusal(message)),
    help: () => output.print(...screens.help()),
    round(shown) {
      head(roundsPlayed(shown.round.score));
      output.print(...screens.round(shown), ...screens.scoreboard(format, shown.round));
      if (speaker) output.print(...speaker.reaction(shown.round));
    },
    finish: (result) => output.print("", ...screens.final(result)),
  };
}
