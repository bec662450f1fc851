// Keeps a guest at the table for as long as the page is open, and draws the page again whenever they hear anything.
import { useEffect, useState } from "preact/hooks";
import { doubleTap, useRedraw } from "../../../ui/web/hooks.ts";
import { Guest, isSeated, type SeatedGuest } from "../../table/guest.ts";
import type { News, RoundNews } from "../../table/news.ts";
import type { Memory } from "../../table/protocol.ts";
import { playerOf } from "../../table/wording.ts";
import { dial, forgetSeat, loadSeat, saveSeat } from "./connect.ts";

/** In milliseconds: how long a round of one's own stays on the screen, one that ends a duel, a notice and a result. */
const showTimes = { round: 1800, duel: 3000, notice: 5000, result: 10_000 };

/** State that clears itself after a time. Only time in which the page can be seen counts. */
function useBriefly<Value>(milliseconds: (value: Value) => number) {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    if (!value || document.hidden) return;
    const timer = setTimeout(() => setValue(undefined), milliseconds(value));
    return () => clearTimeout(timer);
  }, [value, document.hidden]);
  return [value, setValue] as const;
}

/**
 * Keeps the screen on, where the browser allows it. A browser drops the lock whenever the page is hidden, and Safari
 * refuses it until the page has been tapped. Gives true while it is waiting for that first tap.
 */
function useWakeLock(isWanted: boolean): boolean {
  const [isRefused, setRefused] = useState(false);
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    if (!isWanted || document.hidden) return;
    const listening = new AbortController();
    const lock = navigator.wakeLock?.request("screen").catch(() => {
      setRefused(true);
      for (const event of ["pointerup", "keydown"])
        addEventListener(event, () => setRetries(retries + 1), { signal: listening.signal });
    });
    return () => {
      listening.abort();
      void lock?.then((held) => held?.release());
    };
  }, [isWanted, document.hidden, retries]);
  return isWanted && isRefused && retries === 0;
}

export function useGuest(first: Memory | undefined) {
  const redraw = useRedraw(500);
  // A round of their own stays on the stage, for at most a third of the next pick's time.
  const [held, setHeld] = useBriefly<RoundNews>(({ duel }): number => {
    const longest = Math.max(doubleTap, (1000 * (guest?.terms?.timeout ?? 0)) / 3);
    return Math.min(duel.ending ? showTimes.duel : showTimes.round, longest);
  });
  const [notice, setNotice] = useBriefly<News>(() => showTimes.notice);
  /** The numbers of the games whose results they have yet to have time to read. */
  const [unread, setUnread] = useBriefly<number[]>(() => showTimes.result);
  /** The id of the duel that had the latest round. */
  const [followed, setFollowed] = useState<number>();

  function hear(seated: SeatedGuest, memory: Memory, news: readonly News[]): void {
    const me = playerOf(seated);
    const isNewGame = news.some(({ kind }) => kind === "start");
    if (isNewGame) setHeld(undefined);
    for (const item of news) {
      if (item.kind === "round" || item.kind === "start") setFollowed(item.kind === "round" ? item.duel.id : undefined);
      // After a reload the whole game arrives at once, and none of its rounds is new.
      if (item.kind === "round" && !isNewGame && item.duel.players?.includes(me)) setHeld(item);
      if ((item.kind === "left" || item.kind === "watching") && item.name !== seated.own.name) setNotice(item);
      if (item.kind === "start") saveSeat({ memory, inPlay: item.game.number });
      if (item.kind !== "over") continue;
      setUnread((numbers = []) => [...numbers, item.result.number]);
      const { pick, question } = seated.terms;
      saveSeat({ memory, finished: { ...item.result, terms: { pick, question }, me } });
    }
  }

  function connect(memory: Memory): Guest {
    const connected: Guest = new Guest(memory, {
      dial,
      remember: () => saveSeat({ ...loadSeat(), memory }),
      changed(news) {
        if (isSeated(connected)) hear(connected, memory, news);
        if (connected.parting === "quit") forgetSeat();
        redraw();
      },
    });
    return connected;
  }

  const [guest, setGuest] = useState(() => first && connect(first));
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["online", "pageshow", "focus", "visibilitychange"])
      addEventListener(event, () => guest?.wake(), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [guest]);
  const isWaiting = guest?.game?.phase !== "over" || guest.own?.ready === true;
  const needsTap = useWakeLock(guest !== undefined && !guest.parting && isWaiting);

  /** With no memory, it goes back to the form that asks for a name. */
  function enter(memory?: Memory): void {
    guest?.close();
    setGuest(memory && connect(memory));
  }
  return { guest, held, followed, notice, unread, needsTap, enter };
}
