// The screens outside a duel: the lobby, the wait for other duels, and the result.
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import type { PageText } from "../../core/language/page.ts";
import type { Duel } from "../../core/table/duel.ts";
import type { Knockout } from "../../core/table/knockout.ts";
import { awaitsFirstGame, lobbyOf, type SeatedGuest } from "../../core/table/status.ts";
import {
  describeForfeits,
  describeLobby,
  describeTally,
  describeTerms,
  questionOf,
  resultLine,
  resultReasons,
  roundVerdict,
} from "../../core/table/wording.ts";
import { useSay } from "../frame.tsx";
import { Confetti, RulesList } from "../hands.tsx";
import { DuelStage } from "./duel.tsx";
import { Duels, People } from "./people.tsx";

function CopyButton({ label, text }: { label: string; text: string }) {
  const say = useSay<PageText>();
  const [copied, setCopied] = useState("");
  const words = useRef<HTMLSpanElement>(null);
  function copy(): void {
    // A plain-http page has no navigator.clipboard, but this works everywhere.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    // Safari copies only while something is selected.
    if (words.current) getSelection()?.selectAllChildren(words.current);
    document.addEventListener("copy", fill);
    if (document.execCommand("copy")) setCopied(text);
    document.removeEventListener("copy", fill);
    getSelection()?.removeAllRanges();
    setTimeout(() => setCopied(""), 2000);
  }
  return (
    <button type="button" onClick={copy}>
      <span ref={words} class="selectable" aria-live="polite">
        {copied === text ? say.page.copied : label}
      </span>
    </button>
  );
}

function Invitation({ guest }: { guest: SeatedGuest }) {
  const { page } = useSay<PageText>();
  const link = guest.place.link ?? location.origin + location.pathname;
  const { size, squares } = useMemo(() => {
    const { data, size } = encode(link, { border: 3 });
    return {
      size,
      squares: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  }, [link]);
  return (
    <section class="card stack">
      <p class="faint">{page.invite}</p>
      <svg class="code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={page.code}>
        <path d={squares} />
      </svg>
      <input readOnly value={link} aria-label={page.link} onFocus={({ currentTarget }) => currentTarget.select()} />
      <CopyButton label={page.copyLink} text={link} />
    </section>
  );
}

function StartButton({ guest }: { guest: SeatedGuest }) {
  const { page } = useSay<PageText>();
  const { runsTable, mayStart, willing } = lobbyOf(guest);
  if (!runsTable || (!mayStart && (!awaitsFirstGame(guest) || guest.place.terms.players === 2))) return null;
  return (
    <button type="button" class="primary" aria-disabled={!mayStart} onClick={() => guest.ask({ type: "start" })}>
      {page.start(Math.max(2, Math.min(willing.length, guest.place.terms.players)))}
    </button>
  );
}

export function Lobby({ guest }: { guest: SeatedGuest }) {
  const say = useSay<PageText>();
  const { isReady, isOpener } = lobbyOf(guest);
  return (
    <>
      <p class="faint centred">{describeTerms(say, guest.place.terms)}</p>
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
function LastDuel({
  guest,
  duel,
  reasons,
}: {
  guest: SeatedGuest;
  duel: Duel | undefined;
  reasons: readonly string[];
}) {
  const say = useSay<PageText>();
  const { terms, name } = guest.place;
  const round = duel?.ending?.forfeits.length === 0 ? duel.last : undefined;
  return (
    <>
      {reasons.length > 0 && <p class="lead">{reasons.join(" ")}</p>}
      {duel && round && <DuelStage guest={guest} duel={duel} round={round} />}
      {duel && round && <p class="verdict">{roundVerdict(say, terms, duel, round, name)}</p>}
    </>
  );
}

export function Watching({ guest, game }: GameProps) {
  const say = useSay<PageText>();
  const me = guest.place.name;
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

export function Result({ guest, game }: GameProps) {
  const say = useSay<PageText>();
  const me = guest.place.name;
  const isPlayer = game.members.has(me);
  const isGood = isPlayer && (game.result === me) === (game.terms.pick === "winner");
  const reasons = resultReasons(say, game);
  return (
    <>
      {isGood && <Confetti />}
      <LastDuel guest={guest} duel={reasons.length ? undefined : game.meetings.at(-1)?.duel} reasons={reasons} />
      <p class="lead" role="status">
        {`${describeTally(say, guest)} ${guest.parting ? "" : describeLobby(say, guest)}`.trim()}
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
      {game.members.size > 2 && <Duels game={game} me={me} />}
      {!guest.parting && <People guest={guest} />}
    </>
  );
}

/** All that doesn't fit beside a duel. */
export function Details({ guest }: { guest: SeatedGuest }) {
  const say = useSay<PageText>();
  const { game, place, parting } = guest;
  const { rules } = place.terms;
  return (
    <>
      <h2 dir="auto">{questionOf(place.terms) || say.frame.title}</h2>
      <p class="faint">{`${say.table.youAre(say.person(place.name))} ${describeTerms(say, place.terms)}`}</p>
      {game && game.members.size > 2 && <Duels game={game} me={place.name} />}
      <People guest={guest} />
      <RulesList rules={rules} />
      {!parting && <Invitation guest={guest} />}
      {!parting && (
        <button type="button" onClick={() => confirm(say.page.confirmLeave) && guest.quit()}>
          {say.page.leave}
        </button>
      )}
    </>
  );
}
