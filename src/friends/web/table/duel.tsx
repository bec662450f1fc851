// A duel on the stage: the one being played, or the last that was.

import type { Seat } from "../../../engine/rules/rules.ts";
import { joinWords } from "../../../engine/strings.ts";
import { SignButtons, Stage } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import type { Duel, DuelRound } from "../../table/duel.ts";
import type { RoundNews } from "../../table/knockout.ts";
import { isAway, type SeatedGuest } from "../../table/status.ts";
import { countdown, describeRound, describeStakes, outcomeFor, seatsFor } from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";

/** The countdown shows from this many seconds. */
const countdownFrom = 30;

/** The headline while a round is held on the stage. */
export function heldHeadline({ page }: TablePageText, round: RoundNews, me: string): string {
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

export function DuelStage({ guest, duel, round, isThrown }: DuelStageProps) {
  const say = useSay<TablePageText>();
  const [mine, theirs] = seatsFor(duel, guest.player);
  const side = (seat: Seat) => ({
    name: duel.players[seat] === guest.player ? say.round.you : duel.players[seat],
    sign: round?.signs[seat],
    score: guest.terms.firstTo > 1 ? duel.points[seat] : undefined,
  });
  return (
    <Stage
      rules={guest.terms.rules}
      sides={[side(mine), side(theirs)]}
      outcome={round && outcomeFor(duel, round, guest.player)}
      throwKey={isThrown ? `${duel.id} ${round?.round}` : undefined}
    />
  );
}

interface DuelScreenProps {
  guest: SeatedGuest;
  duel: Duel;
  /** A round that is held on the stage for a moment, before the next can be played. */
  held: RoundNews | undefined;
  isLive: boolean;
}

export function DuelScreen({ guest, duel, held, isLive }: DuelScreenProps) {
  const say = useSay<TablePageText>();
  const { name, terms, picked, secondsLeft } = guest;
  const opponent = duel.opponentOf(name);
  const lastRound = picked ? undefined : duel.last;
  const round = held ?? lastRound;
  const verdict = round && describeRound(say, guest, duel, round);
  const opponentHasPicked = duel.sealBy(opponent) && say.page.hasPicked(say.guestName(opponent));
  const hint = picked ? say.page.sealed : opponentHasPicked;
  const isUrgent = !held && secondsLeft <= countdownFrom;

  /** The countdown, or else the round's number, with the hint if the verdict has taken its place. */
  function clockText(): string {
    if (held) return say.page.round(held.round);
    const away = isAway(guest.company, opponent) && say.table.presence.away(say.guestName(opponent));
    const progress = say.page.round(duel.round) + (verdict && hint ? `. ${hint}` : "");
    return joinWords(away, (isUrgent && countdown(say, guest, secondsLeft)) || progress);
  }

  /** Where a loser is wanted: what the duel decides or, once it has ended, how it leaves them. */
  function stakes(): string {
    if (!guest.game || terms.pick === "winner") return "";
    if (!duel.ending) return describeStakes(say, guest.game, duel);
    if (duel.ending.goesOn !== name) return say.table.headlines.safe;
    return duel === guest.game.pairings.at(-1)?.duel ? say.table.ownResult.loser : say.table.headlines["at-risk"];
  }

  return (
    <>
      {terms.pick === "loser" && (
        <p class={held && duel.ending ? "stakes thrown" : "stakes"}>
          <span class="late">{stakes()}</span>
        </p>
      )}
      <DuelStage guest={guest} duel={duel} round={round} isThrown={held !== undefined} />
      <p class={held ? "verdict thrown" : "verdict"} role="status">
        <span class="late" key={held?.round}>
          {verdict ?? hint}
        </span>
      </p>
      <p class={isUrgent ? "clock urgent" : "clock"} role="timer">
        {clockText()}
      </p>
      <SignButtons
        rules={terms.rules}
        isLive={isLive}
        picked={held ? held.signs[duel.seatOf(name)] : picked}
        onPick={(sign) => guest.pick(sign)}
      />
    </>
  );
}
