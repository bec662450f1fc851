// The end of a game: how a try at the ladder went, or a free game's result and tell.

import { joinWords } from "../../engine/strings.ts";
import { ShareButton } from "../../ui/web/copy-button.tsx";
import { Confetti } from "../../ui/web/hands.tsx";
import { useSteady } from "../../ui/web/hooks.ts";
import { afterGame, cardTitle } from "../debrief.ts";
import { type Challenge, type LadderStanding, nextChallenge } from "../ladder/challenge.ts";
import { endOfTry, introductionOf, offerOf } from "../ladder/wording.ts";
import { beliefAfter } from "../owl/owl.ts";
import type { SoloResult } from "../solo.ts";
import { finalVerdict, scoreOf } from "../wording.ts";
import { fragmentFor } from "./challenge-link.ts";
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
  standing: LadderStanding;
  prove: boolean;
  onTry(challenge: Challenge): void;
  onPlayAgain(): void;
  onPlayOn(): void;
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
      {game.challenge ? <EndOfTry {...props} challenge={game.challenge} /> : <EndOfFreePlay {...props} />}
      {prove && <Proof game={game} />}
    </>
  );
}

function EndOfTry({ game, result, standing, challenge, onTry, onFindTell }: EndProps & { challenge: Challenge }) {
  const say = useSayAgainst(game);
  const end = endOfTry(say, challenge, result.score, game.rounds, standing);
  const { hasWon, isTop, headline, lesson, lookBack, toShare, next } = end;
  const link = pageAddress().map((address) => address + (isTop ? "#ladder" : fragmentFor(challenge)));
  const onward = hasWon && next && (
    <>
      <p class="introducing">
        <Face of={next.opponent} />
        {introductionOf(say, next)}
      </p>
      <NextButton isPrimary label={offerOf(say, next)} onClick={() => onTry(next)} />
    </>
  );
  return (
    <>
      {isTop && (
        <div class="summit stack">
          <h2>{say.ladder.top}</h2>
          <RungFaces progress={standing.ladder} />
          {onward}
          <div class="speaker">
            <Face of="reader" expression="pleased" />
            <p class="bubble">{say.ladder.ending}</p>
          </div>
          <NextButton isPrimary={!next} label={say.solo.findTell} onClick={onFindTell} />
        </div>
      )}
      <div class="ending">
        {!isTop && <Face of={challenge.opponent} expression={hasWon ? "upset" : "pleased"} />}
        <h2 class={hasWon ? "good" : "bad"} aria-live="polite">
          {headline}
        </h2>
        <p class="faint">{scoreOf(say, game.rules, result)}</p>
      </div>
      <p class="card">{lesson}</p>
      {!hasWon && (
        <>
          <NextButton isPrimary label={say.ladder.tryAgain} onClick={() => onTry(challenge)} />
          <p class="faint centred">{say.ladder.lookBack}</p>
          {[...lookBack.entries()].map(([row, rounds]) => (
            <RoundsTable key={row} opponent={challenge.opponent} rounds={rounds} />
          ))}
        </>
      )}
      {!isTop && onward}
      {!isTop && !next && <p class="centred">{say.puzzle.solvedToday}</p>}
      <ShareButton label={say.solo.share} text={[...toShare, ...link].join("\n")} isPrimary={!isTop && !next} />
    </>
  );
}

function EndOfFreePlay({ game, result, standing, onTry, onPlayAgain, onPlayOn }: EndProps) {
  const say = useSayAgainst(game);
  const belief = game.owl?.belief ?? beliefAfter(game.rules, game.opponent, game.moves, game.past);
  const debrief = afterGame(say, belief, game.opponent);
  const offersMore = game.owl !== undefined && !game.bestOf && !debrief.tell;
  const hasCard = debrief.sentences.length > 0;
  const next = nextChallenge(standing);
  return (
    <>
      <div class="ending">
        {!hasCard && <Face of={game.opponent} expression={result.winner === 0 ? "upset" : "pleased"} />}
        <h2 class={joinWords(result.winner === 0 && "good", result.winner === 1 && "bad")} aria-live="polite">
          {finalVerdict(say, result)}
        </h2>
        <p class="faint">{say.game.finalScore(scoreOf(say, game.rules, result))}</p>
      </div>
      {hasCard && <TellCard title={cardTitle(say, debrief)} debrief={debrief} />}
      {offersMore && <NextButton isPrimary label={say.solo.playOn} onClick={onPlayOn} />}
      <NextButton isPrimary={!offersMore} label={say.solo.again} onClick={onPlayAgain} />
      {next && <NextButton label={"day" in next ? say.puzzle.play : say.solo.toLadder} onClick={() => onTry(next)} />}
    </>
  );
}
