import type { Input } from "../../io/input.ts";
import { lineLimit } from "../../io/lines.ts";
import type { Output } from "../../io/output.ts";
import { type Answer, readAnswer, readNumber } from "../../language/answer.ts";
import { whyRefused } from "../../language/refusal.ts";
import { type Format, roundLimit } from "../../match/format.ts";
import type { Departure } from "../../match/player.ts";
import { noScore, type Score } from "../../match/score.ts";
import type { Sign } from "../../rules/vocabulary.ts";
import type { GameSetup, PromptView, Question } from "./view.ts";

const quit: Departure = { reason: "quit" };

/** The one at the keyboard. Each question is put again until it gets an answer or they leave. */
export class Person {
  readonly #setup: GameSetup;
  readonly #view: PromptView;
  readonly #input: Input;
  readonly #output: Output;
  readonly #accepted: Record<Question, string>;

  constructor(setup: GameSetup, view: PromptView, input: Input, output: Output) {
    this.#setup = setup;
    this.#view = view;
    this.#input = input;
    this.#output = output;
    const { refusals } = setup.say;
    const { rules, first } = setup.menu;
    const last = first + rules.signs.length - 1;
    this.#accepted = {
      rounds: refusals.typeRounds(roundLimit),
      move: setup.keys ? refusals.pressKey(first, last) : refusals.typeMove(rules.signs, first, last),
      again: refusals.typeAgain,
    };
  }

  /** Undefined when they leave instead. */
  async askFormat(): Promise<Format | undefined> {
    const reply = await this.#ask("rounds", noScore, (_answer, text) => {
      const rounds = readNumber(text) ?? 0;
      return rounds >= 1 && rounds <= roundLimit ? rounds : undefined;
    });
    return typeof reply === "number" ? { kind: "rounds", rounds: reply } : undefined;
  }

  askMove(score: Score, withdrawn?: AbortSignal): Promise<Sign | "foul" | Departure> {
    return this.#ask(
      "move",
      score,
      (answer) => {
        if (answer.kind === "sign") return answer.sign;
        return answer.kind === "off-menu" && this.#setup.marking ? "foul" : undefined;
      },
      withdrawn,
    );
  }

  /** A sign here means "yes, and this is my move". */
  async askAgain(score: Score): Promise<Sign | "foul" | Departure> {
    const reply = await this.#ask("again", score, (answer) => {
      if (answer.kind === "sign") return answer.sign;
      if (answer.kind === "no") return quit;
      return answer.kind === "yes" ? "yes" : undefined;
    });
    return reply === "yes" ? this.askMove(score) : reply;
  }

  async #ask<Reply>(
    question: Question,
    score: Score,
    accept: (answer: Answer, text: string) => Reply | undefined,
    withdrawn?: AbortSignal,
  ): Promise<Reply | Departure> {
    const { say, menu } = this.#setup;
    for (;;) {
      this.#view.ask(question, score);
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
      else this.#view.refuse(typed.text, `${whyRefused(say, typed.text, answer)} ${this.#accepted[question]}`);
    }
  }
}
