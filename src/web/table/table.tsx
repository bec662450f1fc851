import { useEffect, useState } from "preact/hooks";
import type { PageText } from "../../core/language/page.ts";
import type { Memory } from "../../core/table/contestant.ts";
import { Guest, type Parting } from "../../core/table/guest.ts";
import type { RoundNews } from "../../core/table/knockout.ts";
import { awaitsFirstGame, isSeated, isSettled } from "../../core/table/status.ts";
import { describeTrouble, headline, questionOf } from "../../core/table/wording.ts";
import { Alert, Frame, Sheet, useSay } from "../frame.tsx";
import { doubleTap, useRedraw } from "../hooks.ts";
import { Details, Lobby, Result, Watching } from "./between.tsx";
import { dial, forgetSeat, keepSeat, recallSeat } from "./connect.ts";
import { DoorScreen, MissingScreen } from "./door.tsx";
import { DuelScreen, heldHeadline } from "./duel.tsx";
import { Claims } from "./people.tsx";

/** In milliseconds: how long a round of one's own stays on the stage, and one that ends a duel. */
const holds = { round: 1800, duel: 3000 };

/** After these, the seat that this browser kept is of no more use. */
const forgotten: readonly Parting[] = ["quit", "removed", "reseated"];

/** Keeps a guest at the table for as long as the page is open, and draws the page again whenever they hear anything. */
function useGuest(first: Memory | undefined) {
  const [held, setHeld] = useState<RoundNews>();
  const redraw = useRedraw(500);

  function enter(memory: Memory): { guest: Guest; memory: Memory } {
    const guest: Guest = new Guest(memory, {
      dial,
      ...keepSeat(),
      changed(news) {
        const own = news.findLast(
          (item) => item.kind === "round" && item.duel.players.includes(guest.place?.name ?? ""),
        );
        if (own?.kind === "round") setHeld(own);
        if (guest.parting && forgotten.includes(guest.parting)) forgetSeat();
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

  // The hold runs only while someone can see it, and never takes much of the next move's time.
  const isVisible = !document.hidden;
  useEffect(() => {
    const most = Math.max(doubleTap, (1000 * (guest?.place?.terms.timeout ?? 0)) / 3);
    const timer =
      held && isVisible
        ? setTimeout(() => setHeld(undefined), Math.min(most, held.duel.ending ? holds.duel : holds.round))
        : undefined;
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
  const say = useSay<PageText>();
  const { guest, name, held, enter } = useGuest(memory ?? recallSeat());
  if (!guest || guest.parting === "name-taken")
    return <DoorScreen taken={name} onEnter={(fresh) => enter(recallSeat() ?? fresh)} />;
  if (guest.parting === "unknown-link") return <MissingScreen />;

  const trouble = describeTrouble(say, guest);
  const hasResult = guest.game?.phase === "over" && !(guest.parting && forgotten.includes(guest.parting));
  const again = guest.parting && ["quit", "reseated", "replaced", "dropped", "full"].includes(guest.parting) && (
    <button type="button" onClick={() => enter(recallSeat())}>
      {guest.parting === "replaced" ? say.page.playHere : say.page.join}
    </button>
  );
  if (!isSeated(guest) || (guest.parting && !hasResult)) {
    return (
      <Frame title={guest.place && questionOf(guest.place.terms)}>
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

  const { game, place } = guest;
  const duel = held?.duel ?? game?.duelOf(place.name);
  const isOver = game?.phase === "over";
  const isWaiting = awaitsFirstGame(guest);
  const details = (
    // It closes whenever there is something to see behind it.
    <Sheet key={`${game?.number} ${duel?.id} ${held?.round}`} label={say.page.details}>
      <Details guest={guest} />
    </Sheet>
  );
  return (
    <Frame title={questionOf(place.terms)} fitted={duel !== undefined} corner={details}>
      <div class="notices">
        <Alert text={!isSettled(guest) && trouble} />
        {again}
        {!guest.parting && <Claims guest={guest} />}
      </div>
      <h2 class="headline" aria-live="polite">
        {held ? (
          <span class="late" key={held.round}>
            {heldHeadline(say, held, place.name)}
          </span>
        ) : (
          headline(say, guest)
        )}
      </h2>
      {duel && <DuelScreen guest={guest} duel={duel} held={held} isLive={!held && guest.mustPick} />}
      {!duel && isWaiting && <Lobby guest={guest} />}
      {!duel &&
        game &&
        !isWaiting &&
        (isOver ? <Result guest={guest} game={game} /> : <Watching guest={guest} game={game} />)}
      {!duel && isSettled(guest) && <p class="faint centred">{trouble}</p>}
    </Frame>
  );
}
