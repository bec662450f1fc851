// The page's tabs: three of the game's, and one for playing friends.

import { joinWords } from "../../engine/strings.ts";
import { Friends } from "../../friends/web/link-duel/friends.tsx";
import { useGameTabs } from "../../game/web/game-tabs.tsx";
import { MenuDialog } from "../../ui/web/frame.tsx";
import { useSay } from "../../ui/web/language.tsx";
import type { PageText } from "../text/page.ts";
import { tabs, useTab } from "./tabs.ts";

/** `tablePage` is where a table can be opened, if the page's server does that. */
export function App({ tablePage }: { tablePage?: string }) {
  const say = useSay<PageText>();
  const [tab, show] = useTab();
  const game = useGameTabs(tab, () => show("play"));

  return (
    <main class={joinWords("solo", tab === "play" && game.playClass)}>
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
      {game.question}
      {tab === "friends" ? <Friends fragment={location.hash} tablePage={tablePage} /> : game[tab]}
    </main>
  );
}
