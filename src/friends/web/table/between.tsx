// What a guest sees while they have no duel to play: the lobby, other people's duels, or the result.

import { joinWords } from "../../../engine/strings.ts";
import { CopyButton } from "../../../ui/web/copy-button.tsx";
import { Confetti, RulesList } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import type { Duel } from "../../table/duel.ts";
import type { Knockout } from "../../table/knockout.ts";
import { cameOutWell, type FinishedGame, lobbyOf, type SeatedGuest } from "../../table/status.ts";
import {
  describeForfeits,
  describeGamesSoFar,
  describeLobby,
  describeRound,
  describeTerms,
  questionOf,
  resultLine,
  resultReasons,
} from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { Duels } from "./bracket.tsx";
import { DuelStage } from "./duel.tsx";
import { Invitation } from "./invitation.tsx";
import { People } from "./people.tsx";

function StartButton({ guest }: { guest: SeatedGuest }) {
  const { page } = useSay<TablePageText>();
  const { runsTable, mayStart, isStarting, isRematch, playersIfStarted, undecided } = lobbyOf(guest);
  const unanswered = undecided.filter((name) => name !== guest.name);
  const isWanted = isRematch ? mayStart && unanswered.length > 0 : runsTable && guest.terms.players !== 2;
  if (!isWanted || isStarting) return null;
  return (
    <button
      type="button"
      class={isRematch ? undefined : "primary"}
      aria-disabled={!mayStart}
      onClick={() => mayStart && guest.ask({ type: "start" })}
    >
      {unanswered.length > 0 ? page.startWithout(unanswered) : page.start(playersIfStarted)}
    </button>
  );
}

function WatchButton({ guest }: { guest: SeatedGuest }) {
  const { page } = useSay<TablePageText>();
  const { watches } = lobbyOf(guest);
  return (
    <button type="button" onClick={() => guest.ask(watches ? { type: "ready", ready: true } : { type: "watch" })}>
      {watches ? page.play : page.onlyWatch}
    </button>
  );
}

function Lobby({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const { isOpener } = lobbyOf(guest);
  return (
    <>
      <p class="faint centred">{describeTerms(say, guest.terms)}</p>
      <StartButton guest={guest} />
      {isOpener && <Invitation guest={guest} />}
      <People guest={guest} />
      <WatchButton guest={guest} />
      {!isOpener && <Invitation guest={guest} />}
    </>
  );
}

interface GameProps {
  guest: SeatedGuest;
  game: Knockout;
}

/** A duel's hands, with its latest round if it has had one. Nothing for one that ended by forfeit. */
function Hands({ guest, duel }: { guest: SeatedGuest; duel: Duel | undefined }) {
  const say = useSay<TablePageText>();
  if (!duel || duel.ending?.forfeits.length) return null;
  return (
    <>
      <DuelStage guest={guest} duel={duel} round={duel.last} />
      <p class="verdict">{duel.last && describeRound(say, guest, duel, duel.last)}</p>
    </>
  );
}

/** `followed` is the duel whose round they were last shown. */
function Watching({ guest, game, followed, news }: GameProps & { followed: Duel | undefined; news: string }) {
  const say = useSay<TablePageText>();
  const me = guest.player;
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
      <p class="lead">{joinWords(...describeForfeits(say, game.lastDuelOf(me)?.ending?.forfeits ?? []), news)}</p>
      <Hands guest={guest} duel={followed ?? game.duelsInPlay[0]} />
      {game.players.size > 2 && <Duels game={game} me={me} />}
      <People guest={guest} />
    </>
  );
}

/** What to paste into a chat, and to compare. */
export function Proof({ game }: { game: FinishedGame }) {
  const say = useSay<TablePageText>();
  return (
    <>
      <CopyButton label={say.page.copyResult} text={resultLine(say, game)} />
      <details>
        <summary>{say.page.fingerprint}</summary>
        <p class="fingerprint">{game.fingerprint}</p>
        <p class="faint">{say.table.compare}</p>
      </details>
    </>
  );
}

/** Asking for the next game, taking that back, or sitting it out. */
function NextGame({ guest, news }: { guest: SeatedGuest; news: string }) {
  const say = useSay<TablePageText>();
  const { isReady, watches } = lobbyOf(guest);
  const ask = guest.player ? say.page.rematch : say.page.playNext;
  return (
    <>
      <p class="lead" role="status">
        {joinWords(news, describeLobby(say, guest))}
      </p>
      <div class={watches ? "stack" : "pair"}>
        <button
          type="button"
          class={isReady ? undefined : "primary"}
          onClick={() => guest.ask({ type: "ready", ready: !isReady })}
        >
          {isReady ? say.page.takeBack : ask}
        </button>
        {!watches && <WatchButton guest={guest} />}
      </div>
      <StartButton guest={guest} />
    </>
  );
}

function Result({ guest, game, news }: GameProps & { news: string }) {
  const say = useSay<TablePageText>();
  const me = guest.player;
  return (
    <>
      {cameOutWell(game, me) && <Confetti />}
      <p class="lead">{resultReasons(say, game).join(" ")}</p>
      {game.decidingForfeits.length === 0 && <Hands guest={guest} duel={game.pairings.at(-1)?.duel} />}
      <p class="lead">{describeGamesSoFar(say, guest)}</p>
      {!guest.parting && <NextGame guest={guest} news={news} />}
      <Proof game={game} />
      {game.players.size > 2 && <Duels game={game} me={me} />}
      {!guest.parting && <People guest={guest} />}
    </>
  );
}

/** `news` is of someone who has left, chosen to watch or got their seat back. */
export function Between({ guest, followed, news }: { guest: SeatedGuest; followed: Duel | undefined; news: string }) {
  const { game } = guest;
  if (!game) return <Lobby guest={guest} />;
  if (game.inPlay) return <Watching guest={guest} game={game} followed={followed} news={news} />;
  return <Result guest={guest} game={game} news={news} />;
}

/** The sheet behind the menu button: the terms, the people, the rules and the link. */
export function Details({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const { game, name, terms, parting } = guest;
  return (
    <>
      <h2 dir="auto">{questionOf(terms) || say.frame.title}</h2>
      <p class="faint">{`${say.table.youAre(say.guestName(name))} ${describeTerms(say, terms)}`}</p>
      {game && game.players.size > 2 && <Duels game={game} me={guest.player} />}
      <People guest={guest} />
      <RulesList rules={terms.rules} />
      {!parting && <Invitation guest={guest} />}
      {!parting && (
        <button type="button" onClick={() => confirm(say.page.confirmLeave) && guest.leave()}>
          {say.page.leave}
        </button>
      )}
    </>
  );
}
