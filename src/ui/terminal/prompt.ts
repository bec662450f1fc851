// Asking the person at the keyboard a question, such as their move.

import { type Answer, type Menu, readAnswer } from "../../engine/language/answer.ts";
import type { Departure } from "../../engine/match.ts";
import type { Sign } from "../../engine/rules/rules.ts";
import { toJson } from "../../engine/strings.ts";
import { type Input, lineLimit } from "../node/lines.ts";
import type { Output } from "../node/output.ts";
import { howToMove, whyRefused } from "../refusals.ts";
import { commonText } from "../text/common.ts";

/** Shows what becomes of each line that is typed. */
export interface PromptView {
  /** `text` is undefined when the input has ended. */
  answered(text: string | undefined): void;
  refuse(input: string, message: string): void;
  help(): void;
}

export interface Prompt {
  readonly menu: Required<Menu>;
  readonly view: PromptView;
  readonly input: Input;
  readonly output: Output;
}

interface Question<Reply> {
  show(): void;
  /** Undefined for an answer that doesn't suit the question. */
  accept(answer: Answer, text: string): Reply | undefined;
  /** Said after an answer has been refused. */
  howToAnswer(): string;
}

export const quit: Departure = { reason: "quit" };

/** Puts the question until it is answered. Gives `quit` if the person leaves, or if `withdrawn` aborts. */
export async function ask<Reply>(
  { menu, view, input, output }: Prompt,
  question: Question<Reply>,
  withdrawn?: AbortSignal,
): Promise<Reply | Departure> {
  const { refusals } = commonText[menu.language];
  for (;;) {
    question.show();
    await output.drained();
    const typed = await input.next(withdrawn);
    view.answered(typed?.text);
    if (!typed) return quit;
    const { text, fault } = typed;
    if (fault) {
      view.refuse(text, fault === "too-long" ? refusals.tooLong(lineLimit) : refusals.notUtf8);
      continue;
    }
    const answer = readAnswer(text, menu);
    if (answer.kind === "quit") return quit;
    const reply = question.accept(answer, text);
    if (reply !== undefined) return reply;
    if (answer.kind === "help") view.help();
    else view.refuse(text, `${whyRefused(text, menu)} ${question.howToAnswer()}`);
  }
}

/** The question that any sign on the menu answers. */
export const moveQuestion = (menu: Menu, show: () => void): Question<Sign> => ({
  show,
  accept: (answer) => (answer.kind === "sign" ? answer.sign : undefined),
  howToAnswer: () => howToMove(menu),
});

/** For `--json`: a refusal, or the help, is one event. */
export const jsonPromptView = (output: Output, helpLines: () => string[]): PromptView => ({
  answered() {},
  refuse: (input, message) => output.print(toJson({ event: "invalid", input, message })),
  help: () => output.print(toJson({ event: "help", message: helpLines().join("\n") })),
});
