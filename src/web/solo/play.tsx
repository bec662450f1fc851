import { useLayoutEffect } from "preact/hooks";
import { readAnswer } from "../../core/language/answer.ts";
import type { SoloText } from "../../core/language/solo-page.ts";
import { emptyScoreboard, roundsPlayed } from "../../core/match.ts";
import type { Seat } from "../../core/rules/rules.ts";
import { debrief } from "../../core/solo/debrief.ts";
import { debriefFrom, type SoloResult } from "../../core/solo/game.ts";
import { finalVerdict, readingOf, remembering, scoreOf, stillToGo, verdictOf } from "../../core/solo/wording.ts";
import { useSay } from "../frame.tsx";
import { Confetti, SignButtons, Stage } from "../hands.tsx";
import { useSteady } from "../hooks.ts";
import { ladder } from "./ladder.tsx";
import type { Session, Settings } from "./session.ts";

interface PlayProps {
  session: Session;
  onChange(settings: Partial<Settings>): void;
}

export function Play({ session, onChange }: PlayProps) {
  const say = useSay<SoloText>();
  const { settings, format, last, result } = session;
  const { rules, opponent } = settings;
  const board = last?.round ?? emptyScoreboard;
  const played = roundsPlayed(board.score);

  useLayoutEffect(() => {
    function pressed({ key, code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (repeat || ctrlKey || metaKey || altKey || key.length > 1 || document.querySelector("dialog")) return;
      // By its place, a digit key works without Shift on an AZERTY keyboard too.
      const answer = readAnswer(/^Digit(\d)$/.exec(code)?.[1] ?? key, { rules, language: say.language });
      if (answer.kind === "sign") session.pick(answer.sign);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [session, say]);

  const side = (seat: Seat, name: string) => ({ name, sign: last?.round.signs?.[seat], score: board.points[seat] });
  const stage = (
    <Stage
      rules={rules}
      sides={[side(0, say.game.you), side(1, opponent)]}
      outcome={last?.round.signs ? last.round.outcome : undefined}
      throwKey={last && String(played)}
    />
  );
  if (result) {
    return (
      <>
        <h2 class="headline" aria-live="polite">
          {finalVerdict(say, result)}
        </h2>
        {format.kind !== "open" && stage}
        <Ending session={session} result={result} onChange={onChange} />
      </>
    );
  }
  return (
    <>
      {stage}
      <div class="told" role="status">
        <p class="said">{last ? verdictOf(say, rules, last.round) : say.solo.invite}</p>
        <p class="faint">
          {(last && readingOf(say, rules, last)) || remembering(say, session.past) || say.solo.hints[opponent]}
        </p>
      </div>
      {settings.prove && <Proof session={session} />}
      <div class="progress">
        {format.kind === "open" && played >= debriefFrom ? (
          <button type="button" onClick={() => session.pick({ reason: "quit" })}>
            {say.solo.finish}
          </button>
        ) : (
          <p class="faint">{stillToGo(say, rules, format, board) || say.solo.toTell(debriefFrom - played)}</p>
        )}
      </div>
      <SignButtons rules={rules} isLive onPick={(sign) => session.pick(sign)} />
    </>
  );
}

function Proof({ session: { seal, last } }: { session: Session }) {
  const { game, solo } = useSay<SoloText>();
  return (
    <dl class="proof">
      <dt>{solo.lastKey}</dt>
      <dd>{last?.key ?? "–"}</dd>
      <dt>{game.seal}</dt>
      <dd>{seal}</dd>
    </dl>
  );
}

function Ending({ session: { settings, last }, result, onChange }: PlayProps & { result: SoloResult }) {
  const say = useSay<SoloText>();
  const isSteady = useSteady();
  const next = result.winner === 0 ? ladder[ladder.indexOf(settings.opponent) + 1 || ladder.length] : undefined;
  return (
    <>
      {result.winner === 0 && <Confetti />}
      <p class="lead">{say.game.finalScore(scoreOf(say, settings.rules, result))}</p>
      {last?.key && <p class="proof">{`${say.game.key} ${last.key}`}</p>}
      {roundsPlayed(result.score) >= debriefFrom && (
        <TellCard sentences={debrief(say, result.tally, settings.opponent)} />
      )}
      <button type="button" class="primary" aria-disabled={!isSteady} onClick={() => isSteady && onChange({})}>
        {say.solo.again}
      </button>
      {next && (
        <button type="button" aria-disabled={!isSteady} onClick={() => isSteady && onChange({ opponent: next })}>
          {say.solo.next(next)}
        </button>
      )}
    </>
  );
}

/** The last sentence is the advice, where there is a tell. */
export function TellCard({ sentences }: { sentences: readonly string[] }) {
  const say = useSay<SoloText>();
  return (
    <section class="card stack tell">
      <h3>{say.tell.title}</h3>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </section>
  );
}
