// Keeps a guest at the table for as long as the page is open, and draws the page again whenever they hear anything.
import { useEffect, useState } from "preact/hooks";
import { doubleTap, useRedraw } from "../../../ui/web/hooks.ts";
import type { Duel } from "../../table/duel.ts";
import { Guest } from "../../table/guest.ts";
import type { RoundNews } from "../../table/knockout.ts";
import type { Memory } from "../../table/memory.ts";
import type { News } from "../../table/news.ts";
import { dial, forgetMemory, forgetResult, saveResult, storeMemory } from "./connect.ts";

/** In milliseconds: how long a round of one's own stays on the stage, and one that ends a duel. */
const holdTimes = { round: 1800, duel: 3000 };

const noticeKinds: readonly News["kind"][] = ["left", "watching", "reseated"];

export function useVisit(first: Memory | undefined) {
  /** A round of their own that is on the stage. */
  const [held, setHeld] = useState<RoundNews>();
  /** The duel of the latest round, whoever's it was. */
  const [followed, setFollowed] = useState<Duel>();
  /** The latest news of someone leaving, choosing to watch or getting their seat back, since a game last began. */
  const [notice, setNotice] = useState<News & { name: string }>();
  const redraw = useRedraw(500);

  function hear(guest: Guest, news: News): void {
    if (news.kind === "round") {
      setFollowed(news.duel);
      if (news.duel.players.includes(guest.player)) setHeld(news);
    } else if (news.kind === "drawn") {
      setFollowed(undefined);
      setNotice(undefined);
      forgetResult();
    } else if (news.kind === "over") saveResult(news.game, guest.player);
    else if (noticeKinds.includes(news.kind) && "name" in news && news.name !== guest.name) setNotice(news);
  }

  function enter(memory: Memory): { guest: Guest; memory: Memory } {
    const guest: Guest = new Guest(memory, {
      dial,
      ...storeMemory(),
      changed(news) {
        for (const item of news) hear(guest, item);
        // After a reload the whole game arrives at once, and none of its rounds is new.
        if (news.some(({ kind }) => kind === "drawn")) setHeld(undefined);
        // Someone who was removed or refused keeps their memory, so that a reload tells them so again.
        if (guest.parting === "quit" || guest.parting === "reseated" || guest.parting === "name-taken") forgetMemory();
        redraw();
      },
    });
    return { guest, memory };
  }

  const [visit, setVisit] = useState(() => first && enter(first));
  const guest = visit?.guest;
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["online", "pageshow", "focus", "visibilitychange"])
      addEventListener(event, () => guest?.wake(), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [guest]);

  // A round is held only while someone can see it, and for at most a third of the next move's time.
  const isVisible = !document.hidden;
  useEffect(() => {
    if (!held || !isVisible) return;
    const usual = held.duel.ending ? holdTimes.duel : holdTimes.round;
    const longest = Math.max(doubleTap, (1000 * (guest?.terms?.timeout ?? 0)) / 3);
    const timer = setTimeout(() => setHeld(undefined), Math.min(usual, longest));
    return () => clearTimeout(timer);
  }, [held, isVisible]);

  const person = guest?.company?.people.find(({ name }) => name === notice?.name);
  const isOutdated = notice?.kind === "left" ? person !== undefined : notice?.kind === "watching" && !person?.watches;
  return {
    guest,
    name: visit?.memory.name,
    held,
    followed,
    notice: isOutdated ? undefined : notice,
    /** With no memory, goes back to the door. */
    enter(memory?: Memory) {
      guest?.close();
      if (!memory) forgetMemory();
      setVisit(memory && enter(memory));
    },
  };
}
