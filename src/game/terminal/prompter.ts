import { lastNumber, readNumber } from "../../engine/language/answer.ts";
import { type Departure, type Format, roundLimit } from "../../engine/match.ts";
import type { Sign } from "../../engine/rules/rules.ts";
import type { Input } from "../../ui/node/lines.ts";
import type { Streams } from "../../ui/terminal/display.ts";
import { ask, moveQuestion, quit } from "../../ui/terminal/prompt.ts";
import type { GameSetup, SoloView } from "./view.ts";

export type Prompter = ReturnType<typeof createPrompter>;

/** The game's three questions: how many rounds, which sign, and whether to play again. */
export function createPrompter(
  { say, menu, keys, marking }: GameSetup,
  view: SoloView,
  input: Input,
  { stdin, output }: Streams,
) {
  const prompt = { menu, view, input, output };

  /** Undefined when they leave instead. */
  async function askFormat(): Promise<Format | undefined> {
    const reply = await ask(prompt, {
      show: () => view.ask("rounds", 1),
      accept(_answer, text) {
        const rounds = readNumber(text) ?? 0;
        return rounds >= 1 && rounds <= roundLimit ? rounds : undefined;
      },
      howToAnswer: () => say.game.typeRounds(roundLimit),
    });
    return typeof reply === "number" ? { kind: "rounds", rounds: reply } : undefined;
  }

  function askMove(round: number): Promise<Sign | Departure> {
    const { show, accept, howToAnswer } = moveQuestion(menu, () => view.ask("move", round));
    return ask(prompt, {
      show,
      accept: (answer, text) => (marking && answer.kind === "off-menu" ? "foul" : accept(answer, text)),
      howToAnswer: keys ? () => say.game.pressKey(menu.first, lastNumber(menu)) : howToAnswer,
    });
  }

  /** Asks whether to play on, then for a move. A sign answers both, and at a terminal Enter alone is a yes. */
  async function askAgain(round: number): Promise<Sign | Departure> {
    const reply = await ask<Sign | Departure>(prompt, {
      show: () => view.ask("again", round),
      accept(answer, text) {
        if (answer.kind === "sign") return answer.sign;
        if (answer.kind === "no") return quit;
        const isEnter = stdin.isTTY && text.trim() === "";
        return answer.kind === "yes" || isEnter ? "yes" : undefined;
      },
      howToAnswer: () => say.game.typeAgain,
    });
    return reply === "yes" ? askMove(round) : reply;
  }

  return { askFormat, askMove, askAgain };
}
