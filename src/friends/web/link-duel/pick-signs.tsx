import { useEffect, useState } from "preact/hooks";
import { signName } from "../../../engine/language/words.ts";
import type { Rules, Sign } from "../../../engine/rules/rules.ts";
import { Alert } from "../../../ui/web/frame.tsx";
import { Hand, RulesList, SignButtons } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { askToKeepStorage } from "../../../ui/web/storage.ts";
import { type Moves, movesOf, signsEach } from "../../link-duel/duel.ts";
import { writeFragment } from "../../link-duel/link.ts";
import type { OwnDuel } from "../../link-duel/open-link.ts";
import type { DuelPageText } from "../../text/link-duel.ts";
import { saveDuel } from "./stored.ts";

interface PickSignsProps {
  rules: Rules;
  /** What the signs are for. */
  stage: "challenge" | "reply";
  /** What they must know before they go ahead. */
  warning: string;
  duelWith(moves: Moves): OwnDuel;
}

/** Takes a side's signs in order, then keeps the duel and goes to its link. */
export function PickSigns({ rules, stage, warning, duelWith }: PickSignsProps) {
  const say = useSay<DuelPageText>();
  const [signs, setSigns] = useState<Sign[]>([]);
  const [isUnsaved, setUnsaved] = useState(false);
  const isComplete = signs.length === signsEach;
  useEffect(() => scrollTo(0, 0), []);

  function confirm(): void {
    if (!isComplete) return;
    const own = duelWith(movesOf(signs));
    void askToKeepStorage();
    if (saveDuel(own)) location.replace(writeFragment(own.duel));
    else setUnsaved(true);
  }

  return (
    <>
      <h3 class="centred" aria-live="polite">
        {say.duel.pickSign(signs.length)}
      </h3>
      <ol class="picked">
        {Array.from({ length: signsEach }, (_, place) => signs[place]).map((sign, place) => (
          <li key={place}>
            {sign ? <Hand rules={rules} sign={sign} /> : place + 1}
            {sign && <span class="unseen">{signName(sign, say.language, rules)}</span>}
          </li>
        ))}
      </ol>
      <SignButtons rules={rules} isLive={!isComplete} onPick={(sign) => setSigns([...signs, sign])} />
      <p class="lead">{warning}</p>
      <Alert text={isUnsaved && say.duel.noStorage} />
      <div class="pair">
        <button type="button" aria-disabled={signs.length === 0} onClick={() => setSigns([])}>
          {say.duel.redo}
        </button>
        <button type="button" class="primary" aria-disabled={!isComplete} onClick={confirm}>
          {say.duel.confirm[stage]}
        </button>
      </div>
      <RulesList rules={rules} />
    </>
  );
}
