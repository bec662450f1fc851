// A game that is being played.
import { useLayoutEffect } from "preact/hooks";
import { readAnswer } from "../../engine/language/answer.ts";
import type { Language } from "../../engine/language/languages.ts";
import { emptyScoreboard } from "../../engine/match.ts";
import type { Seat } from "../../engine/rules/rules.ts";
import { capitalise, joinWords } from "../../engine/strings.ts";
import { SignButtons, Stage } from "../../ui/web/hands.tsx";
import { useSay } from "../../ui/web/language.tsx";
import { type Challenge, type LadderStanding, nextChallenge } from "../ladder/challenge.ts";
import { tryFormat } from "../ladder/ladder.ts";
import { expressionAfter, hintFor, remarkAfter, titleOf, withOpponentName } from "../ladder/wording.ts";
import { owlGreeting, owlRemark } from "../owl/remarks.ts";
import { characterOf, type GamePageText } from "../text/page.ts";
import { goalOf, stillToGo, verdictOf } from "../wording.ts";
import { Face } from "./faces.tsx";
import type { PageGame } from "./page-game.ts";
import { Proof } from "./proof.tsx";
import { RoundsTable } from "./rounds-table.tsx";

/** Enough to see a dance of five signs begin again, on the narrowest phone. */
const roundsInView = 7;

/** The page's texts, with the game's opponent named in place of "the computer". */
export function useSayAgainst({ opponent }: PageGame): GamePageText {
  const say = useSay<GamePageText>();
  return withOpponentName(say, characterOf(say, opponent).name);
}

function useKeys(game: PageGame, language: Language): void {
  useLayoutEffect(() => {
    function pressed({ key, code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (repeat || ctrlKey || metaKey || altKey || key.length > 1 || document.querySelector("dialog")) return;
      // `code` names the physical key, so that AZERTY digits work without Shift.
      const answer = readAnswer(/^Digit(\d)$/.exec(code)?.[1] ?? key, { rules: game.rules, language });
      if (answer.kind === "sign") game.pick(answer.sign);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [game, language]);
}

/** What the opponent is saying: a character's remark, the owl's if it has one, or a bot's description. */
function speechOf(say: GamePageText, game: PageGame): string {
  const { challenge, last, opponent, owl } = game;
  if (game.isJustResumed) return say.solo.resumed;
  if (challenge) return remarkAfter(say, challenge, last?.round);
  if (!owl) return characterOf(say, opponent).hint;
  const firstLook = game.bestOf ? undefined : game.verdictAt;
  return last ? owlRemark(say, owl, firstLook) : owlGreeting(say, owl, firstLook);
}

interface PlayProps {
  game: PageGame;
  standing: LadderStanding;
  prove: boolean;
  onTry(challenge: Challenge): void;
}

export function Play({ game, standing, prove, onTry }: PlayProps) {
  const say = useSayAgainst(game);
  const { opponent, rules, last, challenge, cue } = game;
  useKeys(game, say.language);
  const expression = expressionAfter(last?.round);
  const words = speechOf(say, game);
  const speech = words && (
    <p class="bubble">
      {words} {cue && <b>{say.cues[cue][0]}</b>}
    </p>
  );
  const face = <Face key={game.rounds.length} of={opponent} expression={expression} cue={cue} />;
  const isFrontPage = opponent === "reader";
  return (
    <>
      <div class={last ? joinWords("speaker", isFrontPage && "wordy") : "welcome"} aria-live="polite">
        {face}
        {!last && <h2>{isFrontPage ? say.frame.title : capitalise(characterOf(say, opponent).name)}</h2>}
        {!last && <p class="faint">{challenge ? titleOf(say, challenge) : isFrontPage && say.solo.tagline}</p>}
        {speech}
      </div>
      {last && <GameStage game={game} />}
      <div class="told" role="status">
        <p class="said">{last ? verdictOf(say, rules, last.round) : goalOf(say, rules, game.format, game.bestOf)}</p>
        {challenge && <p class="faint">{hintFor(say, challenge, standing)}</p>}
        {!challenge && !last && <PuzzleOffer standing={standing} onTry={onTry} />}
      </div>
      {prove && <Proof game={game} />}
      <div class="progress">
        {challenge && last && <RoundsTable opponent={challenge.opponent} rounds={game.rounds.slice(-roundsInView)} />}
        {challenge ? <WinsAndLives game={game} /> : <ToGo game={game} />}
      </div>
      <SignButtons rules={rules} isLive={!game.result} onPick={(sign) => game.pick(sign)} />
    </>
  );
}

/** For someone who has cleared the ladder, and is yet to solve today's puzzle. */
function PuzzleOffer({ standing, onTry }: Pick<PlayProps, "standing" | "onTry">) {
  const say = useSay<GamePageText>();
  const next = nextChallenge(standing);
  if (!next || !("day" in next)) return null;
  return (
    <button type="button" onClick={() => onTry(next)}>
      {say.puzzle.play}
    </button>
  );
}

function GameStage({ game }: { game: PageGame }) {
  const say = useSayAgainst(game);
  const round = game.last?.round;
  const side = (seat: Seat, name: string) => ({ name, sign: round?.signs?.[seat], score: round?.points[seat] });
  return (
    <Stage
      rules={game.rules}
      sides={[side(0, say.round.you), side(1, say.game.computer)]}
      outcome={round?.signs ? round.outcome : undefined}
      throwKey={String(game.rounds.length)}
    />
  );
}

function WinsAndLives({ game }: { game: PageGame }) {
  const say = useSay<GamePageText>();
  const { wins, losses } = (game.last?.round ?? emptyScoreboard).score;
  const livesLeft = tryFormat.lives - losses;
  const marks = (count: number, filled: number, kind: string) =>
    [...Array(count).keys()].map((index) => <i key={index} class={joinWords(kind, index < filled && "filled")} />);
  return (
    <p class="marks">
      <span aria-hidden="true">{marks(tryFormat.wins, wins, "pip")}</span>
      <span aria-hidden="true">{marks(tryFormat.lives, livesLeft, "life")}</span>
      <span class="unseen">{say.game.livesLeft(wins, tryFormat.wins, livesLeft)}</span>
    </p>
  );
}

/** How far a free game has to go: the wins that a match still needs, or the rounds until the owl's verdict. */
function ToGo({ game }: { game: PageGame }) {
  const say = useSayAgainst(game);
  const { format, rounds, rules, last, bestOf, verdictAt } = game;
  if (!last) return <p class="invite">{say.solo.invite}</p>;
  if (bestOf) {
    const parts = [say.solo.formats.bestOf(bestOf), stillToGo(say, rules, format, last.round)];
    return <p class="faint">{parts.filter(Boolean).join(" · ")}</p>;
  }
  if (rounds.length < verdictAt) return <p class="faint">{say.solo.toVerdict(verdictAt - rounds.length)}</p>;
  return (
    <button type="button" class="finish" onClick={() => game.pick({ reason: "quit" })}>
      {say.solo.finish}
    </button>
  );
}
