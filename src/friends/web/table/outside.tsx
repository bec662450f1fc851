// The screens of someone who isn't at the table: it has gone, or they have, or they have yet to be let in.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { joinWords } from "../../../engine/strings.ts";
import { CopyButton } from "../../../ui/web/copy-button.tsx";
import { Alert, Frame } from "../../../ui/web/frame.tsx";
import { Logo } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import type { Preview } from "../../table/view.ts";
import {
  describeChance,
  describeOwnResult,
  describeUnknown,
  hostPatience,
  questionOf,
  resultLine,
} from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { NamedForm } from "../forms.tsx";
import { fetchPreview, loadSeat } from "./connect.ts";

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

/** Someone who had a seat here is told the last that they saw. Anyone else is told that there is no such table. */
export function MissingScreen() {
  const say = useSay<TablePageText>();
  const { table } = say;
  const seat = loadSeat();
  const game = seat?.finished;
  if (!game) {
    const lastSeen = seat?.inPlay ? ({ number: seat.inPlay, phase: "duels" } as const) : undefined;
    const message = seat ? joinWords(table.exits.gone, describeUnknown(say, lastSeen)) : table.exits["unknown-link"];
    return (
      <OutsideScreen message={message}>
        <NewTable />
      </OutsideScreen>
    );
  }
  const numbered = (result: string) => table.earlierGame(game.number, result);
  const unknown = table.unknown.later(game.number);
  return (
    <OutsideScreen title={questionOf(game.terms)} message={numbered(describeOwnResult(say, game, game.me))}>
      <p class="lead">{joinWords(describeChance(say, game), table.closedAfterGame, unknown)}</p>
      <NewTable />
      <CopyButton label={say.page.copyResult} text={numbered(resultLine(say, game))} />
    </OutsideScreen>
  );
}

const refreshEvery = 2000;

/** Where a person gives their name, before they have a seat. */
export function JoinScreen({ isNameTaken, onJoin }: { isNameTaken: boolean; onJoin(name: string): void }) {
  const { page, table, displayName } = useSay<TablePageText>();
  const [preview, setPreview] = useState<Preview | "unknown-link">();
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    async function refresh(): Promise<void> {
      const answer = await fetchPreview();
      if (answer) setPreview(answer);
      setFailures((count) => (answer ? 0 : count + 1));
    }
    const timer = setInterval(refresh, refreshEvery);
    void refresh();
    return () => clearInterval(timer);
  }, []);
  if (preview === "unknown-link") return <MissingScreen />;

  const { opener, isFull, inPlay } = preview ?? {};
  const isSilent = failures * refreshEvery > hostPatience;
  const invitation = joinWords(opener && page.invites(displayName(opener)), isFull ? page.full : inPlay && page.inPlay);
  return (
    <Frame title={preview && questionOf(preview)}>
      <Logo />
      <Alert text={isSilent && table.probablyGone} />
      <p role="status" class="lead">
        {!isSilent && (preview ? invitation : page.connecting)}
      </p>
      <NamedForm onSend={onJoin}>
        <Alert text={isNameTaken && table.exits["name-taken"]} />
        <button type="submit" class="primary">
          {isFull || inPlay ? page.watch : page.join}
        </button>
      </NamedForm>
    </Frame>
  );
}
