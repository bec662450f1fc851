// The screens before a seat: giving a name, and a link that leads nowhere.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TablePageText } from "../../core/language/table-page.ts";
import { classic } from "../../core/rules/built-in.ts";
import { freshMemory, type Memory } from "../../core/table/memory.ts";
import type { Door } from "../../core/table/messages.ts";
import { maxNameLength, readName } from "../../core/table/names.ts";
import { questionOf } from "../../core/table/wording.ts";
import { Alert, Frame } from "../frame.tsx";
import { Hand } from "../hands.tsx";
import { useSay } from "../language.tsx";
import { loadItem, saveItem } from "../storage.ts";
import { askDoor, loadMemory } from "./connect.ts";

function NameField() {
  const say = useSay<TablePageText>();
  return (
    <label>
      {say.page.name}
      <input
        name="name"
        dir="auto"
        defaultValue={loadItem<string>("name") ?? ""}
        autocomplete="given-name"
        enterkeyhint="go"
      />
    </label>
  );
}

interface NamedFormProps {
  onSend(name: string, fields: FormData): void;
  children: ComponentChildren;
}

/** A form that is sent only with a good name, which it then remembers. */
export function NamedForm({ onSend, children }: NamedFormProps) {
  const say = useSay<TablePageText>();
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
      <NameField />
      {isRefused && <Alert text={say.page.needsName(maxNameLength)} />}
      {children}
    </form>
  );
}

interface DoorProps {
  /** A name that turned out to be taken. */
  taken: string | undefined;
  onEnter(memory: Memory): void;
}

export function DoorScreen({ taken, onEnter }: DoorProps) {
  const say = useSay<TablePageText>();
  const [door, setDoor] = useState<Door | "unknown-link">();
  useEffect(() => {
    const ask = () => void askDoor().then((answer) => answer && setDoor(answer));
    const timer = setInterval(ask, 3000);
    ask();
    return () => clearInterval(timer);
  }, []);
  if (door === "unknown-link") return <MissingScreen />;

  const hasSeat = !door || (door.seatsFree > 0 && !door.inPlay);
  const seatsText = door && hasSeat ? say.page.seatsFree(door.seatsFree) : say.page.noSeat;
  return (
    <Frame title={door && questionOf(door)}>
      <div class="crest" aria-hidden="true">
        {classic.signs.map((sign) => (
          <Hand key={sign} rules={classic} sign={sign} />
        ))}
      </div>
      <p role="status" class="lead">
        {door ? `${say.page.invites(say.guestName(door.opener))} ${seatsText}` : say.page.connecting}
      </p>
      <NamedForm onSend={(name) => onEnter(freshMemory(name))}>
        <Alert text={taken && say.table.partings["name-taken"]} />
        <button type="submit" class="primary">
          {hasSeat ? say.page.join : say.page.watch}
        </button>
        {taken && (
          <button type="button" onClick={() => onEnter(freshMemory(taken, { ifTaken: "claim" }))}>
            {say.page.reclaim(say.guestName(taken))}
          </button>
        )}
      </NamedForm>
    </Frame>
  );
}

/** Someone who had a seat here is told that the table has gone. Anyone else may have a bad link. */
export function MissingScreen() {
  const { partings } = useSay<TablePageText>().table;
  return (
    <Frame>
      <Alert text={loadMemory() ? partings.gone : partings["unknown-link"]} />
    </Frame>
  );
}
