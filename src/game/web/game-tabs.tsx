// The game's part of the page: the game in play, and the three tabs that show it.

import { useEffect, useState } from "preact/hooks";
import { joinWords } from "../../engine/strings.ts";
import { useConfirm } from "../../ui/web/confirm.tsx";
import { useRedraw, useWindowEvent } from "../../ui/web/hooks.ts";
import { useSay } from "../../ui/web/language.tsx";
import { askToKeepStorage } from "../../ui/web/storage.ts";
import { type Challenge, challengeAfter, idOf } from "../ladder/challenge.ts";
import { moreRounds } from "../owl/remarks.ts";
import { roundsForRecheck } from "../solo.ts";
import { resultsOf } from "../statistics/totals.ts";
import type { GamePageText } from "../text/page.ts";
import { takeLinkedChallenge } from "./challenge-link.ts";
import { End } from "./end.tsx";
import { Ladder } from "./ladder.tsx";
import { type GameSoFar, PageGame, type Settings } from "./page-game.ts";
import { Play } from "./play.tsx";
import {
  hasAnotherTabPlayed,
  loadGame,
  loadPreferences,
  type Preferences,
  savePreferences,
  storeGame,
  storeNextTry,
} from "./preferences.ts";
import { SettingsForm } from "./settings-form.tsx";
import { useStanding } from "./use-standing.ts";
import { isOnHomeScreen, You } from "./you.tsx";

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
  const [askFirst, question] = useConfirm();
  const [saving, setSaving] = useState<"fine" | "failed" | "dismissed">("fine");
  const [isHomeNoticeDismissed, setHomeNoticeDismissed] = useState(false);
  const [preferences, setPreferences] = useState(loadPreferences);
  const { totals, standing, addTry, reload, reset } = useStanding(tab);

  function createGame(choice: Settings | Challenge, soFar?: GameSoFar): PageGame {
    const notSaved = () => setSaving((was) => (was === "fine" ? "failed" : was));
    function advanced(played: PageGame): void {
      storeGame(played);
      if (played.challenge && played.result) addTry(played.challenge, played.id, played.result.score);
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
    const { challenge, result, showsResult } = game;
    if (challenge && result && showsResult) storeNextTry(challengeAfter(challenge, result.score, standing));
  }, [game.showsResult, standing]);

  /** All the browser's tabs show one game. A result stays on the screen until another game is under way. */
  function followOtherTabs(): void {
    if (!hasAnotherTabPlayed()) return;
    const stored = loadGame();
    const isAnotherUnderWay = stored?.soFar && stored.soFar.id !== game.id;
    if (game.result && !isAnotherUnderWay) return;
    const latest = loadPreferences();
    game.abandon();
    setPreferences(latest);
    setGame(createGame(stored?.choice ?? latest, stored?.soFar));
    reload();
  }
  useWindowEvent("storage", followOtherTabs);
  // A phone puts a hidden tab to sleep, and it hears nothing until it is shown again.
  useWindowEvent("visibilitychange", followOtherTabs);
  // By then it may be another day, with another puzzle.
  useWindowEvent("visibilitychange", redraw);

  function replaceGame(choice: Settings | Challenge, soFar?: GameSoFar): void {
    game.abandon();
    const next = createGame(choice, soFar);
    storeGame(next);
    setGame(next);
  }

  function prefer(changes: Partial<Preferences>): void {
    savePreferences({ ...preferences, ...changes });
    setPreferences({ ...preferences, ...changes });
  }

  /** Opens Play on a new game, unless that very game is under way. It asks before leaving another, and then calls `onStarted`. */
  function start(choice: Settings | Challenge, isCurrent: boolean, onStarted?: () => void): void {
    function open(): void {
      if (!game.isUnderWay || !isCurrent) replaceGame(choice);
      showPlay();
      onStarted?.();
    }
    if (game.isUnderWay && !isCurrent) askFirst({ text: say.solo.leaveGame, yes: say.solo.leave, onYes: open });
    else open();
  }

  function startTry(challenge: Challenge): void {
    start(challenge, game.challenge !== undefined && idOf(game.challenge) === idOf(challenge));
  }

  function openLink(): void {
    const linked = takeLinkedChallenge();
    if (linked) startTry(linked);
  }
  useWindowEvent("hashchange", openLink);
  useEffect(openLink, []);

  function startFreePlay(changes: Partial<Settings>): void {
    const changesNothing = Object.entries(changes).every(([name, value]) => game[name as keyof Settings] === value);
    start({ ...preferences, ...changes }, !game.challenge && changesNothing, () => prefer(changes));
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
        {game.challenge && <p class="faint">{say.solo.ladderRules}</p>}
        <SettingsForm preferences={preferences} onChange={startFreePlay} onProve={(prove) => prefer({ prove })} />
      </>
    ),
    question,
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
          standing={standing}
          prove={preferences.prove}
          onTry={startTry}
          onPlayAgain={() => startFreePlay({})}
          onPlayOn={() =>
            replaceGame(game.choice, { id: game.id, moves: game.moves, verdictAt: game.rounds.length + moreRounds })
          }
          onFindTell={findTell}
        />
      ) : (
        <Play game={game} standing={standing} prove={preferences.prove} onTry={startTry} />
      ),
    ladder: (
      <Ladder
        standing={standing}
        totals={totals}
        onTry={startTry}
        onFreePlay={(opponent) => startFreePlay({ opponent })}
        onFindTell={findTell}
      />
    ),
    you: <You onErased={onErased} onLoaded={() => game.recall()} onFindTell={findTell} />,
  };
}
