// The game's part of the page: the game in play, and the three tabs that show it.

import { useEffect, useState } from "preact/hooks";
import { botNames } from "../../bots/catalogue.ts";
import { joinWords } from "../../engine/strings.ts";
import { useRedraw } from "../../ui/web/hooks.ts";
import { useSay } from "../../ui/web/language.tsx";
import { askToKeepStorage } from "../../ui/web/storage.ts";
import { type Progress, type Rung, rungAfter, rungs, tryState, withTry } from "../ladder/ladder.ts";
import { roundsForRecheck } from "../solo.ts";
import { resultsOf, type Totals } from "../statistics/totals.ts";
import type { GamePageText } from "../text/page.ts";
import { End } from "./end.tsx";
import { Ladder } from "./ladder.tsx";
import { type GameSoFar, PageGame, type Settings } from "./page-game.ts";
import { Play } from "./play.tsx";
import {
  loadGame,
  loadPreferences,
  type Preferences,
  savePreferences,
  storeGame,
  storeNextTry,
} from "./preferences.ts";
import { SettingsForm } from "./settings-form.tsx";
import { readTotals } from "./store.ts";
import { isOnHomeScreen, You } from "./you.tsx";

/** The totals, and progress on the ladder. This visit's tries count even where nothing can be saved. */
function useProgress(tab: string) {
  const [totals, setTotals] = useState(new Map<string, Totals>());
  const [progress, setProgress] = useState<Progress>({});
  const addTry = (opponent: string, state?: string) => setProgress((before) => withTry(before, opponent, state));
  async function reload(): Promise<void> {
    const saved = await readTotals([...botNames, ...rungs.map(({ opponent }) => opponent)]);
    setTotals(saved.totals);
    for (const [opponent, state] of Object.entries(saved.progress)) addTry(opponent, state);
  }
  useEffect(() => void reload().catch(() => {}), [tab]);
  return { totals, progress, addTry, reset: () => setProgress({}) };
}

function Notice({ text, onDismiss }: { text: string; onDismiss(): void }) {
  const say = useSay<GamePageText>();
  return (
    <div class="notices">
      <div class="alert spread" role="alert">
        {text}
        <button type="button" onClick={onDismiss}>
          {say.solo.dismiss}
        </button>
      </div>
    </div>
  );
}

/** Returns each part of the page that belongs to the game. `tab` names the open tab, and `showPlay` opens Play. */
export function useGameTabs(tab: string, showPlay: () => void) {
  const say = useSay<GamePageText>();
  const redraw = useRedraw();
  const [saving, setSaving] = useState<"fine" | "failed" | "dismissed">("fine");
  const [isHomeNoticeDismissed, setHomeNoticeDismissed] = useState(false);
  const [preferences, setPreferences] = useState(loadPreferences);
  const { totals, progress, addTry, reset } = useProgress(tab);

  function createGame(choice: Settings | Rung, soFar?: GameSoFar): PageGame {
    const notSaved = () => setSaving((was) => (was === "fine" ? "failed" : was));
    function advanced(played: PageGame): void {
      storeGame(played);
      if (played.rung && played.result) addTry(played.rung.opponent, tryState(played.result.score));
      // Firefox asks the player before it agrees to keep storage, so the request waits until they have played a while.
      if (played.result || played.rounds.length === roundsForRecheck) void askToKeepStorage();
    }
    return new PageGame(choice, { changed: redraw, advanced, notSaved }, soFar);
  }

  const [game, setGame] = useState(() => {
    const stored = loadGame();
    return createGame(stored?.choice ?? preferences, stored?.soFar);
  });

  useEffect(() => {
    if (game.rung && game.result && game.showsResult) storeNextTry(rungAfter(game.rung, game.result.score, progress));
  }, [game.showsResult, progress]);

  function replaceGame(choice: Settings | Rung): void {
    game.abandon();
    const next = createGame(choice);
    storeGame(next);
    setGame(next);
  }

  function prefer(changes: Partial<Preferences>): void {
    savePreferences({ ...preferences, ...changes });
    setPreferences({ ...preferences, ...changes });
  }

  /** Opens Play on a new game, unless that very game is under way. Gives false if the player would rather not leave theirs. */
  function start(choice: Settings | Rung, isCurrent: boolean): boolean {
    if (game.isUnderWay && !isCurrent && !confirm(say.solo.leaveGame)) return false;
    if (!game.isUnderWay || !isCurrent) replaceGame(choice);
    showPlay();
    return true;
  }

  const startTry = (rung: Rung) => start(rung, game.rung === rung);

  function startFreePlay(changes: Partial<Settings>): void {
    const changesNothing = Object.entries(changes).every(([name, value]) => game[name as keyof Settings] === value);
    if (start({ ...preferences, ...changes }, !game.rung && changesNothing)) prefer(changes);
    // If the player kept their game, drawing again puts the settings' radio buttons back.
    redraw();
  }

  const findTell = () => startFreePlay({ opponent: "reader", bestOf: 0 });

  function onErased(): void {
    reset();
    replaceGame(preferences);
  }

  // The totals are an empty map until they have been read.
  const hasNoRounds = totals.size > 0 && [...totals.values()].every((own) => resultsOf(own).rounds === 0);
  const isNewOnHomeScreen = isOnHomeScreen() && hasNoRounds && !game.last && !isHomeNoticeDismissed;

  return {
    /** The classes for the page while Play is open. A game in progress fits the window. */
    playClass: !game.showsResult && joinWords("fitted", preferences.prove && "sealed"),
    settings: (
      <>
        {game.rung && <p class="faint">{say.solo.ladderRules}</p>}
        <SettingsForm preferences={preferences} onChange={startFreePlay} onProve={(prove) => prefer({ prove })} />
      </>
    ),
    notice:
      saving === "failed" ? (
        <Notice text={say.solo.notSaving} onDismiss={() => setSaving("dismissed")} />
      ) : (
        isNewOnHomeScreen &&
        tab === "play" && <Notice text={say.solo.bringRounds} onDismiss={() => setHomeNoticeDismissed(true)} />
      ),
    play:
      game.result && game.showsResult ? (
        <End
          game={game}
          result={game.result}
          progress={progress}
          prove={preferences.prove}
          onTry={startTry}
          onPlayAgain={() => startFreePlay({})}
          onFindTell={findTell}
        />
      ) : (
        <Play game={game} progress={progress} prove={preferences.prove} />
      ),
    ladder: (
      <Ladder
        progress={progress}
        totals={totals}
        onTry={startTry}
        onFreePlay={(opponent) => startFreePlay({ opponent })}
        onFindTell={findTell}
      />
    ),
    you: <You onErased={onErased} onLoaded={() => game.recall()} onFindTell={findTell} />,
  };
}
