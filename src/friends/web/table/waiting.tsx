// What a guest sees while they have no duel to play: the lobby, other people's duels, or the result.

import { joinWords } from "../../../engine/strings.ts";
import { CopyButton } from "../../../ui/web/copy-button.tsx";
import { Confetti } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { isLive } from "../../table/game.ts";
import type { SeatedGuest } from "../../table/guest.ts";
import * as wording from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { Bracket } from "./bracket.tsx";
import { Clock, DuelStage } from "./duel.tsx";
import { Invitation } from "./invitation.tsx";
import { People } from "./people.tsx";

/** Start, for those who may, with the names of any who would be dealt in while away. */
function Start({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const { players, undecided, isRematch } = guest.company.next;
  const mayStart = wording.mayStart(guest);
  // If they alone have yet to ask for the rematch, that button does the same.
  const isWanted = isRematch ? mayStart && undecided.some((name) => name !== guest.own.name) : guest.own.runsTable;
  if (!isWanted) return null;
  return (
    <>
      <button
        type="button"
        class={isRematch ? undefined : "primary"}
        aria-disabled={!mayStart}
        onClick={() => mayStart && guest.ask({ type: "start" })}
      >
        {say.page.start(players.length)}
      </button>
      <p class="lead faint">{wording.describeAbsent(say, guest)}</p>
    </>
  );
}

function WatchButton({ guest }: { guest: SeatedGuest }) {
  const { page } = useSay<TablePageText>();
  const { watches } = guest.own;
  return (
    <button type="button" onClick={() => guest.ask(watches ? { type: "ready", ready: true } : { type: "watch" })}>
      {watches ? page.play : page.onlyWatch}
    </button>
  );
}

function Lobby({ guest, news }: { guest: SeatedGuest; news: string }) {
  const say = useSay<TablePageText>();
  const isOpener = guest.company.opener === guest.own.name;
  return (
    <>
      <p class="faint centred">{wording.describeTerms(say, guest.terms)}</p>
      <Start guest={guest} />
      {isOpener && <Invitation guest={guest} />}
      <People guest={guest} />
      <WatchButton guest={guest} />
      <p class="lead faint">{news}</p>
      {!isOpener && <Invitation guest={guest} />}
    </>
  );
}

/** Asking for the next game, taking that back, or sitting it out. */
function NextGame({ guest, news }: { guest: SeatedGuest; news: string }) {
  const say = useSay<TablePageText>();
  const { ready, watches, isPlayer } = guest.own;
  const ask = isPlayer && !watches ? say.page.rematch : say.page.playNext;
  return (
    <>
      <p class="verdict next-game" role="status">
        {joinWords(news, watches && say.table.lobby.sittingOut, !guest.lostAt && wording.describeLobby(say, guest))}
      </p>
      <div class={watches ? "stack" : "pair"}>
        <button
          type="button"
          class={ready || watches ? undefined : "primary"}
          onClick={() => guest.ask({ type: "ready", ready: !ready })}
        >
          {ready ? say.page.takeBack : ask}
        </button>
        {!watches && <WatchButton guest={guest} />}
      </div>
      <Start guest={guest} />
    </>
  );
}

/** A game that is going on without them, or has ended. `followed` is the id of the duel that had the latest round. */
export function Overview({ guest, followed, news }: { guest: SeatedGuest; followed?: number; news: string }) {
  const say = useSay<TablePageText>();
  const { game, parting } = guest;
  if (!game) return <Lobby guest={guest} news={news} />;
  const isOver = game.phase === "over";
  const duel = isOver ? game.duels.at(-1) : (game.duels[followed ?? -1] ?? game.duels.find(isLive));
  const round = duel?.last;
  const earlier = game.pickedFor.filter((name) => isOver && !round?.pickedFor.includes(name)).map(say.displayName);
  const chance = joinWords(game.isCutShort && say.table.cutShort, earlier.length > 0 && say.page.earlier(earlier));
  return (
    <>
      {isOver && wording.cameOutWell(game, wording.playerOf(guest)) && <Confetti />}
      {!isOver && <Clock guest={guest} />}
      {duel && <DuelStage guest={guest} duel={duel} round={round} />}
      <p class="verdict">{duel && round && wording.describeRound(say, guest, duel, round)}</p>
      <p class="lead faint">{chance}</p>
      {isOver && <p class="lead">{wording.describeTally(say, guest)}</p>}
      {isOver && !parting && <NextGame guest={guest} news={news} />}
      {isOver && (
        <CopyButton
          label={say.page.copyResult}
          text={wording.numberIfLost(say, guest, wording.resultLine(say, game))}
        />
      )}
      {!isOver && <p class="lead faint">{news}</p>}
      <Bracket guest={guest} />
      {!parting && <People guest={guest} />}
    </>
  );
}
