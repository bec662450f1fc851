// Which tab is open. It is kept in the address's fragment, so that Back and reloading work.

import { useEffect } from "preact/hooks";
import { dialogOpened } from "../../ui/web/frame.tsx";
import { useRedraw } from "../../ui/web/hooks.ts";

export const tabs = ["play", "ladder", "you", "friends"] as const;

type Tab = (typeof tabs)[number];

/** A duel's link opens in Friends, and any fragment that names no tab opens Play. */
function currentTab(): Tab {
  if (/^#(friends|duel)/.test(location.hash)) return "friends";
  return tabs.find((tab) => location.hash === `#${tab}`) ?? "play";
}

/** Changes the history so that the tab is open, and one Back from any other tab leads to Play. */
function navigateTo(tab: Tab): void {
  const play = location.pathname + location.search;
  const isAfterPlay = history.state?.isAfterPlay === true;
  if (isAfterPlay && tab === "play" && !document.querySelector("dialog[open]")) {
    // Going back takes a moment, so the address is changed first, for Play to show at once.
    history.replaceState(null, "", play);
    history.back();
  } else if (isAfterPlay) {
    history.replaceState(history.state, "", tab === "play" ? play : `#${tab}`);
  } else {
    if (currentTab() !== "play") history.pushState(null, "", play);
    if (tab !== "play") history.pushState({ isAfterPlay: true }, "", `#${tab}`);
  }
}

/** Adds a step to the history if need be, so that Back closes a dialog and doesn't leave the site. */
function makeBackCloseDialog(): void {
  if (!history.state?.isAfterPlay) history.pushState({ isAfterPlay: currentTab() === "play" }, "");
}

/** The open tab, and the function that opens another. */
export function useTab(): [Tab, (tab: Tab) => void] {
  const redraw = useRedraw();
  useEffect(() => {
    // "storage" means that another browser tab may have moved a duel on.
    for (const event of ["hashchange", "storage"]) addEventListener(event, redraw);
    addEventListener(dialogOpened, makeBackCloseDialog);
    addEventListener("popstate", () => {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    });
  }, []);
  useEffect(() => scrollTo(0, 0), [location.hash]);

  function open(tab: Tab): void {
    navigateTo(tab);
    redraw();
    scrollTo(0, 0);
  }
  return [currentTab(), open];
}
