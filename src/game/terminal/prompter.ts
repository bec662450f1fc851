import {
  type Answer,
  howToMove,
  lastNumber,
  readAnswer,
  readNumber,
  whyRefused,
} from "../../engine/language/answer.ts";
import { type Departure, type Format, roundLimit } from "../../engine/match.ts";
import type { Sign } from "../../engine/rules/rules.ts";
import { type Input, lineLimit } from "../../ui/node/lines.ts";
import type { Streams } from "../../ui/terminal/display.ts";
import type { GameSetup, PromptView, Question } from "./view.ts";

const quit: Departure = { reason: "quit" };

export type Prompter = ReturnType<typeof createPrompter>;

/** Asks the person at the keyboard. Each question is put again until it gets an answer or they leave. */
export function createPrompter(
  { say, menu, keys, marking }: GameSetup,
  view: PromptView,
  input: Input,
  { stdin, output }: Streams,
) {
  function howToAnswer(question: Question): string {
    if (question === "rounds") return say.refusals.typeRounds(roundLimit);
    if (question === "again") return say.refusals.typeAgain;
    return keys ? say.refusals.pressKey(menu.first, lastNumber(menu)) : howToMove(menu);
  }

  /** `accept` gives undefined for an answer that doesn't suit the question. */
  async function ask<Reply>(
    question: Question,
    round: number,
    accept: (answer: Answer, text: string) => Reply | undefined,
    withdrawn?: AbortSignal,
  ): Promise<Reply | Departure> {
    for (;;) {
      view.ask(question, round);
      await output.drained();
      const typed = await input.next(withdrawn);
      view.answered(typed?.text);
      if (!typed) return quit;
      const { text, fault } = typed;
      if (fault) {
        view.refuse(text, fault === "too-long" ? say.refusals.tooLong(lineLimit) : say.refusals.notUtf8);
        continue;
      }
      const answer = readAnswer(text, menu);
      if (answer.kind === "quit") return quit;
      const reply = accept(answer, text);
      if (reply !== undefined) return reply;
      if (answer.kind === "help") view.help();
      else view.refuse(text, `${whyRefused(text, menu)} ${howToAnswer(question)}`);
    }
  }

  /** Undefined when they leave instead. */
  async function askFormat(): Promise<Format | undefined> {
    const reply = await ask("rounds", 1, (_answer, text) => {
      const rounds = readNumber(text) ?? 0;
      return rounds >= 1 && rounds <= roundLimit ? rounds : undefined;
    });
    return typeof reply === "number" ? { kind: "rounds", rounds: reply } : undefined;
  }

  function moveIn(answer: Answer): Sign | undefined {
    if (answer.kind === "sign") return answer.sign;
    return answer.kind === "off-menu" && marking ? "foul" : undefined;
  }

  const askMove = (round: number, withdrawn?: AbortSignal) => ask("move", round, moveIn, withdrawn);

  /** Asks whether to play on, then for a move. A sign answers both, and at a terminal Enter alone is a yes. */
  async function askAgain(round: number): Promise<Sign | Departure> {
    const reply = await ask("again", round, (answer, text) => {
      if (answer.kind === "sign") return answer.sign;
      if (answer.kind === "no") return quit;
      const isEnter = stdin.isTTY && text.trim() === "";
      return answer.kind === "yes" || isEnter ? "yes" : undefined;
    });
    return reply === "yes" ? askMove(round) : reply;
  }

  return { askFormat, askMove, askAgain };
}
