import { useConfirm } from "../../../ui/web/confirm.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import type { SeatedGuest } from "../../table/guest.ts";
import { statusOf } from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";

export function Name({ name, me }: { name: string; me: string }) {
  const say = useSay<TablePageText>();
  return (
    <span class="name">
      <bdi>{name}</bdi>
      {name === me && ` (${say.table.you})`}
    </span>
  );
}

export function People({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const { company, own, lostAt } = guest;
  const [askFirst, question] = useConfirm();
  function remove(name: string): void {
    const shown = say.displayName(name);
    const onYes = () => guest.ask({ type: "remove", name });
    askFirst({ text: say.page.confirmRemove(shown), yes: say.page.remove(shown), onYes });
  }
  return (
    <section>
      <h3>{say.page.people}</h3>
      <ul class="people">
        {company.people.map((person) => (
          <li key={person.name} class={person.here ? undefined : "away"}>
            <Name name={person.name} me={own.name} />{" "}
            <span class="faint">
              {person.name === company.opener && `${say.page.opener}, `}
              {say.table.status[statusOf(guest, person)]}
            </span>
            {own.removable.includes(person.name) && !lostAt && (
              <button
                type="button"
                class="round"
                aria-label={say.page.remove(person.name)}
                onClick={() => remove(person.name)}
              >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M7 7l10 10M17 7L7 17" />
                </svg>
              </button>
            )}
          </li>
        ))}
      </ul>
      {question}
    </section>
  );
}
