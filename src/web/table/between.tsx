import type { TablePageText } from "../../core/language/table-page.ts";
import { joinWords } from "../../core/language/text.ts";
import type { Duel } from "../../core/table/duel.ts";
import type { Knockout } from "../../core/table/knockout.ts";
import { cameOutWell, isInLobby, lobbyOf, type SeatedGuest } from "../../core/table/status.ts";
import {
  describeForfeits,
  describeGamesSoFar,
  describeLobby,
  describeRound,
  describeTerms,
  questionOf,
  resultLine,
  resultReasons,
} from "../../core/table/wording.ts";
import { CopyButton } from "../copy-button.tsx";
import { Confetti, RulesList } from "../hands.tsx";
import { useSay } from "../language.tsx";
import { Duels } from "./bracket.tsx";
import { DuelStage } from "./duel.tsx";
import { Invitation } from "./invitation.tsx";
import { People } from "./people.tsx";

function StartButton({ guest }: { guest: SeatedGuest }) {
  const { page } = useSay<TablePageText>();
  const { runsTable, mayStart, ready } = lobbyOf(guest);
  const isGathering = isInLobby(guest) && guest.terms.players > 2;
  if (!runsTable || !(mayStart || isGathering)) return null;
  return (
    <button type="button" class="primary" aria-disabled={!mayStart} onClick={() => guest.ask({ type: "start" })}>
      {page.start(Math.max(2, Math.min(ready.length, guest.terms.players)))}
    </button>
  );
}

function Lobby({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const { isReady, isOpener } = lobbyOf(guest);
  return (
    <>
      <p class="faint centred">{describeTerms(say, guest.terms)}</p>
      <StartButton guest={guest} />
      {isOpener && <Invitation guest={guest} />}
      <People guest={guest} />
      {!isOpener && <Invitation guest={guest} />}
      <button type="button" onClick={() => guest.ask({ type: "ready", ready: !isReady })}>
        {isReady ? say.page.onlyWatch : say.page.play}
      </button>
    </>
  );
}

interface GameProps {
  guest: SeatedGuest;
  game: Knockout;
}

/** The last round of a duel that was played out, or else why it wasn't. */
function LastDuel({ guest, duel, reasons }: { guest: SeatedGuest; duel?: Duel; reasons: string[] }) {
  const say = useSay<TablePageText>();
  const round = duel?.ending?.forfeits.length === 0 ? duel.last : undefined;
  return (
    <>
      {reasons.length > 0 && <p class="lead">{reasons.join(" ")}</p>}
      {duel && round && <DuelStage guest={guest} duel={duel} round={round} />}
      {duel && round && <p class="verdict">{describeRound(say, guest, duel, round)}</p>}
    </>
  );
}

function Watching({ guest, game }: GameProps) {
  const say = useSay<TablePageText>();
  const me = guest.name;
  const duel = game.lastDuelOf(me);
  return (
    <>
      {game.mayComeBack(me) && (
        <section class="card stack">
          <p>{say.table.mayComeBack}</p>
          <button type="button" class="primary" onClick={() => guest.ask({ type: "back" })}>
            {say.page.back}
          </button>
        </section>
      )}
      <LastDuel guest={guest} duel={duel} reasons={describeForfeits(say, duel?.ending?.forfeits ?? [])} />
      <Duels game={game} me={me} />
    </>
  );
}

function Result({ guest, game }: GameProps) {
  const say = useSay<TablePageText>();
  const me = guest.name;
  const isPlayer = game.players.has(me);
  const reasons = resultReasons(say, game);
  return (
    <>
      {cameOutWell(game, me) && <Confetti />}
      <LastDuel guest={guest} duel={reasons.length ? undefined : game.pairings.at(-1)?.duel} reasons={reasons} />
      <p class="lead" role="status">
        {joinWords(describeGamesSoFar(say, guest), !guest.parting && describeLobby(say, guest))}
      </p>
      {!guest.parting && !lobbyOf(guest).isReady && (
        <button type="button" class="primary" onClick={() => guest.ask({ type: "ready", ready: true })}>
          {isPlayer ? say.page.rematch : say.page.playNext}
        </button>
      )}
      {!guest.parting && <StartButton guest={guest} />}
      <CopyButton label={say.page.copyResult} text={resultLine(say, game)} />
      <details>
        <summary>{say.page.fingerprint}</summary>
        <p class="fingerprint">{game.fingerprint}</p>
        <p class="faint">{say.table.compare}</p>
      </details>
      {game.players.size > 2 && <Duels game={game} me={me} />}
      {!guest.parting && <People guest={guest} />}
    </>
  );
}

export function Between({ guest }: { guest: SeatedGuest }) {
  const { game } = guest;
  if (!game || isInLobby(guest)) return <Lobby guest={guest} />;
  return game.inPlay ? <Watching guest={guest} game={game} /> : <Result guest={guest} game={game} />;
}

/** The sheet behind the menu button: the terms, the people, the rules and the link. */
export function Details({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const { game, name, terms, parting } = guest;
  return (
    <>
      <h2 dir="auto">{questionOf(terms) || say.frame.title}</h2>
      <p class="faint">{`${say.table.youAre(say.guestName(name))} ${describeTerms(say, terms)}`}</p>
      {game && game.players.size > 2 && <Duels game={game} me={name} />}
      <People guest={guest} />
      <RulesList rules={terms.rules} />
      {!parting && <Invitation guest={guest} />}
      {!parting && (
        <button type="button" onClick={() => confirm(say.page.confirmLeave) && guest.quit()}>
          {say.page.leave}
        </button>
      )}
    </>
  );
}
