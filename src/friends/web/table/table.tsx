import { Alert, Frame, MenuDialog } from "../../../ui/web/frame.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import type { Guest, Parting } from "../../table/guest.ts";
import type { Memory } from "../../table/memory.ts";
import { closedAfterGame, isSeated, lobbyOf } from "../../table/status.ts";
import {
  describeNews,
  describeTrouble,
  describeTurn,
  hasHostProbablyGone,
  headline,
  questionOf,
} from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { Between, Details } from "./between.tsx";
import { MissingScreen, NewTable, OutsideScreen } from "./closed.tsx";
import { loadMemory } from "./connect.ts";
import { DoorScreen } from "./door.tsx";
import { DuelScreen, heldHeadline } from "./duel.tsx";
import { Claims } from "./people.tsx";
import { useVisit } from "./visit.ts";

/** After these partings the table is still there, and they may go back to it. */
const mayReturn: readonly Parting[] = ["quit", "reseated", "replaced", "dropped", "full"];
/** After these, the last result is no longer theirs to look at. */
const finalPartings: readonly Parting[] = ["quit", "removed", "reseated"];

/** What someone who isn't at the table can do next. */
function WayOn({ guest, enter }: { guest: Guest; enter(memory?: Memory): void }) {
  const { page } = useSay<TablePageText>();
  const { parting } = guest;
  if (guest.isClaiming || parting === "refused") {
    return (
      <button type="button" onClick={() => enter()}>
        {page.otherName}
      </button>
    );
  }
  if (!parting) return hasHostProbablyGone(guest) ? <NewTable /> : null;
  if (!mayReturn.includes(parting)) return <NewTable />;
  return (
    <button type="button" onClick={() => enter(loadMemory())}>
      {parting === "replaced" ? page.playHere : page.comeBack}
    </button>
  );
}

export function TableScreen({ memory }: { memory?: Memory }) {
  const say = useSay<TablePageText>();
  const { guest, name, held, followed, notice, enter } = useVisit(memory ?? loadMemory());
  if (!guest || guest.parting === "name-taken")
    return <DoorScreen taken={name} onEnter={(fresh) => enter(loadMemory() ?? fresh)} />;
  if (guest.parting === "unknown-link") return <MissingScreen />;

  const trouble = describeTrouble(say, guest);
  const title = guest.terms && questionOf(guest.terms);
  const hasResult = guest.game?.phase === "over" && !(guest.parting && finalPartings.includes(guest.parting));
  if (!isSeated(guest) || guest.isLeaving || (guest.parting && !hasResult)) {
    const waiting = guest.isClaiming ? say.table.claiming : say.page.connecting;
    return (
      <OutsideScreen title={title} message={trouble || waiting}>
        <WayOn guest={guest} enter={enter} />
      </OutsideScreen>
    );
  }

  const { game } = guest;
  const duel = held?.duel ?? game?.duelOf(guest.player);
  const { isReady, watches, claims, mayStart } = lobbyOf(guest);
  const screen = duel
    ? [game?.number, duel.id, claims]
    : [game?.number, game?.inPlay, isReady, watches, mayStart, claims];
  const details = (
    // The key closes the sheet whenever there is something new to see behind it.
    <MenuDialog key={`${game?.number} ${duel?.id} ${held?.round}`} label={say.page.details}>
      <Details guest={guest} />
    </MenuDialog>
  );
  const standing = duel ? describeTurn(say, guest, duel) : headline(say, guest);
  const news = notice ? describeNews(say, guest, notice).join(" ") : "";
  return (
    <Frame title={title} fitted={duel !== undefined} corner={details} screen={screen.join()}>
      <div class="notices">
        <Alert text={!closedAfterGame(guest) && trouble} />
        {duel && notice?.kind === "reseated" && <p class="faint centred">{news}</p>}
        {!guest.parting && <Claims guest={guest} />}
      </div>
      <h2 class="headline" aria-live="polite">
        {held ? (
          <span class="late" key={held.round}>
            {heldHeadline(say, held, guest.name)}
          </span>
        ) : (
          standing
        )}
      </h2>
      {duel ? (
        <DuelScreen guest={guest} duel={duel} held={held} isLive={!held && guest.mustPick} />
      ) : (
        <Between guest={guest} followed={followed} news={news} />
      )}
      {!duel && closedAfterGame(guest) && <p class="faint centred">{trouble}</p>}
      {!duel && <WayOn guest={guest} enter={enter} />}
    </Frame>
  );
}
