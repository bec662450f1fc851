import { useConfirm } from "../../../ui/web/confirm.tsx";
import { Alert, Frame, MenuDialog } from "../../../ui/web/frame.tsx";
import { RulesList } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { type ExitReason, isSeated, type SeatedGuest } from "../../table/guest.ts";
import { freshMemory, type Memory } from "../../table/protocol.ts";
import * as wording from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { Bracket } from "./bracket.tsx";
import { loadSeat } from "./connect.ts";
import { DuelScreen, heldHeadline } from "./duel.tsx";
import { Invitation } from "./invitation.tsx";
import { JoinScreen, MissingScreen, NewTable, OutsideScreen } from "./outside.tsx";
import { People } from "./people.tsx";
import { useGuest } from "./use-guest.ts";
import { Overview } from "./waiting.tsx";

/** After these the table is still there, and they may go back to it. */
const mayReturn: readonly (ExitReason | undefined)[] = ["quit", "dropped", "full"];

/** What is behind the menu button: the terms, the people, the rules and the link. */
function Details({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const { own, terms, parting, lostAt } = guest;
  // Someone who could still lose is kept at the table, so that they are told the result.
  const wayOut = wording.isStillPlaying(guest) ? "resign" : "leave";
  const warning = wayOut === "resign" ? say.page.confirmResign : say.page.confirmLeave;
  const [askFirst, question] = useConfirm();
  const onYes = () => guest.ask({ type: wayOut });
  return (
    <>
      <Alert text={wording.describeTrouble(say, guest)} />
      <h2 dir="auto">{wording.questionOf(terms) || say.frame.title}</h2>
      <p class="faint">{`${say.table.youAre(say.displayName(own.name))} ${wording.describeTerms(say, terms)}`}</p>
      {lostAt && <NewTable />}
      <Bracket guest={guest} />
      <People guest={guest} />
      <RulesList rules={terms.rules} />
      {!parting && !lostAt && <Invitation guest={guest} />}
      {!parting && (
        <button type="button" onClick={() => askFirst({ text: warning, yes: say.page[wayOut], onYes })}>
          {say.page[wayOut]}
        </button>
      )}
      {question}
    </>
  );
}

export function TableScreen({ memory }: { memory?: Memory }) {
  const say = useSay<TablePageText>();
  const { guest, held, followed, notice, unread, needsTap, enter } = useGuest(memory ?? loadSeat()?.memory);
  // A stored token is kept, since another tab may have taken a seat with it, or it may be the opener's.
  const join = (name: string) => enter({ ...(loadSeat()?.memory ?? freshMemory(name)), name });
  if (!guest || guest.parting === "name-taken") return <JoinScreen isNameTaken={guest !== undefined} onJoin={join} />;
  if (guest.parting === "unknown-link") return <MissingScreen />;

  const trouble = wording.describeTrouble(say, guest);
  const title = guest.terms && wording.questionOf(guest.terms);
  const hasClosed = wording.closedAfterGame(guest);
  const isHostGone = hasClosed || wording.hasHostProbablyGone(guest);
  const isResultFinal = hasClosed && !guest.lostAt;
  const isStranded = isHostGone && !guest.parting && guest.game?.phase !== "over";
  if (!isSeated(guest) || guest.isLeaving || isStranded || (guest.parting && !hasClosed)) {
    return (
      <OutsideScreen title={title} message={trouble || say.page.connecting}>
        {mayReturn.includes(guest.parting) ? (
          <button type="button" onClick={() => enter(loadSeat()?.memory)}>
            {say.page.comeBack}
          </button>
        ) : (
          trouble && <NewTable />
        )}
      </OutsideScreen>
    );
  }

  const { game, own } = guest;
  const duel = held?.duel ?? guest.duel;
  const screen = duel ? [duel.id] : [game?.phase, own.ready, own.watches, wording.mayStart(guest)];
  const details = (
    // The key closes the menu whenever there is something new to see behind it.
    <MenuDialog
      key={`${game?.number} ${duel?.id} ${held?.round} ${game?.resigned.includes(own.name)}`}
      label={say.page.details}
    >
      <Details guest={guest} />
    </MenuDialog>
  );
  const missed = own.results.filter(({ number }) => number !== game?.number && unread?.includes(number));
  const news = notice ? wording.describeNews(say, guest, notice).join(" ") : "";
  const standing = duel ? wording.describeTurn(say, guest, duel) : wording.headline(say, guest);
  return (
    <Frame title={title} fitted={duel !== undefined} corner={details} screen={[game?.number, screen].join()}>
      <div class="notices">
        <Alert text={!isResultFinal && trouble} />
        {missed.length > 0 && (
          <p class="card">{missed.map((one) => wording.describeEarlierResult(say, guest, one)).join(" ")}</p>
        )}
        {duel && news && <p class="lead faint">{news}</p>}
      </div>
      <h2 class="headline" aria-live="polite">
        <span class={held && "late"} key={held?.round}>
          {held ? heldHeadline(say, guest, held) : standing}
        </span>
      </h2>
      {duel ? (
        <DuelScreen guest={guest} duel={duel} held={held} />
      ) : (
        <Overview guest={guest} followed={followed} news={news} />
      )}
      {!duel && isResultFinal && <p class="faint centred">{trouble}</p>}
      {!duel && isHostGone && <NewTable />}
      {!duel && needsTap && <p class="card floating">{say.page.tapToStayOn}</p>}
    </Frame>
  );
}
