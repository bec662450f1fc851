// The screens before a seat: giving a name, and a link that leads nowhere.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PageText } from "../../core/language/page.ts";
import { classic } from "../../core/rules/built-in.ts";
import { freshMemory, type Memory } from "../../core/table/contestant.ts";
import { type Door, limits, readName } from "../../core/table/messages.ts";
import { questionOf } from "../../core/table/wording.ts";
import { Alert, Frame, useSay } from "../frame.tsx";
import { Hand } from "../hands.tsx";
import { keep, recall } from "../storage.ts";
import { askDoor, recallSeat } from "./connect.ts";

function NameField() {
  const say = useSay<PageText>();
  return (
    <label>
      {say.page.name}
      <input
        name="name"
        dir="auto"
        defaultValue={recall<string>("name") ?? ""}
        autocomplete="given-name"
        enterkeyhint="go"
      />
    </label>
  );
}

/** A form that is sent only with a good name, which it then remembers. */
export function NamedForm({
  onSend,
  children,
}: {
  onSend(name: string, fields: FormData): void;
  children: ComponentChildren;
}) {
  const say = useSay<PageText>();
  const [isRefused, setRefused] = useState(false);
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const name = readName(String(fields.get("name")));
    setRefused(!name);
    if (!name) event.currentTarget.querySelector<HTMLElement>("[name=name]")?.focus();
    else {
      keep("name", name);
      onSend(name, fields);
    }
  }
  return (
    <form onSubmit={submit} class="stack">
      <NameField />
      {isRefused && <Alert text={say.page.needsName(limits.name)} />}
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
  const say = useSay<PageText>();
  const [door, setDoor] = useState<Door | "unknown-link">();
  useEffect(() => {
    const ask = () => void askDoor().then((answer) => answer && setDoor(answer));
    const timer = setInterval(ask, 3000);
    ask();
    return () => clearInterval(timer);
  }, []);
  if (door === "unknown-link") return <MissingScreen />;

  const hasSeat = !door || (door.seatsFree > 0 && !door.inPlay);
  return (
    <Frame title={door && questionOf(door)}>
      <div class="crest" aria-hidden="true">
        {classic.signs.map((sign) => (
          <Hand key={sign} rules={classic} sign={sign} />
        ))}
      </div>
      <p role="status" class="lead">
        {door
          ? `${say.page.invites(say.person(door.opener))} ${hasSeat ? say.page.seatsFree(door.seatsFree) : say.page.noSeat}`
          : say.page.connecting}
      </p>
      <NamedForm onSend={(name) => onEnter(freshMemory(name))}>
        <Alert text={taken && say.table.partings["name-taken"]} />
        <button type="submit" class="primary">
          {hasSeat ? say.page.join : say.page.watch}
        </button>
        {taken && (
          <button type="button" onClick={() => onEnter(freshMemory(taken, { ifTaken: "claim" }))}>
            {say.page.reclaim(say.person(taken))}
          </button>
        )}
      </NamedForm>
    </Frame>
  );
}

/** Someone who had a seat here is told that the table has gone. Anyone else may have a bad link. */
export function MissingScreen() {
  const { partings } = useSay<PageText>().table;
  return (
    <Frame>
      <Alert text={recallSeat() ? partings.gone : partings["unknown-link"]} />
    </Frame>
  );
}
