// The page's tabs: three of the game's, and one for playing friends.

import { useEffect, useState } from "preact/hooks";
import { Friends } from "../../friends/web/link-duel/friends.tsx";
import { useGameTabs } from "../../game/web/game-tabs.tsx";
import { MenuDialog } from "../../ui/web/frame.tsx";
import { useRedraw } from "../../ui/web/hooks.ts";
import { useSay } from "../../ui/web/language.tsx";
import type { PageText } from "../text/page.ts";

const tabs = ["play", "ladder", "you", "friends"] as const;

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

/** `tablePage` is where a table can be opened, if the page's server does that. */
export function App({ tablePage }: { tablePage?: string }) {
  const say = useSay<PageText>();
  const redraw = useRedraw();
  const [chosenTab, setTab] = useState<(typeof tabs)[number]>("play");
  const fragment = useFragment();
  const tab = fragment ? "friends" : chosenTab;
  const game = useGameTabs(tab, () => show("play"));

  function show(chosen: typeof tab): void {
    if (chosen === "friends") location.hash = "friends";
    else if (fragment) history.pushState(null, "", location.pathname + location.search);
    if (chosen !== "friends") setTab(chosen);
    redraw();
    scrollTo(0, 0);
  }

  const isPlaying = tab === "play" && !game.hasEnded;
  return (
    <main class={isPlaying ? "fitted solo" : "solo"}>
      <h1 class="unseen">{say.frame.title}</h1>
      <header>
        <nav>
          {tabs.map((name) => (
            <button key={name} type="button" aria-current={name === tab} onClick={() => show(name)}>
              {say.tabs[name]}
            </button>
          ))}
        </nav>
        <MenuDialog label={say.solo.settings}>{game.settings}</MenuDialog>
      </header>
      {game.notice}
      {tab === "friends" ? <Friends fragment={fragment} tablePage={tablePage} /> : game[tab]}
    </main>
  );
}
