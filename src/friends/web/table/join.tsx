// The screen on which a person gives their name, before they have a seat.
import { useEffect, useState } from "preact/hooks";
import { joinWords } from "../../../engine/strings.ts";
import { Alert, Frame } from "../../../ui/web/frame.tsx";
import { Logo } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import type { Preview } from "../../table/view.ts";
import { hostPatience, questionOf } from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { NamedForm } from "../forms.tsx";
import { MissingScreen } from "./closed.tsx";
import { fetchPreview } from "./connect.ts";

const refreshEvery = 2000;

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
