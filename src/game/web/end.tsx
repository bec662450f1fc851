// The end of a game: how a try at the ladder went, or a free game's result and tell.

import { classic } from "../../engine/rules/built-in.ts";
import { joinWords } from "../../engine/strings.ts";
import { ShareButton } from "../../ui/web/copy-button.tsx";
import { Confetti } from "../../ui/web/hands.tsx";
import { useSteady } from "../../ui/web/hooks.ts";
import { afterGame } from "../debrief.ts";
import { nextRung, type Progress, type Rung, tryState } from "../ladder/ladder.ts";
import { endOfTry, shareText } from "../ladder/wording.ts";
import type { SoloResult } from "../solo.ts";
import { finalVerdict, scoreOf } from "../wording.ts";
import { Face } from "./faces.tsx";
import { RungFaces } from "./ladder.tsx";
import type { PageGame } from "./page-game.ts";
import { GameStage, Proof, RecentSigns, useSayAgainst } from "./play.tsx";
import { TellCard } from "./tell-card.tsx";

const maxRoundsAtEnd = 24;

interface EndProps {
  game: PageGame;
  result: SoloResult;
  progress: Progress;
  prove: boolean;
  onTry(rung: Rung): void;
  onFreePlay(): void;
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

function EndOfTry({ game, result, progress, rung, onTry, onFreePlay }: EndProps & { rung: Rung }) {
  const say = useSayAgainst(game);
  const isCleared = tryState(rung, result.score) === "cleared";
  const { headline, lesson, next } = endOfTry(say, rung, isCleared, progress);
  const character = next && say.characters[next.opponent];
  // An address on this device is of no use to a friend.
  const address =
    location.protocol === "file:" || /^(localhost|127\.)/.test(location.hostname)
      ? []
      : [location.origin + location.pathname];
  const shared = [...shareText(say, rung, isCleared, game.rounds), ...address].join("\n");
  return (
    <>
      <div class={isCleared ? "ending beaten" : "ending"}>
        <Face bot={rung.opponent} />
        <h2 class={isCleared ? "good" : "bad"} aria-live="polite">
          {headline}
        </h2>
        <p class="faint">{scoreOf(say, classic, result)}</p>
      </div>
      {!isCleared && <RecentSigns rounds={game.rounds.slice(-maxRoundsAtEnd)} />}
      <p class="card">{lesson}</p>
      {!isCleared && <NextButton isPrimary label={say.ladder.tryAgain} onClick={() => onTry(rung)} />}
      {isCleared && next && character && (
        <>
          <p class="introducing">
            <Face bot={next.opponent} />
            {say.ladder.next(character.fullName)}
          </p>
          <NextButton isPrimary label={say.ladder.takeOn(character.name)} onClick={() => onTry(next)} />
        </>
      )}
      {!next && (
        <>
          <h2 class="centred">{say.ladder.top}</h2>
          <RungFaces progress={progress} />
          <NextButton isPrimary label={say.solo.again} onClick={onFreePlay} />
        </>
      )}
      <ShareButton label={say.solo.share} text={shared} />
    </>
  );
}

function EndOfFreePlay({ game, result, progress, onTry, onFreePlay }: EndProps) {
  const say = useSayAgainst(game);
  const { rules, opponent } = game.settings;
  const tell = afterGame(say, result.tally, opponent, game.past);
  const rung = nextRung(progress);
  return (
    <>
      <h2 class={joinWords("headline", result.winner === 0 && "good", result.winner === 1 && "bad")} aria-live="polite">
        {finalVerdict(say, result)}
      </h2>
      {game.format.kind !== "open" && <GameStage game={game} />}
      <p class="centred">{say.game.finalScore(scoreOf(say, rules, result))}</p>
      {tell.length > 0 && <TellCard sentences={tell} />}
      <NextButton isPrimary label={say.solo.again} onClick={onFreePlay} />
      {rung && <NextButton label={say.solo.toLadder} onClick={() => onTry(rung)} />}
    </>
  );
}
