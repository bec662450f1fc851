import { useState } from "preact/hooks";
import type { PageText } from "../../core/language/page.ts";
import { builtInRules, classic } from "../../core/rules/built-in.ts";
import { freshMemory, type Memory } from "../../core/table/contestant.ts";
import { defaultTimeout, limits, type Terms } from "../../core/table/messages.ts";
import { type NotOpened, openTable } from "../../core/table/opening.ts";
import { Alert, Choice, Frame, useSay } from "../frame.tsx";
import { NamedForm } from "./door.tsx";
import { TableScreen } from "./table.tsx";

export function OpeningScreen() {
  const { page, table, frame } = useSay<PageText>();
  const [state, setState] = useState<NotOpened | "busy" | Memory>();

  async function open(name: string, fields: FormData): Promise<void> {
    if (state === "busy") return;
    setState("busy");
    const memory = freshMemory(name, { plays: fields.has("plays") });
    const terms: Terms = {
      rules: builtInRules.find((rules) => rules.name === fields.get("rules")) ?? classic,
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
          <CountField name="players" least={2} />
          <CountField name="firstTo" least={1} />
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

/** A whole number of the terms, which starts at its least. */
function CountField({ name, least }: { name: "players" | "firstTo"; least: number }) {
  const { page } = useSay<PageText>();
  return (
    <label>
      {page[name]}
      <input
        name={name}
        type="number"
        inputMode="numeric"
        min={least}
        max={limits[name]}
        defaultValue={String(least)}
        required
      />
    </label>
  );
}
