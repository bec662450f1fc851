import { useEffect, useState } from "preact/hooks";
import { type BotName, bots } from "../../core/bots/catalogue.ts";
import type { SoloText } from "../../core/language/solo-page.ts";
import { describeLead } from "../../core/solo/debrief.ts";
import { emptyLedger, leadOf, resultsOf } from "../../core/solo/ledger.ts";
import { useSay } from "../frame.tsx";
import { ledgerOf } from "./store.ts";

/** From the easiest to beat. */
export const ladder: readonly BotName[] = [
  "cycler",
  "copier",
  "beat-last",
  "win-stay",
  "frequency",
  "markov",
  "reader",
];

interface LadderProps {
  current: BotName;
  onChoose(opponent: BotName): void;
}

export function Ladder(props: LadderProps) {
  const { solo } = useSay<SoloText>();
  const rungs = (names: readonly BotName[]) => names.map((name) => <Rung key={name} name={name} {...props} />);
  return (
    <>
      <h2>{solo.ladder}</h2>
      <p class="faint">{solo.ladderKey}</p>
      <ol class="ladder">{rungs(ladder)}</ol>
      <h2>{solo.others}</h2>
      <ul class="ladder">{rungs((Object.keys(bots) as BotName[]).filter((name) => !ladder.includes(name)))}</ul>
    </>
  );
}

function Rung({ name, current, onChoose }: LadderProps & { name: BotName }) {
  const say = useSay<SoloText>();
  const [results, setResults] = useState(resultsOf(emptyLedger));
  useEffect(
    () =>
      void ledgerOf(name)
        .then(resultsOf)
        .then(setResults, () => {}),
    [name],
  );
  const isBeaten = results.beyondLuck && leadOf(results) > 0;
  return (
    <li>
      <button
        type="button"
        aria-current={name === current}
        class={isBeaten ? "beaten" : undefined}
        onClick={() => onChoose(name)}
      >
        <b>{name}</b> {isBeaten && <span class="badge">✓ {say.solo.beaten}</span>}
        <span class="hint">{say.solo.hints[name]}</span>{" "}
        <span class="faint">
          {results.rounds
            ? say.solo.record(results.wins, results.losses, describeLead(say, results))
            : say.solo.unplayed}
        </span>
      </button>
    </li>
  );
}
