// The owl's card: the player's tell, and how many of their signs it guessed.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Tell } from "../../bots/habits/tell.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { ShareButton } from "../../ui/web/copy-button.tsx";
import { Hand } from "../../ui/web/hands.tsx";
import { useSay } from "../../ui/web/language.tsx";
import type { Debrief } from "../debrief.ts";
import { cardToShare, exampleRounds, isOneCase, linesToShare } from "../tell-example.ts";
import type { GamePageText } from "../text/page.ts";
import { Face } from "./faces.tsx";
import { pageAddress, pictureOfCard } from "./share.ts";

export function TellCard({ title, debrief }: { title: string; debrief: Debrief }) {
  const say = useSay<GamePageText>();
  const { rules, tell, sentences, guesses } = debrief;
  const shared = cardToShare(say, debrief);
  const text = [...linesToShare(say, debrief), ...pageAddress()].join("\n");
  const [headline = "", evidence = "", ...advice] = sentences;
  const card = useRef<HTMLElement>(null);
  const [picture, setPicture] = useState<File>();

  // A browser shares only straight after a tap, so the picture has to be ready before one.
  useEffect(() => {
    if (!shared || !card.current) return;
    const { opening, habit, score, question } = shared;
    const footer = `${question} ${say.frame.title}`;
    const captions = { title: opening, headline: habit || score, evidence: habit && score, footer };
    void pictureOfCard(card.current, captions).then(setPicture, () => setPicture(undefined));
  }, [text]);

  return (
    <section class="card stack tell" ref={card}>
      <Face of="reader" expression={tell ? "pleased" : "calm"} />
      <h2 class="faint">{title}</h2>
      <p class="quote">{headline}</p>
      {tell && isOneCase(rules, tell) && <p class="faint">{say.tell.forExample}</p>}
      {tell && <Example rules={rules} tell={tell} />}
      {evidence && <p>{evidence}</p>}
      {advice.length > 0 && <p class="faint">{advice.join(" ")}</p>}
      {guesses && <p class="said">{say.tell.guesses(guesses)}</p>}
      {shared && <ShareButton label={tell ? say.solo.shareTell : say.solo.share} text={text} picture={picture} />}
    </section>
  );
}

/** The tell in hands, with arrows between the rounds. A sign that the player avoids is crossed out. */
function Example({ rules, tell }: { rules: Rules; tell: Tell }) {
  const rounds = exampleRounds(rules, tell).map(({ mine, theirs, isAvoided }, index) => (
    <>
      {index > 0 && (
        <svg class="arrow" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 12h17m-7-7l7 7-7 7" />
        </svg>
      )}
      {mine && (
        <span>
          <Hand rules={rules} sign={mine} />
          {isAvoided && (
            <svg class="crossed" viewBox="0 0 120 100" aria-hidden="true">
              <path d="M22 12l76 76m0-76l-76 76" />
            </svg>
          )}
        </span>
      )}
      {theirs && (
        <span class="theirs">
          <Hand rules={rules} sign={theirs} />
        </span>
      )}
    </>
  ));
  return <div class="example">{rounds}</div>;
}

/** The way to the game in which the owl looks for a tell. */
export function FindTellButton({ onClick }: { onClick(): void }) {
  const { solo, otherBots } = useSay<GamePageText>();
  return (
    <button type="button" class="opponent" onClick={onClick}>
      <Face of="reader" />
      <b>{solo.findTell}</b> <span class="faint">{otherBots.reader.hint}</span>
    </button>
  );
}
