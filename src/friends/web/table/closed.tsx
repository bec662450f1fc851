// The screens of someone who isn't at the table: it has gone, or they have, or they are still waiting to be let in.
import type { ComponentChildren } from "preact";
import { Frame } from "../../../ui/web/frame.tsx";
import { Logo } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { describeOwnResult, questionOf, resultReasons } from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { Proof } from "./between.tsx";
import { loadMemory, loadResult } from "./connect.ts";

interface OutsideProps {
  title?: string;
  message: string;
  children?: ComponentChildren;
}

export function OutsideScreen({ title, message, children }: OutsideProps) {
  return (
    <Frame title={title}>
      <Logo />
      <h2 class="notice" aria-live="polite">
        {message}
      </h2>
      {children}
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

/** Someone who saw a game end here sees its result again. Anyone else is told of the table, or of a bad link. */
export function MissingScreen() {
  const say = useSay<TablePageText>();
  const { partings, closedAfterGame } = say.table;
  const { game, player = "" } = loadResult() ?? {};
  if (!game) {
    return (
      <OutsideScreen message={loadMemory() ? partings.gone : partings["unknown-link"]}>
        <NewTable />
      </OutsideScreen>
    );
  }
  return (
    <OutsideScreen title={questionOf(game.terms)} message={describeOwnResult(say, game, player)}>
      <p class="lead">{[...resultReasons(say, game), closedAfterGame].join(" ")}</p>
      <NewTable />
      <Proof game={game} />
    </OutsideScreen>
  );
}
