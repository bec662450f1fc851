// A duel on the stage: one's own, or one that is being watched.

import type { Seat } from "../../../engine/rules/rules.ts";
import { joinWords } from "../../../engine/strings.ts";
import { SignButtons, Stage } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import type { DuelRound } from "../../table/game.ts";
import type { SeatedGuest } from "../../table/guest.ts";
import type { RoundNews } from "../../table/news.ts";
import type { DuelView } from "../../table/view.ts";
import * as wording from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";

/** The clock turns red from this many seconds. */
const urgentFrom = 15;

interface DuelProps {
  guest: SeatedGuest;
  duel: DuelView;
}

/** The headline while a round is held on the stage. */
export function heldHeadline({ page }: TablePageText, guest: SeatedGuest, round: RoundNews): string {
  const { ending } = round.duel;
  if (!ending) return page.roundResults[wording.outcomeFor(guest, round.duel, round)];
  return ending.winner === guest.own.name ? page.duelWon : page.duelLost;
}

/** Without a `round` to show, both fists stay closed, since an opponent may be looking on. */
export function DuelStage({ guest, duel, round, isThrown }: DuelProps & { round?: DuelRound; isThrown?: boolean }) {
  const say = useSay<TablePageText>();
  const me = wording.playerOf(guest);
  const [mine, theirs] = wording.seatsFor(duel, me);
  const side = (seat: Seat) => ({
    name: duel.players?.[seat] === me ? say.round.you : (duel.players?.[seat] ?? ""),
    sign: round?.signs[seat],
    score: guest.terms.firstTo > 1 ? (duel.last?.points[seat] ?? 0) : undefined,
  });
  return (
    <Stage
      rules={guest.terms.rules}
      sides={[side(mine), side(theirs)]}
      outcome={round && wording.outcomeFor(guest, duel, round)}
      throwKey={isThrown ? `${duel.id} ${round?.round}` : undefined}
    />
  );
}

/** Whose pick is awaited and the time left, after any `lead`. */
export function Clock({ guest, lead, isStopped }: { guest: SeatedGuest; lead?: string; isStopped?: boolean }) {
  const { seconds, text } = wording.countdown(useSay<TablePageText>(), guest);
  return (
    <p class={text && !isStopped && seconds <= urgentFrom ? "clock urgent" : "clock"} role="timer">
      {joinWords(lead, !isStopped && text) || "\u00a0"}
    </p>
  );
}

/** `held` is a round that stays on the stage for a moment, before the next can be played. */
export function DuelScreen({ guest, duel, held }: DuelProps & { held: RoundNews | undefined }) {
  const say = useSay<TablePageText>();
  const { own, terms, picked, company } = guest;
  const opponent = wording.opponentOf(duel, own.name);
  const round = held ?? (picked ? undefined : duel.last);
  const isAway = !company.people.some(({ name, here }) => name === opponent && here);
  const hasPicked = !isAway && !duel.awaited.includes(opponent) && !guest.game?.resigned.includes(opponent);
  const aboutOpponent = isAway ? say.table.presence.away : hasPicked && say.page.hasPicked;
  const lead = !held && aboutOpponent ? aboutOpponent(say.displayName(opponent)) : undefined;
  const beforeRound = picked ? own.pick && say.page.picked : say.page.ifLate;
  return (
    <>
      {terms.pick === "loser" && (
        <p class={held && duel.ending ? "stakes thrown" : "stakes"}>
          <span class="late">{wording.describeStakes(say, guest, duel)}</span>
        </p>
      )}
      <DuelStage guest={guest} duel={duel} round={round} isThrown={held !== undefined} />
      <p class={held ? "verdict thrown" : "verdict"} role="status">
        <span class="late" key={held?.round}>
          {round ? wording.describeRound(say, guest, duel, round) : beforeRound}
        </span>
      </p>
      <Clock guest={guest} lead={held ? say.page.round(held.round) : lead} isStopped={held !== undefined} />
      <SignButtons
        rules={terms.rules}
        isLive={!held && guest.mustPick}
        picked={held ? held.signs[wording.seatsFor(duel, own.name)[0]] : picked}
        onPick={(sign) => guest.pick(sign)}
      />
    </>
  );
}
