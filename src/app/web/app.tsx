import { useEffect, useState } from "preact/hooks";
import { botNames } from "../../bots/catalogue.ts";
import { Friends } from "../../friends/web/link-duel/friends.tsx";
import { type Progress, type Rung, tryState, withTry } from "../../game/ladder/ladder.ts";
import { roundsForRecheck } from "../../game/solo.ts";
import type { Ledger } from "../../game/statistics/totals.ts";
import type { SoloPageText } from "../../game/text/page.ts";
import { End } from "../../game/web/end.tsx";
import { Ladder } from "../../game/web/ladder.tsx";
import { type GameSoFar, PageGame, type Settings } from "../../game/web/page-game.ts";
import { Play } from "../../game/web/play.tsx";
import { loadGame, loadPreferences, type Preferences, savePreferences, storeGame } from "../../game/web/preferences.ts";
import { SettingsForm } from "../../game/web/settings-form.tsx";
import { askToKeepStorage, readSums } from "../../game/web/store.ts";
import { You } from "../../game/web/you.tsx";
import { Sheet } from "../../ui/web/frame.tsx";
import { useRedraw } from "../../ui/web/hooks.ts";
import { useSay } from "../../ui/web/language.tsx";

const tabs = ["play", "ladder", "you", "friends"] as const;

/** The ledgers, and progress on the ladder. This visit's tries count even where nothing can be saved. */
function useProgress(tab: string) {
  const [ledgers, setLedgers] = useState(new Map<string, Ledger>());
  const [progress, setProgress] = useState<Progress>({});
  const addTry = (opponent: string, state?: string) => setProgress((before) => withTry(before, opponent, state));
  async function reload(): Promise<void> {
    const saved = await readSums(botNames);
    setLedgers(saved.ledgers);
    for (const [opponent, state] of Object.entries(saved.progress)) addTry(opponent, state);
  }
  useEffect(() => void reload().catch(() => {}), [tab]);
  return { ledgers, progress, addTry, reset: () => setProgress({}) };
}

/** The address's fragment, which is a duel's link or "#friends" while that tab is open. */
function useFragment(): string {
  const redraw = useRedraw();
  useEffect(() => {
    // Another tab may have moved a duel on.
    for (const event of ["hashchange", "storage"]) addEventListener(event, redraw);
  }, []);
  useEffect(() => scrollTo(0, 0), [location.hash]);
  return /^#(friends|duel)/.test(location.hash) ? location.hash : "";
}

/** `friends` is where a table can be opened, if the page's server does that. */
export function SoloApp({ friends }: { friends?: string }) {
  const say = useSay<SoloPageText>();
  const redraw = useRedraw();
  const [chosenTab, setTab] = useState<(typeof tabs)[number]>("play");
  const fragment = useFragment();
  const tab = fragment ? "friends" : chosenTab;
  const [saving, setSaving] = useState<"fine" | "failed" | "dismissed">("fine");
  const [preferences, setPreferences] = useState(loadPreferences);
  const { ledgers, progress, addTry, reset } = useProgress(tab);

  function createGame(choice: Settings | Rung, soFar?: GameSoFar): PageGame {
    const notSaved = () => setSaving((was) => (was === "fine" ? "failed" : was));
    function advanced(played: PageGame): void {
      storeGame(played);
      if (played.rung && played.result) addTry(played.rung.opponent, tryState(played.rung, played.result.score));
      // Firefox asks the player before it agrees to keep storage, so the request waits until they have played a while.
      if (played.result || played.rounds.length === roundsForRecheck) void askToKeepStorage();
    }
    return new PageGame(choice, { changed: redraw, advanced, notSaved }, soFar);
  }

  const [game, setGame] = useState(() => {
    const stored = loadGame();
    return createGame(stored?.choice ?? preferences, stored?.soFar);
  });

  function replaceGame(choice: Settings | Rung): void {
    game.abandon();
    const next = createGame(choice);
    storeGame(next);
    setGame(next);
  }

  function show(chosen: typeof tab): void {
    if (chosen === "friends") location.hash = "friends";
    else if (fragment) history.pushState(null, "", location.pathname + location.search);
    if (chosen !== "friends") setTab(chosen);
    redraw();
    scrollTo(0, 0);
  }

  function prefer(changes: Partial<Preferences>): void {
    savePreferences({ ...preferences, ...changes });
    setPreferences({ ...preferences, ...changes });
  }

  const mayLeaveGame = () => !game.isUnderWay || confirm(say.solo.leaveGame);

  /** Choosing the game that is being played goes back to it. */
  function startTry(rung: Rung): void {
    const isSame = game.isUnderWay && game.rung === rung;
    if (!isSame && !mayLeaveGame()) return;
    if (!isSame) replaceGame(rung);
    show("play");
  }

  function startFreePlay(changes: Partial<Settings>): void {
    const isSame = game.isUnderWay && !game.rung && changes.opponent === game.settings.opponent;
    if (!isSame && !mayLeaveGame()) {
      // Drawing again puts the settings' radio buttons back.
      redraw();
      return;
    }
    if (!isSame) {
      prefer(changes);
      replaceGame({ ...preferences, ...changes });
    }
    show("play");
  }

  function onErased(): void {
    reset();
    replaceGame(preferences);
  }

  const isPlaying = tab === "play" && !game.result;
  return (
    <main class={isPlaying ? "fitted solo" : "solo"}>
      <h1 class="unseen">{say.frame.title}</h1>
      <header>
        <nav>
          {tabs.map((name) => (
            <button key={name} type="button" aria-current={name === tab} onClick={() => show(name)}>
              {say.solo.tabs[name]}
            </button>
          ))}
        </nav>
        <Sheet label={say.solo.settings}>
          {game.rung && <p class="faint">{say.solo.ladderRules}</p>}
          <SettingsForm preferences={preferences} onChange={startFreePlay} onProve={(prove) => prefer({ prove })} />
        </Sheet>
      </header>
      {saving === "failed" && (
        <div class="notices">
          <div class="alert spread" role="alert">
            {say.solo.notSaving}
            <button type="button" onClick={() => setSaving("dismissed")}>
              {say.solo.dismiss}
            </button>
          </div>
        </div>
      )}
      {isPlaying && <Play game={game} progress={progress} prove={preferences.prove} />}
      {tab === "play" && game.result && (
        <End
          game={game}
          result={game.result}
          progress={progress}
          prove={preferences.prove}
          onTry={startTry}
          onFreePlay={() => startFreePlay({})}
        />
      )}
      {tab === "ladder" && (
        <Ladder
          progress={progress}
          ledgers={ledgers}
          onTry={startTry}
          onFreePlay={(opponent) => startFreePlay({ opponent })}
        />
      )}
      {tab === "friends" && <Friends fragment={fragment} tablePage={friends} />}
      {tab === "you" && <You onErased={onErased} onLoaded={() => game.recall()} />}
    </main>
  );
}
