import type { Input } from "../../io/input.ts";
import { LineReader } from "../../io/lines.ts";
import { catalogues, type Language } from "../../language/languages.ts";
import { Client, type ClientHooks } from "../../room/client.ts";
import type { Memory, Participant } from "../../room/participant.ts";
import { ruleSets } from "../../rules/rule-sets.ts";
import { plainDisplay } from "../display.ts";
import { jsonView } from "../game/json-view.ts";
import { Person } from "../game/person.ts";
import { Screens } from "../game/screens.ts";
import { echoesInput, type Streams } from "../streams.ts";
import { Changes } from "./changes.ts";
import { follow } from "./follow.ts";
import { type FriendsView, finalEvent, jsonFriendsView, textFriendsView } from "./view.ts";

export interface Seating extends Omit<ClientHooks, "changed"> {
  readonly language: Language;
  readonly json: boolean;
  readonly memory: Memory;
  /** Called once the seat is taken, before anything is shown. */
  onSeated?(): void;
}

/** Plays one seat of a shared game at the console, and watches to the end. Gives the client once it has parted. */
export async function playSeat(streams: Streams, seating: Seating): Promise<Client> {
  const { stdin, output, stop } = streams;
  const { friends } = catalogues[seating.language];
  const changes = new Changes();
  const client = new Client(seating.memory, { ...seating, changed: changes.add });
  // Ctrl-C is a choice to go. After any other signal the seat is kept, and the player may come back.
  stop.addEventListener("abort", () => (stop.reason === "SIGINT" ? client.quit() : client.close()));

  while (!client.participant && !client.parting) await changes.next();
  const { participant } = client;
  if (!participant) {
    if (seating.json) output.print(finalEvent(undefined));
    return client;
  }
  seating.onSeated?.();
  const input = new LineReader(stdin, stop);
  const { view, person } = consoleFor(streams, seating, participant, input);
  view.welcome();
  try {
    await follow({ friends, client, participant, changes, view, person, input, stdin });
  } finally {
    input.close();
    client.close();
  }
  if (client.parting === "quit") view.note(friends.partings.quit);
  view.finish();
  return client;
}

function consoleFor(
  streams: Streams,
  { language, json }: Seating,
  participant: Participant,
  input: Input,
): { view: FriendsView; person: Person } {
  const { output, display } = streams;
  const say = catalogues[language];
  const setup = {
    say,
    menu: { rules: ruleSets[participant.room.terms.rules], language, first: 1 },
    marking: false,
    keys: false,
  };
  const screens = new Screens(setup, json ? plainDisplay : display);
  const echoed = echoesInput(streams);
  const view = json
    ? jsonFriendsView(output, jsonView(output, screens), participant)
    : textFriendsView({ say, output, display, echoed }, screens, participant);
  return { view, person: new Person(setup, view, input, output) };
}
