// The screen before a seat, where a person gives their name or asks for their seat back.
import { useEffect, useState } from "preact/hooks";
import { joinWords } from "../../../engine/strings.ts";
import { Alert, Frame } from "../../../ui/web/frame.tsx";
import { Logo } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { nameKey } from "../../names.ts";
import { freshMemory, type Memory } from "../../table/memory.ts";
import type { Door } from "../../table/messages.ts";
import { hostPatience, questionOf } from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { NamedForm } from "../forms.tsx";
import { MissingScreen } from "./closed.tsx";
import { askDoor } from "./connect.ts";

const askEvery = 2000;

/** The door's latest answer, and whether there has been none for a long time. */
function useDoor() {
  const [door, setDoor] = useState<Door | "unknown-link">();
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    async function ask(): Promise<void> {
      const answer = await askDoor();
      if (answer) setDoor(answer);
      setFailures((count) => (answer ? 0 : count + 1));
    }
    const timer = setInterval(ask, askEvery);
    void ask();
    return () => clearInterval(timer);
  }, []);
  return { door, isSilent: failures * askEvery > hostPatience };
}

interface DoorProps {
  /** A name that turned out to be taken. */
  taken: string | undefined;
  onEnter(memory: Memory): void;
}

export function DoorScreen({ taken, onEnter }: DoorProps) {
  const say = useSay<TablePageText>();
  const { page } = say;
  const { door, isSilent } = useDoor();
  if (door === "unknown-link") return <MissingScreen />;

  const isFull = door?.seatsFree === 0;
  const invitation =
    door && joinWords(page.invites(say.guestName(door.opener)), isFull ? page.full : door.inPlay && page.inPlay);
  const away = door?.away ?? [];
  const isTakenListed = away.some((name) => nameKey(name) === nameKey(taken ?? ""));
  const seats = taken && !isTakenListed ? [taken, ...away] : away;
  return (
    <Frame title={door && questionOf(door)}>
      <Logo />
      <Alert text={isSilent && say.table.probablyGone} />
      <p role="status" class="lead">
        {!isSilent && (invitation ?? page.connecting)}
      </p>
      <NamedForm onSend={(name) => onEnter(freshMemory(name))}>
        <Alert text={taken && page.nameTaken} />
        <button type="submit" class="primary">
          {isFull || door?.inPlay ? page.watch : page.join}
        </button>
      </NamedForm>
      {seats.length > 0 && <h2 class="lead faint">{page.returning}</h2>}
      {seats.map((name) => (
        <button key={name} type="button" onClick={() => onEnter(freshMemory(name, { ifTaken: "claim" }))}>
          {page.reclaim(say.guestName(name))}
        </button>
      ))}
    </Frame>
  );
}
