import { useEffect, useState } from "preact/hooks";
import type { TablePageText } from "../../core/language/table-page.ts";
import { Guest, type Parting } from "../../core/table/guest.ts";
import type { RoundNews } from "../../core/table/knockout.ts";
import type { Memory } from "../../core/table/memory.ts";
import { closedAfterGame, isSeated } from "../../core/table/status.ts";
import { describeTrouble, headline, questionOf } from "../../core/table/wording.ts";
import { Alert, Frame, Sheet } from "../frame.tsx";
import { doubleTap, useRedraw } from "../hooks.ts";
import { useSay } from "../language.tsx";
import { Between, Details } from "./between.tsx";
import { dial, forgetMemory, loadMemory, storeMemory } from "./connect.ts";
import { DoorScreen, MissingScreen } from "./door.tsx";
import { DuelScreen, heldHeadline } from "./duel.tsx";
import { Claims } from "./people.tsx";

/** In milliseconds: how long a round of one's own stays on the stage, and one that ends a duel. */
const holdTimes = { round: 1800, duel: 3000 };

/** After these partings, the seat that this browser kept is of no more use. */
const finalPartings: readonly Parting[] = ["quit", "removed", "reseated"];

/** Keeps a guest at the table for as long as the page is open, and draws the page again whenever they hear anything. */
function useGuest(first: Memory | undefined) {
  const [held, setHeld] = useState<RoundNews>();
  const redraw = useRedraw(500);

  function enter(memory: Memory): { guest: Guest; memory: Memory } {
    const guest: Guest = new Guest(memory, {
      dial,
      ...storeMemory(),
      changed(news) {
        const own = news.filter((item) => item.kind === "round" && item.duel.players.includes(guest.name ?? "")).at(-1);
        if (own?.kind === "round") setHeld(own);
        if (guest.parting && finalPartings.includes(guest.parting)) forgetMemory();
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

  return {
    guest,
    name: visit?.memory.name,
    held,
    enter(memory?: Memory) {
      guest?.close();
      setVisit(memory && enter(memory));
    },
  };
}

export function TableScreen({ memory }: { memory?: Memory }) {
  const say = useSay<TablePageText>();
  const { guest, name, held, enter } = useGuest(memory ?? loadMemory());
  if (!guest || guest.parting === "name-taken")
    return <DoorScreen taken={name} onEnter={(fresh) => enter(loadMemory() ?? fresh)} />;
  if (guest.parting === "unknown-link") return <MissingScreen />;

  const trouble = describeTrouble(say, guest);
  const hasResult = guest.game?.phase === "over" && !(guest.parting && finalPartings.includes(guest.parting));
  const again = guest.parting && ["quit", "reseated", "replaced", "dropped", "full"].includes(guest.parting) && (
    <button type="button" onClick={() => enter(loadMemory())}>
      {guest.parting === "replaced" ? say.page.playHere : say.page.join}
    </button>
  );
  if (!isSeated(guest) || (guest.parting && !hasResult)) {
    return (
      <Frame title={guest.terms && questionOf(guest.terms)}>
        <Alert text={trouble} />
        {!trouble && <p role="status">{guest.isClaiming ? say.table.claiming : say.page.connecting}</p>}
        {again}
        {guest.isClaiming && (
          <button type="button" onClick={() => enter()}>
            {say.page.otherName}
          </button>
        )}
      </Frame>
    );
  }

  const { game } = guest;
  const duel = held?.duel ?? game?.duelOf(guest.name);
  const details = (
    // The key closes the sheet whenever there is something new to see behind it.
    <Sheet key={`${game?.number} ${duel?.id} ${held?.round}`} label={say.page.details}>
      <Details guest={guest} />
    </Sheet>
  );
  return (
    <Frame title={questionOf(guest.terms)} fitted={duel !== undefined} corner={details}>
      <div class="notices">
        <Alert text={!closedAfterGame(guest) && trouble} />
        {again}
        {!guest.parting && <Claims guest={guest} />}
      </div>
      <h2 class="headline" aria-live="polite">
        {held ? (
          <span class="late" key={held.round}>
            {heldHeadline(say, held, guest.name)}
          </span>
        ) : (
          headline(say, guest)
        )}
      </h2>
      {duel ? (
        <DuelScreen guest={guest} duel={duel} held={held} isLive={!held && guest.mustPick} />
      ) : (
        <Between guest={guest} />
      )}
      {!duel && closedAfterGame(guest) && <p class="faint centred">{trouble}</p>}
    </Frame>
  );
}
