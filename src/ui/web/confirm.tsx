// Asking before something that can't be undone. The browser's own confirm() would stop the page, and its connection with it.

import { useState } from "preact/hooks";
import { joinWords } from "../../engine/strings.ts";
import { Dialog } from "./frame.tsx";
import { useSteady } from "./hooks.ts";
import { useSay } from "./language.tsx";

interface Confirmation {
  readonly text: string;
  /** The label of the button that agrees. */
  readonly yes: string;
  onYes(): void;
}

function Answers({ yes }: { yes: string }) {
  const say = useSay();
  const isSteady = useSteady();
  return (
    <form method="dialog" class={joinWords("pair answers", !isSteady && "settling")}>
      <button type="submit">{say.frame.cancel}</button>
      <button type="submit" class="primary" value="yes">
        {yes}
      </button>
    </form>
  );
}

/** Gives the function that asks a question, and the dialog to draw. Closing the dialog in any other way is a no. */
export function useConfirm() {
  const [question, setQuestion] = useState<Confirmation>();
  function close(answer: string): void {
    setQuestion(undefined);
    if (answer === "yes") question?.onYes();
  }
  const dialog = question && (
    <Dialog label={question.text} onClose={close}>
      <h2 class="question">{question.text}</h2>
      <Answers yes={question.yes} />
    </Dialog>
  );
  const askFirst = (asked: Confirmation) => setQuestion(asked);
  return [askFirst, dialog] as const;
}
