// A game that is being played.
import { useLayoutEffect } from "preact/hooks";
import { readAnswer } from "../../engine/language/answer.ts";
import type { Language } from "../../engine/language/languages.ts";
import { signName } from "../../engine/language/words.ts";
import { emptyScoreboard, type Round, roundsPlayed } from "../../engine/match.ts";
import { classic } from "../../engine/rules/built-in.ts";
import type { Seat } from "../../engine/rules/rules.ts";
import { openSeal } from "../../engine/seal.ts";
import { capitalise, joinWords } from "../../engine/strings.ts";
import { resultOf } from "../../ui/result.ts";
import { Hand, SignButtons, Stage } from "../../ui/web/hands.tsx";
import { useSay } from "../../ui/web/language.tsx";
import { type Progress, rungsCleared } from "../ladder/ladder.ts";
import { describeProgress, hintFor, rungTitle, withOpponentName } from "../ladder/wording.ts";
import { roundsForTell } from "../solo.ts";
import { characterOf, type GamePageText } from "../text/page.ts";
import { readingOf, recallGreeting, stillToGo, verdictOf } from "../wording.ts";
import { Face } from "./faces.tsx";
import type { PageGame } from "./page-game.ts";

const roundsInView = 8;

/** The page's texts, with the game's opponent named in place of "the computer". */
export function useSayAgainst({ settings }: PageGame): GamePageText {
  const say = useSay<GamePageText>();
  return withOpponentName(say, characterOf(say, settings.opponent).name);
}

function useKeys(game: PageGame, language: Language): void {
  useLayoutEffect(() => {
    function pressed({ key, code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (repeat || ctrlKey || metaKey || altKey || key.length > 1 || document.querySelector("dialog")) return;
      // `code` names the physical key, so that AZERTY digits work without Shift.
      const answer = readAnswer(/^Digit(\d)$/.exec(code)?.[1] ?? key, { rules: game.settings.rules, language });
      if (answer.kind === "sign") game.pick(answer.sign);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [game, language]);
}

export function Play({ game, progress, prove }: { game: PageGame; progress: Progress; prove: boolean }) {
  const say = useSayAgainst(game);
  const { settings, last, rung } = game;
  const { rules, opponent } = settings;
  useKeys(game, say.language);

  /** A sentence in bold, and a remark under it. */
  function sentences(): [string, string] {
    const reading = last ? readingOf(say, rules, last) : "";
    const freeHint = opponent === "reader" ? "" : characterOf(say, opponent).hint;
    const hint = rung ? hintFor(say, rung, progress) : freeHint;
    if (last) return [verdictOf(say, rules, last.round), reading || hint];
    if (rung) return [say.game.withLives(rung.format.wins, rung.format.lives), hint];
    if (hint) return [hint, ""];
    const standing = rungsCleared(progress) > 0 ? describeProgress(say, progress) : "";
    return [recallGreeting(say, game.past) || say.solo.challenge(roundsForTell), standing];
  }

  const [said, remark] = sentences();
  return (
    <>
      {last ? <GameStage game={game} /> : <Welcome game={game} />}
      <div class={rung ? "told brief" : "told"} role="status">
        <p class="said">{said}</p>
        <p class="faint">{remark}</p>
      </div>
      {prove && <Proof game={game} />}
      <div class="progress">
        {rung && <RecentSigns rounds={game.rounds.slice(-roundsInView)} />}
        <Goal game={game} />
      </div>
      <SignButtons rules={rules} isLive onPick={(sign) => game.pick(sign)} />
    </>
  );
}

/** Before the first round: a rung's character, or else the page's name. */
function Welcome({ game: { rung, settings } }: { game: PageGame }) {
  const say = useSay<GamePageText>();
  const name = capitalise(characterOf(say, settings.opponent).name);
  const subtitle = settings.opponent === "reader" ? say.solo.tagline : say.game.against(name);
  return (
    <div class="welcome">
      <Face bot={settings.opponent} />
      <h2>{rung ? name : say.frame.title}</h2>
      <p class="faint">{rung ? rungTitle(say, rung) : subtitle}</p>
    </div>
  );
}

export function GameStage({ game }: { game: PageGame }) {
  const say = useSayAgainst(game);
  const { rules, opponent } = game.settings;
  const round = game.last?.round;
  const side = (seat: Seat, name: string) => ({ name, sign: round?.signs?.[seat], score: round?.points[seat] });
  return (
    <Stage
      rules={rules}
      sides={[side(0, say.round.you), { ...side(1, say.game.computer), face: <Face bot={opponent} /> }]}
      outcome={round?.signs ? round.outcome : undefined}
      throwKey={String(game.rounds.length)}
    />
  );
}

/** A column for each round, with the player's sign over the character's, in which to look for the trick. */
export function RecentSigns({ rounds }: { rounds: readonly Round[] }) {
  const say = useSay<GamePageText>();
  return (
    <div class="recent">
      {rounds.map(({ signs, outcome, score }) => (
        <span
          key={roundsPlayed(score)}
          class={resultOf(outcome)}
          role="img"
          aria-label={signs?.map((sign) => signName(sign, say.language)).join(", ")}
        >
          {signs?.map((sign, seat) => (
            <Hand key={seat ? "theirs" : "mine"} rules={classic} sign={sign} />
          ))}
        </span>
      ))}
    </div>
  );
}

/** How far the game has to go: a try's wins and lives, a match's wins, or the rounds until a tell. */
function Goal({ game }: { game: PageGame }) {
  const say = useSayAgainst(game);
  const { format, rung, rounds, settings } = game;
  const board = game.last?.round ?? emptyScoreboard;
  const toGo = stillToGo(say, settings.rules, format, board);
  if (rung) {
    const { wins, losses } = board.score;
    const marks = (count: number, filled: number, kind: string) =>
      [...Array(count).keys()].map((index) => <i key={index} class={joinWords(kind, index < filled && "filled")} />);
    return (
      <>
        <p class="marks" aria-hidden="true">
          <span>{marks(rung.format.wins, wins, "pip")}</span>
          <span>{marks(rung.format.lives, rung.format.lives - losses, "life")}</span>
        </p>
        <p class="faint">{toGo}</p>
      </>
    );
  }
  if (toGo) return <p class="faint">{toGo}</p>;
  if (rounds.length === 0) return <p class="invite">{say.solo.invite}</p>;
  if (rounds.length < roundsForTell) return <p class="faint">{say.solo.toTell(roundsForTell - rounds.length)}</p>;
  return (
    <button type="button" onClick={() => game.pick({ reason: "quit" })}>
      {say.solo.finish}
    </button>
  );
}

/** The last round's seal with its own key, checked here, and then the seal of the next move. */
export function Proof({ game: { last, seal, result, settings } }: { game: PageGame }) {
  const { proof } = useSay<GamePageText>().solo;
  const opened = last?.key && last.seal && openSeal(settings.rules, last.seal, last.key);
  return (
    <dl class="proof">
      {last?.key && (
        <>
          <dt class="checked">{opened === last.round.signs?.[1] ? proof.fits : proof.doesNotFit}</dt>
          <dd>{`${proof.seal} ${last.seal}`}</dd>
          <dd>{`${proof.key} ${last.key}`}</dd>
        </>
      )}
      {!result && <dt>{proof.next}</dt>}
      {!result && <dd>{seal}</dd>}
    </dl>
  );
}
