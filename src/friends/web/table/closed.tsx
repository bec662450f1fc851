// The screens of someone who isn't at the table: it has gone, or they have, or they have yet to be let in.
import type { ComponentChildren } from "preact";
import { joinWords } from "../../../engine/strings.ts";
import { CopyButton } from "../../../ui/web/copy-button.tsx";
import { Frame } from "../../../ui/web/frame.tsx";
import { Logo } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { describeChance, describeOwnResult, questionOf, resultLine } from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { loadSeat } from "./connect.ts";

export function OutsideScreen(props: { title?: string; message: string; children: ComponentChildren }) {
  return (
    <Frame title={props.title}>
      <Logo />
      <h2 class="message" aria-live="polite">
        {props.message}
      </h2>
      {props.children}
    </Frame>
  );
}

/** Only a server that stays up opens tables. */
export function NewTable() {
  const { page } = useSay<TablePageText>();
  const { friends } = document.documentElement.dataset;
  if (!friends) return <p class="lead faint">{page.askForLink}</p>;
  return (
    <a class="primary" href={friends}>
      {page.newTable}
    </a>
  );
}

/** Someone who saw a game end here sees its result again. Anyone else is told that the table is gone, or never was. */
export function MissingScreen() {
  const say = useSay<TablePageText>();
  const seat = loadSeat();
  const game = seat?.finished;
  const message = game ? describeOwnResult(say, game, game.me) : say.table.exits[seat ? "gone" : "unknown-link"];
  return (
    <OutsideScreen title={game && questionOf(game.terms)} message={message}>
      {game && <p class="lead">{joinWords(describeChance(say, game), say.table.closedAfterGame)}</p>}
      <NewTable />
      {game && <CopyButton label={say.page.copyResult} text={resultLine(say, game)} />}
    </OutsideScreen>
  );
}
