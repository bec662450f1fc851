// A duel on the stage: the one being played, or the last that was.

import type { PageText } from "../../core/language/page.ts";
import type { Outcome, Seat } from "../../core/rules/rules.ts";
import type { Duel, DuelRound } from "../../core/table/duel.ts";
import type { RoundNews } from "../../core/table/knockout.ts";
import type { SeatedGuest } from "../../core/table/status.ts";
import { countdown, roundVerdict, seatsFor } from "../../core/table/wording.ts";
import { useSay } from "../frame.tsx";
import { SignButtons, Stage } from "../hands.tsx";

/** The countdown shows from this many seconds. */
const countdownFrom = 30;

const outcomeFor = (duel: Duel, { outcome }: DuelRound, me: string) =>
  (duel.seatOf(me) ? -outcome || 0 : outcome) as Outcome;

export function heldHeadline({ page }: PageText, round: RoundNews, me: string): string {
  const { ending } = round.duel;
  if (!ending || ending.forfeits.length > 0) return page.roundResults[outcomeFor(round.duel, round, me)];
  return ending.winner === me ? page.duelWon : page.duelLost;
}

interface DuelStageProps {
  guest: SeatedGuest;
  duel: Duel;
  /** The round whose signs are shown. Without one, both fists stay closed, since an opponent may be looking on. */
  round: DuelRound | undefined;
  isThrown?: boolean;
}

export function DuelStage({ guest: { place }, duel, round, isThrown }: DuelStageProps) {
  const say = useSay<PageText>();
  const [mine, theirs] = seatsFor(duel, place.name);
  const side = (seat: Seat) => ({
    name: duel.players[seat] === place.name ? say.game.you : duel.players[seat],
    sign: round?.signs[seat],
    score: place.terms.firstTo > 1 ? duel.points[seat] : undefined,
  });
  return (
    <Stage
      rules={place.terms.rules}
      sides={[side(mine), side(theirs)]}
      outcome={round && outcomeFor(duel, round, duel.players[mine])}
      throwKey={isThrown ? `${duel.id} ${round?.round}` : undefined}
    />
  );
}

interface DuelScreenProps {
  guest: SeatedGuest;
  duel: Duel;
  /** A round that is being shown before anything moves on. */
  held: RoundNews | undefined;
  isLive: boolean;
}

export function DuelScreen({ guest, duel, held, isLive }: DuelScreenProps) {
  const say = useSay<PageText>();
  const { place, picked, secondsLeft = Number.POSITIVE_INFINITY } = guest;
  const opponent = duel.opponentOf(place.name);
  const round = held ?? (picked ? undefined : duel.last);
  const verdict = round && roundVerdict(say, place.terms, duel, round, place.name);
  const hint = picked ? say.page.sealed : duel.seals[duel.seatOf(opponent)] && say.page.hasPicked(say.person(opponent));
  const isAway = guest.company.people.some(({ name, here }) => name === opponent && !here);
  const isUrgent = !held && secondsLeft <= countdownFrom;
  return (
    <>
      <DuelStage guest={guest} duel={duel} round={round} isThrown={held !== undefined} />
      <p class={held ? "verdict thrown" : "verdict"} role="status">
        <span class="late" key={held?.round}>
          {verdict ?? hint}
        </span>
      </p>
      <p class={isUrgent ? "clock urgent" : "clock"} role="timer">
        {!held && isAway && `${say.table.comings.away(say.person(opponent))} `}
        {(isUrgent && countdown(say, guest, secondsLeft)) ||
          `${say.page.round(held?.round ?? duel.round)}${!held && verdict && hint ? `. ${hint}` : ""}`}
      </p>
      <SignButtons
        rules={place.terms.rules}
        isLive={isLive}
        picked={held ? held.signs[duel.seatOf(place.name)] : picked}
        onPick={(sign) => guest.pick(sign)}
      />
    </>
  );
}
