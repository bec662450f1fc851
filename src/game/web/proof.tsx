// The computer's seals, which show that it chose each move before the player did.

import { useState } from "preact/hooks";
import { openSeal } from "../../engine/seal.ts";
import { CopyButton } from "../../ui/web/copy-button.tsx";
import { Dialog } from "../../ui/web/frame.tsx";
import { useSay } from "../../ui/web/language.tsx";
import type { GamePageText } from "../text/page.ts";
import type { PageGame } from "./page-game.ts";

/** The page's own check of the last round, a way to repeat that check elsewhere, and the seal of the next move. */
export function Proof({ game: { last, seal, result, rules, isJustResumed } }: { game: PageGame }) {
  const { proof } = useSay<GamePageText>().solo;
  const [isOpen, setOpen] = useState(false);
  const fits = last?.key && last.seal && openSeal(rules, last.seal, last.key) === last.round.signs?.[1];
  return (
    <div class="proof">
      {last?.key && (
        <button type="button" class={fits ? "good" : "bad"} onClick={() => setOpen(true)}>
          {fits ? proof.fits : proof.doesNotFit} <u>{proof.check}</u>
        </button>
      )}
      {!result && (
        <p>
          {isJustResumed ? proof.afterBreak : proof.next} <code>{seal}</code>
        </p>
      )}
      {isOpen && last?.key && (
        <Dialog label={proof.check} corner={<h2>{proof.check}</h2>} onClose={() => setOpen(false)}>
          <p>
            {proof.seal} <code>{last.seal}</code>
          </p>
          <p>
            {proof.key} <code>{last.key}</code>
          </p>
          <CopyButton label={proof.copyKey} text={last.key} />
          <p>
            {proof.elsewhere} <code>printf %s {last.key} | sha256sum</code>
          </p>
        </Dialog>
      )}
    </div>
  );
}
