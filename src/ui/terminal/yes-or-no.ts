import type { Key } from "node:readline";
import { readAnswer } from "../../engine/language/answer.ts";
import { classic } from "../../engine/rules/built-in.ts";
import type { CommonText } from "../text/common.ts";
import type { Streams } from "./display.ts";
import { Keyboard } from "./keyboard.ts";
import { openLines } from "./open-lines.ts";

/** Each keypress is an answer. Ctrl-D ends the input. */
class SingleKeys extends Keyboard {
  protected press(text: string | undefined, { ctrl, name }: Key): void {
    if (ctrl && name === "d") this.answer(undefined);
    else if (text) this.answer({ text });
  }
}

/**
 * Asks until the answer is a yes or a no. Enter alone gives `byDefault`. Leaving is a no, as is any other line from a pipe.
 * With `keys`, at a terminal, one keypress answers, and keys left over from a game are passed over.
 */
export async function askYesOrNo(
  streams: Streams & { say: CommonText },
  question: string,
  { byDefault = false, keys = false },
): Promise<boolean> {
  const { stdin, output, stop, say } = streams;
  const input = keys ? new SingleKeys(stdin, stop) : await openLines(streams);
  output.write(`${question} `);
  try {
    for (;;) {
      const typed = await input.next();
      const { kind } = typed ? readAnswer(typed.text, { rules: classic }) : { kind: "quit" };
      const isEnter = typed?.text.trim() === "";
      const isAnswer = isEnter || kind === "yes" || kind === "no" || kind === "quit" || !stdin.isTTY;
      if (isAnswer) {
        if (keys || !typed || !stdin.isTTY) output.print("");
        return isEnter ? byDefault : kind === "yes";
      }
      if (!keys) output.write(`${say.refusals.typeYesOrNo}\n${question} `);
    }
  } finally {
    input.close();
  }
}
