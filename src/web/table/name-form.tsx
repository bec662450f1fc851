import { useRef } from "preact/hooks";
import type { TableText } from "../../core/language/table.ts";
import { capitalise } from "../../core/language/text.ts";
import { limits, readName } from "../../core/table/messages.ts";

export function NameForm({ say, busy, onName }: { say: TableText; busy: boolean; onName(name: string): void }) {
  const field = useRef<HTMLInputElement>(null);

  function submit(event: Event): void {
    event.preventDefault();
    const name = readName(field.current?.value ?? "");
    field.current?.setCustomValidity(name ? "" : capitalise(say.table.someName(limits.name)));
    if (!name) field.current?.reportValidity();
    else if (!busy) onName(name);
  }

  return (
    <form onSubmit={submit} noValidate>
      <label for="name">{say.page.name}</label>
      <input id="name" ref={field} autocomplete="given-name" enterkeyhint="go" required />
      <button type="submit" class="primary">
        {busy ? say.page.connecting : say.page.join}
      </button>
    </form>
  );
}
