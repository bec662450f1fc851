import { type BotName, botNames } from "../../bots/catalogue.ts";
import { capitalise } from "../../engine/strings.ts";
import { useSay } from "../../ui/web/language.tsx";
import type { Challenge, LadderStanding } from "../ladder/challenge.ts";
import { isCleared, isRungClearedOf, nextRung, type Progress, rungs } from "../ladder/ladder.ts";
import { todaysPuzzle } from "../ladder/puzzle.ts";
import { resultOn } from "../ladder/puzzle-tries.ts";
import { hintFor } from "../ladder/wording.ts";
import { describeLead } from "../statistics/summary.ts";
import { noTotals, resultsOf, type Totals } from "../statistics/totals.ts";
import { characterOf, type GamePageText, type OpponentId } from "../text/page.ts";
import { Face } from "./faces.tsx";
import { FindTellButton } from "./tell-card.tsx";

/** The owl has a button of its own. */
const freePlayBots = botNames.filter((bot) => bot !== "reader");

interface LadderProps {
  standing: LadderStanding;
  totals: ReadonlyMap<string, Totals>;
  onTry(challenge: Challenge): void;
  onFreePlay(opponent: BotName): void;
  onFindTell(): void;
}

interface OpponentProps {
  bot: OpponentId;
  text: string;
  badge?: string | false;
  isNext?: boolean;
  onClick(): void;
}

function OpponentButton({ bot, text, badge, isNext, onClick }: OpponentProps) {
  const say = useSay<GamePageText>();
  return (
    <li>
      <button type="button" class="opponent" aria-current={isNext} onClick={onClick}>
        <Face of={bot} />
        <b>{capitalise(characterOf(say, bot).name)}</b> <span class="badge">{badge}</span>{" "}
        <span class="faint">{text}</span>
      </button>
    </li>
  );
}

function TodaysPuzzle({ standing, onTry }: Pick<LadderProps, "standing" | "onTry">) {
  const say = useSay<GamePageText>();
  const puzzle = todaysPuzzle();
  const { failures, isSolved } = resultOn(standing.puzzles, puzzle.day);
  const isNext = !isSolved && !nextRung(standing.ladder);
  return (
    <>
      <h2>{say.puzzle.today}</h2>
      <ul class="ladder">
        <OpponentButton
          bot={puzzle.opponent}
          text={isSolved ? say.puzzle.solvedToday : hintFor(say, puzzle, standing)}
          badge={isSolved ? `✓ ${say.puzzle.solved(failures + 1)}` : isNext && say.solo.upNext}
          isNext={isNext}
          onClick={() => onTry(puzzle)}
        />
      </ul>
    </>
  );
}

export function Ladder({ standing, totals, onTry, onFreePlay, onFindTell }: LadderProps) {
  const say = useSay<GamePageText>();
  const { solo } = say;
  const progress = standing.ladder;
  const next = nextRung(progress);
  const puzzle = <TodaysPuzzle standing={standing} onTry={onTry} />;

  function recordAgainst(bot: BotName): string {
    const results = resultsOf(totals.get(bot) ?? noTotals);
    if (results.rounds === 0) return characterOf(say, bot).hint;
    // The totals take in any tries at the ladder, which are no matter of luck.
    const verdict = progress[bot] ? say.stats.rung(isRungClearedOf(progress, bot)) : describeLead(say, results);
    return solo.record(results.wins, results.losses, verdict);
  }

  return (
    <>
      {!next && puzzle}
      <FindTellButton onClick={onFindTell} />
      <h2>{say.ladder.title}</h2>
      <p class="faint">{next ? solo.ladderLead : say.ladder.top}</p>
      <ol class="ladder">
        {rungs.map((rung) => {
          // A rung that was cleared against its former bot counts, but its new trick is still to be found.
          const knowsTrick = progress[rung.opponent] === "cleared";
          return (
            <OpponentButton
              key={rung.number}
              bot={rung.opponent}
              text={knowsTrick ? say.characters[rung.opponent].trick : hintFor(say, rung, standing)}
              badge={isCleared(progress, rung) ? `✓ ${solo.beaten}` : rung === next && solo.upNext}
              isNext={rung === next}
              onClick={() => onTry(rung)}
            />
          );
        })}
      </ol>
      {next && puzzle}
      <details>
        <summary>{solo.freePlay}</summary>
        <ul class="ladder">
          {freePlayBots.map((bot) => (
            <OpponentButton key={bot} bot={bot} text={recordAgainst(bot)} onClick={() => onFreePlay(bot)} />
          ))}
        </ul>
      </details>
    </>
  );
}

/** The ladder in one row, with those still to be beaten greyed out. */
export const RungFaces = ({ progress }: { progress: Progress }) => (
  <div class="rung-faces">
    {rungs.map((rung) => (
      <span key={rung.number} class={isCleared(progress, rung) ? undefined : "unbeaten"}>
        <Face of={rung.opponent} expression={nextRung(progress) ? "calm" : "pleased"} />
      </span>
    ))}
  </div>
);
