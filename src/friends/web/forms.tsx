// What opening a table and making a challenge both ask: a name, and what is to be settled.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { builtInRulesNamed, classic } from "../../engine/rules/built-in.ts";
import { printable } from "../../engine/strings.ts";
import { Alert, Choice } from "../../ui/web/frame.tsx";
import { useSay } from "../../ui/web/language.tsx";
import { loadItem, saveItem } from "../../ui/web/storage.ts";
import { maxNameLength, maxQuestionLength, readName, tidyText } from "../names.ts";
import type { FormPageText } from "../text/forms.ts";

interface NamedFormProps {
  onSend(name: string, fields: FormData): void;
  children: ComponentChildren;
}

/** A form that starts with a name. It is sent only if the name is valid, and remembers the name for next time. */
export function NamedForm({ onSend, children }: NamedFormProps) {
  const { form } = useSay<FormPageText>();
  const [isRefused, setRefused] = useState(false);
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const name = readName(String(fields.get("name")));
    setRefused(!name);
    if (!name) event.currentTarget.querySelector<HTMLElement>("[name=name]")?.focus();
    else {
      saveItem("name", name);
      onSend(name, fields);
    }
  }
  return (
    <form onSubmit={submit} class="stack">
      <label>
        {form.name}
        <input
          name="name"
          dir="auto"
          defaultValue={loadItem<string>("name") ?? ""}
          autocomplete="given-name"
          enterkeyhint="go"
        />
      </label>
      {isRefused && <Alert text={form.needsName(maxNameLength)} />}
      {children}
    </form>
  );
}

/** Until a question is typed, the example suits the choice of a winner or a loser. `given` fills the fields in. */
export function TermsFields({ given }: { given?: ReturnType<typeof readTerms> }) {
  const { form, frame } = useSay<FormPageText>();
  const [pick, setPick] = useState<string>(given?.pick ?? "loser");
  const [typed, setTyped] = useState(given?.question);
  return (
    <>
      <label>
        {form.question}
        <input
          name="question"
          dir="auto"
          maxLength={maxQuestionLength}
          value={typed ?? form.examples[pick === "winner" ? "winner" : "loser"]}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onFocus={({ currentTarget }) => typed === undefined && currentTarget.select()}
          autocomplete="off"
        />
      </label>
      <Choice legend={form.pick} name="pick" choices={form.picks} chosen={pick} onChoose={setPick} />
      <Choice legend={frame.rules} name="rules" choices={frame.ruleSets} chosen={given?.rules.name} />
    </>
  );
}

export const readTerms = (fields: FormData) => ({
  rules: builtInRulesNamed(fields.get("rules")) ?? classic,
  pick: fields.get("pick") === "loser" ? ("loser" as const) : ("winner" as const),
  // Cutting may leave half of an emoji, which no link can carry.
  question: printable(tidyText(String(fields.get("question"))))
    .slice(0, maxQuestionLength)
    .replace(/\p{Cs}/gu, ""),
});
