import { useEffect, useState } from "preact/hooks";
import { Alert, Frame } from "../../../ui/web/frame.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { type NotOpened, openTable } from "../../table/open-table.ts";
import { defaultTimeout, freshMemory, limits, type Memory } from "../../table/protocol.ts";
import { questionOf } from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { NamedForm, readTerms, TermsFields } from "../forms.tsx";
import { fetchPreview, lastTablePath } from "./connect.ts";
import { TableScreen } from "./table.tsx";

/** A link to the table that this browser was last at, while that is open. Back from the lobby leads here. */
function LastTable() {
  const { page } = useSay<TablePageText>();
  const [question, setQuestion] = useState<string>();
  const path = lastTablePath();
  useEffect(() => {
    if (path) void fetchPreview(path).then((found) => typeof found === "object" && setQuestion(questionOf(found)));
  }, [path]);
  if (question === undefined) return null;
  return (
    <a class="primary" href={path}>
      {page.yourTable} <small dir="auto">{question}</small>
    </a>
  );
}

export function OpenTableScreen() {
  const { page, table } = useSay<TablePageText>();
  const [state, setState] = useState<NotOpened | "busy" | Memory>();

  async function open(name: string, fields: FormData): Promise<void> {
    if (state === "busy") return;
    setState("busy");
    const memory = freshMemory(name);
    const terms = { ...readTerms(fields), firstTo: Number(fields.get("firstTo")), timeout: defaultTimeout };
    const link = await openTable(new URL(".", location.href), terms, memory);
    // The page moves to the link without loading again, so that a browser with no storage stays the opener.
    if (typeof link !== "string") history.pushState(null, "", link);
    setState(typeof link === "string" ? link : memory);
  }

  if (typeof state === "object") return <TableScreen memory={state} />;
  return (
    <Frame>
      <LastTable />
      <h2>{page.openTable}</h2>
      <p class="faint">{page.openTableLead}</p>
      <NamedForm onSend={open}>
        <TermsFields />
        <label>
          {page.firstTo}
          <input
            name="firstTo"
            type="number"
            inputMode="numeric"
            min={1}
            max={limits.firstTo}
            defaultValue="1"
            required
          />
        </label>
        <Alert text={state && state !== "busy" && table.notOpened[state]} />
        <button type="submit" class="primary">
          {state === "busy" ? page.connecting : page.open}
        </button>
      </NamedForm>
      <a href="./#duel-new" class="centred">
        {page.byLink}
      </a>
    </Frame>
  );
}
