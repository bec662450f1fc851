// One duel by link, at whatever step its link and this browser say that it has reached.

import { useEffect, useState } from "preact/hooks";
import { withNoBreaks } from "../../../engine/language/fr.ts";
import { judge, otherSeat, type Seat } from "../../../engine/rules/rules.ts";
import { joinWords } from "../../../engine/strings.ts";
import { useConfirm } from "../../../ui/web/confirm.tsx";
import { CopyButton, ShareButton } from "../../../ui/web/copy-button.tsx";
import { Alert } from "../../../ui/web/frame.tsx";
import { Confetti, Logo, Stage } from "../../../ui/web/hands.tsx";
import { useRedraw } from "../../../ui/web/hooks.ts";
import { useSay } from "../../../ui/web/language.tsx";
import type { DuelTerms, FinishedDuel, LinkDuel } from "../../link-duel/duel.ts";
import { codeOf, isFinished, outcomeOf } from "../../link-duel/duel.ts";
import { writeFragment } from "../../link-duel/link.ts";
import { type OwnDuel, openLink } from "../../link-duel/open-link.ts";
import {
  describeNotUsed,
  describeResult,
  describeRounds,
  describeTag,
  messageFor,
  stageOf,
  tagOf,
} from "../../link-duel/wording.ts";
import { nameKey } from "../../names.ts";
import type { DuelPageText } from "../../text/link-duel.ts";
import { NamedForm } from "../forms.tsx";
import { PickSigns } from "./pick-signs.tsx";
import { forgetDuel, loadDuel, saveDuel } from "./stored.ts";

const linkTo = (duel: LinkDuel) => location.href.replace(/[?#].*/, "") + writeFragment(duel);

export const Question = ({ text }: { text: string }) => (
  <h2 class="centred" dir="auto">
    {withNoBreaks(text)}
  </h2>
);

/** The friend gives a name, and then their signs. */
function Answer({ challenge }: { challenge: LinkDuel }) {
  const say = useSay<DuelPageText>();
  const [name, setName] = useState("");
  const challenger = say.displayName(challenge.challenger);
  const isChallenger = nameKey(name) === nameKey(challenge.challenger);
  if (name && !isChallenger) return <PickSigns terms={challenge} name={name} />;
  return (
    <>
      <Logo />
      <h3 class="centred">{say.duel.challenges(challenger)}</h3>
      <p class="lead">{say.duel.names[challenge.pick]}</p>
      <NamedForm onSend={setName}>
        <Alert text={isChallenger && say.duel.sameName(challenger)} />
        <button type="submit" class="primary">
          {say.duel.create}
        </button>
      </NamedForm>
    </>
  );
}

/** `seat` is the reader's, if they played. */
function Result({ duel, seat }: { duel: FinishedDuel; seat?: Seat }) {
  const say = useSay<DuelPageText>();
  const { rounds, winner } = outcomeOf(duel);
  const left = seat ?? 0;
  const sideOf = (side: Seat) => ({
    name: side === seat ? say.round.you : side === 0 ? duel.challenger : duel.reply.name,
    sign: rounds.at(-1)?.[side] ?? "",
  });
  const sides = [sideOf(left), sideOf(otherSeat(left))] as const;
  return (
    <>
      {seat === winner && <Confetti />}
      <h3 class="centred">{describeResult(say, duel, seat)}</h3>
      <Stage rules={duel.rules} sides={sides} outcome={judge(duel.rules, sides[0].sign, sides[1].sign)} />
      <p class="verdict">{describeRounds(say, duel)}</p>
    </>
  );
}

/** The link that it is the reader's turn to send. */
function Send({ own }: { own: OwnDuel }) {
  const say = useSay<DuelPageText>();
  const { duel } = own;
  const onTap = () => void saveDuel({ ...(loadDuel(duel.seal) ?? own), isSent: true });
  const stage = stageOf(duel);
  const other = say.displayName(stage === "reply" ? duel.challenger : (duel.reply?.name ?? ""));
  const message = messageFor(say, duel, linkTo(duel));
  return (
    <section class="card stack">
      <h3>{say.duel.steps[stage](other)}</h3>
      {"share" in navigator && <ShareButton label={say.duel.send[stage]} text={message} isPrimary onTap={onTap} />}
      <CopyButton label={say.duel.copy[stage]} text={message} isPrimary={!("share" in navigator)} onTap={onTap} />
      <p>{say.duel.afterwards[stage](other)}</p>
      <p class="message selectable" dir="auto">
        {message}
      </p>
    </section>
  );
}

function AsPlayer({ own, onRematch }: { own: OwnDuel; onRematch(terms: DuelTerms): void }) {
  const say = useSay<DuelPageText>();
  const { duel, moves, otherResult } = own;
  if (otherResult && isFinished(otherResult)) return <OthersResult duel={otherResult} unused={duel} />;
  if (!isFinished(duel)) return <Send own={own} />;
  const { rules, pick, question } = duel;
  const challenger = moves ? duel.challenger : duel.reply.name;
  return (
    <>
      <Result duel={duel} seat={moves ? 0 : 1} />
      {moves ? <Send own={own} /> : <p class="lead good">{say.duel.checked}</p>}
      {!moves && <p class="lead faint">{say.duel.code(codeOf(duel))}</p>}
      <button type="button" onClick={() => onRematch({ rules, pick, question, challenger })}>
        {say.duel.rematch}
      </button>
    </>
  );
}

/** People tap the newest link in a chat, so the challenger is asked before a reply settles the duel. */
function Accept({ result, onAccepted }: { result: OwnDuel; onAccepted(): void }) {
  const say = useSay<DuelPageText>();
  const [isUnsaved, setUnsaved] = useState(false);
  const { duel } = result;
  function accept(): void {
    // Another tab may have settled it meanwhile. A result that wasn't kept could be settled again, so it isn't shown.
    if (loadDuel(duel.seal)?.duel.reply || saveDuel(result)) onAccepted();
    else setUnsaved(true);
  }
  return (
    <section class="card stack">
      <h3>{say.duel.hasReplied(say.displayName(duel.reply?.name ?? ""))}</h3>
      <p>{say.duel.onlyFirst}</p>
      <p class="faint">{say.duel.code(codeOf(duel))}</p>
      <button type="button" class="primary" onClick={accept}>
        {say.duel.accept}
      </button>
      <Alert text={isUnsaved && say.duel.noStorage} />
    </section>
  );
}

/** A result, for someone who didn't play in it. `unused` has their own reply, if they answered the challenge too. */
function OthersResult({ duel, unused }: { duel: FinishedDuel; unused?: LinkDuel }) {
  const say = useSay<DuelPageText>();
  const friend = say.displayName(duel.reply.name);
  return (
    <>
      {unused && <h3 class="card">{describeNotUsed(say, unused, duel)}</h3>}
      <Result duel={duel} />
      <section class="card stack">
        <p>{say.duel.compare(friend)}</p>
        <b class="faint">{say.duel.code(codeOf(duel))}</b>
        {unused && <p>{say.duel.ifYoursWasFirst(say.displayName(duel.challenger))}</p>}
      </section>
    </>
  );
}

/** For a browser that has had no part in the duel. Someone who pasted the link has already tried their other browser. */
function AsOnlooker({ duel, isPasted }: { duel: LinkDuel; isPasted: boolean }) {
  const say = useSay<DuelPageText>();
  const challenger = say.displayName(duel.challenger);
  if (!duel.reply) return <Answer challenge={duel} />;
  if (isFinished(duel)) return <OthersResult duel={duel} />;
  return (
    <section class="card stack">
      <h3>{say.duel.elsewhere(challenger)}</h3>
      <p>{isPasted ? say.duel.keyGone(challenger) : say.duel.elsewhereHelp(challenger)}</p>
      {!isPasted && <CopyButton label={say.duel.copy.reply} text={messageFor(say, duel, linkTo(duel))} isPrimary />}
      {isPasted && (
        <a class="primary" href="#duel-new">
          {say.duel.newDuel}
        </a>
      )}
      <b class="faint">{say.duel.code(codeOf(duel))}</b>
    </section>
  );
}

export function LinkDuelScreen(props: { link: LinkDuel; isPasted: boolean; onRematch(terms: DuelTerms): void }) {
  const { link, isPasted, onRematch } = props;
  const say = useSay<DuelPageText>();
  const redraw = useRedraw();
  const [askFirst, confirmation] = useConfirm();
  const stored = loadDuel(link.seal);
  const { own, problem, ifAccepted } = openLink(link, stored);
  useEffect(() => void ((own?.duel === link || own?.otherResult === link) && saveDuel(own)), [link.seal]);
  const question = own ? own.duel.question : !problem && link.question;
  const owesResult = own?.moves && !isFinished(own.duel);
  const forgetQuestion = joinWords(say.duel.confirmForget(tagOf(link)), owesResult && say.duel.forgettingLoses);

  function forget(): void {
    forgetDuel(link.seal);
    location.hash = "friends";
  }

  return (
    <>
      <Alert text={problem && say.duel.problems[problem]} />
      <Question text={question || say.duel.title} />
      <p class="faint centred tag">{describeTag(say, link, stored?.at)}</p>
      {ifAccepted && <Accept result={ifAccepted} onAccepted={redraw} />}
      {own && !ifAccepted && <AsPlayer own={own} onRematch={onRematch} />}
      {!own && !problem && <AsOnlooker duel={link} isPasted={isPasted} />}
      <details>
        <summary>{say.duel.fair}</summary>
        <p class="faint">{say.duel.howItIsFair}</p>
      </details>
      <div class="spread">
        <a href="#friends">{say.duel.back}</a>
        {own && (
          <button type="button" onClick={() => askFirst({ text: forgetQuestion, yes: say.duel.forget, onYes: forget })}>
            {say.duel.forget}
          </button>
        )}
      </div>
      {confirmation}
    </>
  );
}
