import type { Language } from "../../core/language/languages.ts";
import { tableText } from "../../core/language/table.ts";
import { Guest, type GuestHooks } from "../../core/table/guest.ts";
import type { Memory, Participant } from "../../core/table/participant.ts";
import { type Input, LineReader } from "../../node/lines.ts";
import { echoesInput, plainDisplay, type Streams } from "../display.ts";
import { jsonView } from "../solo/json-view.ts";
import { Person } from "../solo/person.ts";
import { Screens } from "../solo/screens.ts";
import { Changes, follow } from "./follow.ts";
import { finalEvent, jsonTableView, type TableView, textTableView } from "./view.ts";

export interface Seating extends Omit<GuestHooks, "changed"> {
  readonly language: Language;
  readonly json: boolean;
  readonly memory: Memory;
  /** Called once the seat is taken, before anything is shown. */
  onSeated?(): void;
}

/** Plays one seat of a shared game at the console, and watches to the end. Gives the guest once it has parted. */
export async function playSeat(streams: Streams, seating: Seating): Promise<Guest> {
  const { stdin, output, stop } = streams;
  const say = tableText[seating.language];
  const changes = new Changes();
  const guest = new Guest(seating.memory, { ...seating, changed: changes.add });
  // Ctrl-C is a choice to go. After any other signal the seat is kept, and the player may come back.
  stop.addEventListener("abort", () => (stop.reason === "SIGINT" ? guest.quit() : guest.close()));

  while (!guest.participant && !guest.parting) await changes.next();
  const { participant } = guest;
  if (!participant) {
    if (seating.json) output.print(finalEvent(undefined));
    return guest;
  }
  seating.onSeated?.();
  const input = new LineReader(stdin, stop);
  const { view, person } = consoleFor(streams, seating, participant, input);
  view.welcome();
  try {
    await follow({ say, guest, participant, changes, view, person, input, stdin });
  } finally {
    input.close();
    guest.close();
  }
  if (guest.parting === "quit") view.note(say.table.partings.quit);
  view.finish();
  return guest;
}

function consoleFor(
  streams: Streams,
  { language, json }: Seating,
  participant: Participant,
  input: Input,
): { view: TableView; person: Person } {
  const { output, display } = streams;
  const say = tableText[language];
  const setup = {
    say,
    menu: { rules: participant.table.terms.rules, language, first: 1 },
    marking: false,
    keys: false,
  };
  const screens = new Screens(setup, json ? plainDisplay : display);
  const echoed = echoesInput(streams);
  const view = json
    ? jsonTableView(output, jsonView(output, screens, setup), participant)
    : textTableView({ say, output, display, echoed }, screens, participant);
  return { view, person: new Person(setup, view, input, output) };
}
