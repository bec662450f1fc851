// The end of a game: how a try at the ladder went, or a free game's result and tell.

import { joinWords } from "../../engine/strings.ts";
import { ShareButton } from "../../ui/web/copy-button.tsx";
import { Confetti } from "../../ui/web/hands.tsx";
import { useSteady } from "../../ui/web/hooks.ts";
import { afterGame } from "../debrief.ts";
import { nextRung, type Progress, type Rung } from "../ladder/ladder.ts";
import { endOfTry } from "../ladder/wording.ts";
import type { SoloResult } from "../solo.ts";
import { finalVerdict, scoreOf } from "../wording.ts";
import { Face } from "./faces.tsx";
import { RungFaces } from "./ladder.tsx";
import type { PageGame } from "./page-game.ts";
import { useSayAgainst } from "./play.tsx";
import { Proof } from "./proof.tsx";
import { RoundsTable } from "./rounds-table.tsx";
import { pageAddress } from "./share.ts";
import { TellCard } from "./tell-card.tsx";

interface EndProps {
  game: PageGame;
  result: SoloResult;
  progress: Progress;
  prove: boolean;
  onTry(rung: Rung): void;
  onPlayAgain(): void;
  onFindTell(): void;
}

/** It does nothing at first, since a tap that was meant for a sign may land on it. */
function NextButton({ label, isPrimary, onClick }: { label: string; isPrimary?: boolean; onClick(): void }) {
  const isSteady = useSteady();
  return (
    <button
      type="button"
      class={isPrimary ? "primary" : undefined}
      aria-disabled={!isSteady}
      onClick={() => isSteady && onClick()}
    >
      {label}
    </button>
  );
}

export function End(props: EndProps) {
  const { game, result, prove } = props;
  return (
    <>
      {result.winner === 0 && <Confetti />}
      {game.rung ? <EndOfTry {...props} rung={game.rung} /> : <EndOfFreePlay {...props} />}
      {prove && <Proof game={game} />}
    </>
  );
}

function EndOfTry({ game, result, progress, rung, onTry, onFindTell }: EndProps & { rung: Rung }) {
  const say = useSayAgainst(game);
  const { hasWon, headline, lesson, lookBack, toShare, next } = endOfTry(
    say,
    rung,
    result.score,
    game.rounds,
    progress,
  );
  return (
    <>
      {!next && (
        <div class="summit stack">
          <h2>{say.ladder.top}</h2>
          <RungFaces progress={progress} />
          <div class="speaker">
            <Face of="reader" expression="pleased" />
            <p class="bubble">{say.ladder.ending}</p>
          </div>
          <NextButton isPrimary label={say.solo.findTell} onClick={onFindTell} />
        </div>
      )}
      <div class="ending">
        {next && <Face of={rung.opponent} expression={hasWon ? "upset" : "pleased"} />}
        <h2 class={hasWon ? "good" : "bad"} aria-live="polite">
          {headline}
        </h2>
        <p class="faint">{scoreOf(say, game.rules, result)}</p>
      </div>
      <p class="card">{lesson}</p>
      {!hasWon && (
        <>
          <NextButton isPrimary label={say.ladder.tryAgain} onClick={() => onTry(rung)} />
          <p class="faint centred">{say.ladder.lookBack}</p>
          {[...lookBack.entries()].map(([row, rounds]) => (
            <RoundsTable key={row} opponent={rung.opponent} rounds={rounds} />
          ))}
        </>
      )}
      {hasWon && next && (
        <>
          <p class="introducing">
            <Face of={next.opponent} />
            {say.ladder.next(say.characters[next.opponent].fullName)}
          </p>
          <NextButton
            isPrimary
            label={say.ladder.takeOn(say.characters[next.opponent].name)}
            onClick={() => onTry(next)}
          />
        </>
      )}
      <ShareButton label={say.solo.share} text={[...toShare, ...pageAddress()].join("\n")} />
    </>
  );
}

function EndOfFreePlay({ game, result, progress, onTry, onPlayAgain }: EndProps) {
  const say = useSayAgainst(game);
  const debrief = afterGame(say, result.tally, game.opponent, game.past);
  const hasCard = debrief.sentences.length > 0;
  const rung = nextRung(progress);
  return (
    <>
      <div class="ending">
        {!hasCard && <Face of={game.opponent} expression={result.winner === 0 ? "upset" : "pleased"} />}
        <h2 class={joinWords(result.winner === 0 && "good", result.winner === 1 && "bad")} aria-live="polite">
          {finalVerdict(say, result)}
        </h2>
        <p class="faint">{say.game.finalScore(scoreOf(say, game.rules, result))}</p>
      </div>
      {hasCard && <TellCard title={say.tell.title} debrief={debrief} />}
      <NextButton isPrimary label={say.solo.again} onClick={onPlayAgain} />
      {rung && <NextButton label={say.solo.toLadder} onClick={() => onTry(rung)} />}
    </>
  );
}
