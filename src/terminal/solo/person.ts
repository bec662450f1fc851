import { type Answer, howToMove, lastNumber, readAnswer, readNumber, whyRefused } from "../../core/language/answer.ts";
import { type Departure, type Format, roundLimit } from "../../core/match.ts";
import type { Sign } from "../../core/rules/rules.ts";
import { type Input, lineLimit } from "../../node/lines.ts";
import type { Output } from "../../node/output.ts";
import type { GameSetup, PromptView, Question } from "./view.ts";

const quit: Departure = { reason: "quit" };

/** The one at the keyboard. Each question is put again until it gets an answer or they leave. */
export class Person {
  readonly #setup: GameSetup;
  readonly #view: PromptView;
  readonly #input: Input;
  readonly #output: Output;

  constructor(setup: GameSetup, view: PromptView, input: Input, output: Output) {
    this.#setup = setup;
    this.#view = view;
    this.#input = input;
    this.#output = output;
  }

  /** Undefined when they leave instead. */
  async askFormat(): Promise<Format | undefined> {
    const reply = await this.#ask("rounds", 1, (_answer, text) => {
      const rounds = readNumber(text) ?? 0;
      return rounds >= 1 && rounds <= roundLimit ? rounds : undefined;
    });
    return typeof reply === "number" ? { kind: "rounds", rounds: reply } : undefined;
  }

  askMove(round: number, withdrawn?: AbortSignal): Promise<Sign | "foul" | Departure> {
    return this.#ask(
      "move",
      round,
      (answer) => {
        if (answer.kind === "sign") return answer.sign;
        return answer.kind === "off-menu" && this.#setup.marking ? "foul" : undefined;
      },
      withdrawn,
    );
  }

  /** A sign here means "yes, and this is my move". */
  async askAgain(round: number): Promise<Sign | "foul" | Departure> {
    const reply = await this.#ask("again", round, (answer) => {
      if (answer.kind === "sign") return answer.sign;
      if (answer.kind === "no") return quit;
      return answer.kind === "yes" ? "yes" : undefined;
    });
    return reply === "yes" ? this.askMove(round) : reply;
  }

  #accepted(question: Question): string {
    const { say, menu, keys } = this.#setup;
    if (question === "rounds") return say.refusals.typeRounds(roundLimit);
    if (question === "again") return say.refusals.typeAgain;
    return keys ? say.refusals.pressKey(menu.first, lastNumber(menu)) : howToMove(menu);
  }

  async #ask<Reply>(
    question: Question,
    round: number,
    accept: (answer: Answer, text: string) => Reply | undefined,
    withdrawn?: AbortSignal,
  ): Promise<Reply | Departure> {
    const { say, menu } = this.#setup;
    for (;;) {
      this.#view.ask(question, round);
      await this.#output.drained();
      const typed = await this.#input.next(withdrawn);
      this.#view.answered(typed?.text);
      if (!typed) return quit;
      if (typed.fault) {
        this.#view.refuse(
          typed.text,
          typed.fault === "too-long" ? say.refusals.tooLong(lineLimit) : say.refusals.notUtf8,
        );
        continue;
      }
      const answer = readAnswer(typed.text, menu);
      if (answer.kind === "quit") return quit;
      const reply = accept(answer, typed.text);
      if (reply !== undefined) return reply;
      if (answer.kind === "help") this.#view.help();
      else this.#view.refuse(typed.text, `${whyRefused(typed.text, menu)} ${this.#accepted(question)}`);
    }
  }
}
