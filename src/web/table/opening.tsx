import { useState } from "preact/hooks";
import type { TablePageText } from "../../core/language/table-page.ts";
import { builtInRulesNamed, classic } from "../../core/rules/built-in.ts";
import { freshMemory, type Memory } from "../../core/table/memory.ts";
import { defaultTimeout, limits, type Terms } from "../../core/table/messages.ts";
import { type NotOpened, openTable } from "../../core/table/opening.ts";
import { Alert, Choice, Frame } from "../frame.tsx";
import { useSay } from "../language.tsx";
import { NamedForm } from "./door.tsx";
import { TableScreen } from "./table.tsx";

export function OpeningScreen() {
  const { page, table, frame } = useSay<TablePageText>();
  const [state, setState] = useState<NotOpened | "busy" | Memory>();

  async function open(name: string, fields: FormData): Promise<void> {
    if (state === "busy") return;
    setState("busy");
    const memory = freshMemory(name, { plays: fields.has("plays") });
    const terms: Terms = {
      rules: builtInRulesNamed(String(fields.get("rules"))) ?? classic,
      players: Number(fields.get("players")),
      firstTo: Number(fields.get("firstTo")),
      pick: fields.get("pick") === "loser" ? "loser" : "winner",
      timeout: defaultTimeout,
      question: String(fields.get("question")).trim(),
    };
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
        <label>
          {page.question}
          <input
            name="question"
            dir="auto"
            maxLength={limits.question}
            placeholder={page.questionExample}
            autocomplete="off"
          />
        </label>
        <Choice legend={page.pick} name="pick" choices={page.picks} />
        <Choice legend={frame.rules} name="rules" choices={frame.ruleSets} />
        <div class="pair">
          <CountField name="players" min={2} />
          <CountField name="firstTo" min={1} />
        </div>
        <label class="check">
          <input type="checkbox" name="plays" defaultChecked />
          {page.plays}
        </label>
        <Alert text={state && state !== "busy" && table.notOpened[state]} />
        <button type="submit" class="primary">
          {state === "busy" ? page.connecting : page.open}
        </button>
      </NamedForm>
      <a href="./" class="centred">
        {page.alone}
      </a>
    </Frame>
  );
}

/** A field for one of the table's whole-number terms. It starts at `min`. */
function CountField({ name, min }: { name: "players" | "firstTo"; min: number }) {
  const { page } = useSay<TablePageText>();
  return (
    <label>
      {page[name]}
      <input
        name={name}
        type="number"
        inputMode="numeric"
        min={min}
        max={limits[name]}
        defaultValue={String(min)}
        required
      />
    </label>
  );
}
