import { useEffect, useState } from "preact/hooks";
import { signName } from "../../../engine/language/words.ts";
import type { Sign } from "../../../engine/rules/rules.ts";
import { Alert } from "../../../ui/web/frame.tsx";
import { Hand, RulesList, SignButtons } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { askToKeepStorage } from "../../../ui/web/storage.ts";
import { type DuelTerms, type LinkDuel, type Moves, movesOf, sealDuel, signsEach } from "../../link-duel/duel.ts";
import { writeFragment } from "../../link-duel/link.ts";
import type { OwnDuel } from "../../link-duel/open-link.ts";
import type { DuelPageText } from "../../text/link-duel.ts";
import { loadDuel, saveDuel } from "./stored.ts";

/** A challenger gives the terms. A friend gives the challenge, and their own name. */
type Side = { terms: DuelTerms; name?: undefined } | { terms: LinkDuel; name: string };

/** A friend who has already replied in another tab keeps that reply. */
function duelWith({ terms, name }: Side, moves: Moves): OwnDuel {
  if (name === undefined) return { duel: { ...terms, seal: sealDuel(terms, moves) }, moves };
  return loadDuel(terms.seal) ?? { duel: { ...terms, reply: { name, ...moves } } };
}

/** Takes a side's signs in order, then keeps the duel and goes to its link. */
export function PickSigns(side: Side) {
  const say = useSay<DuelPageText>();
  const { rules, challenger } = side.terms;
  const [signs, setSigns] = useState<Sign[]>([]);
  const [isUnsaved, setUnsaved] = useState(false);
  const isComplete = signs.length === signsEach;
  useEffect(() => scrollTo(0, 0), []);

  function confirm(): void {
    if (!isComplete) return;
    const own = duelWith(side, movesOf(signs));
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
      <p class="lead">{side.name ? say.duel.friendsRule(say.displayName(challenger)) : say.duel.challengersRule}</p>
      <Alert text={isUnsaved && say.duel.noStorage} />
      <div class="pair">
        <button type="button" aria-disabled={signs.length === 0} onClick={() => setSigns([])}>
          {say.duel.redo}
        </button>
        <button type="button" class="primary" aria-disabled={!isComplete} onClick={confirm}>
          {say.duel.confirm[side.name ? "reply" : "challenge"]}
        </button>
      </div>
      <RulesList rules={rules} />
    </>
  );
}
