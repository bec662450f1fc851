import { useState } from "preact/hooks";
import { Alert, Frame } from "../../../ui/web/frame.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { freshMemory, type Memory } from "../../table/memory.ts";
import { defaultTimeout, limits } from "../../table/messages.ts";
import { type NotOpened, openTable } from "../../table/opening.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { NamedForm, readTerms, TermsFields } from "../forms.tsx";
import { TableScreen } from "./table.tsx";

export function OpeningScreen() {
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
      <a href="./#friends" class="centred">
        {page.byLink}
      </a>
    </Frame>
  );
}
