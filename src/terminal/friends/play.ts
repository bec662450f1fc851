import type { Input } from "../../io/input.ts";
import { LineReader } from "../../io/lines.ts";
import { catalogues, type Language } from "../../language/languages.ts";
import { noScore } from "../../match/score.ts";
import { Client, type ClientHooks } from "../../room/client.ts";
import type { Memory, Participant } from "../../room/participant.ts";
import type { News } from "../../room/room.ts";
import { ruleSets } from "../../rules/rule-sets.ts";
import { plainDisplay } from "../display.ts";
import { jsonView } from "../game/json-view.ts";
import { Person } from "../game/person.ts";
import { Screens } from "../game/screens.ts";
import type { Streams } from "../streams.ts";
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
  const untold: News[] = [];
  let wake = () => {};
  const change = () => new Promise<void>((resolve) => (wake = resolve));
  const client = new Client(seating.memory, {
    ...seating,
    changed(news) {
      untold.push(...news);
      wake();
    },
  });
  stop.addEventListener("abort", () => {
    // Ctrl-C is a choice to go. After any other signal the seat is kept, and the player may come back.
    if (stop.reason === "SIGINT") client.leave();
    client.close();
  });

  while (!client.participant && !client.parting) await change();
  const { participant } = client;
  if (!participant) {
    if (seating.json) output.print(finalEvent(undefined));
    return client;
  }
  seating.onSeated?.();
  const input = new LineReader(stdin, stop);
  const { view, person } = consoleFor(streams, seating, participant, input);
  view.welcome();

  let wasLost = false;
  for (;;) {
    // News waits while a prompt is open, so that it never lands in the middle of what is being typed.
    for (const news of untold.splice(0)) view.news(news);
    view.caughtUp();
    if (client.parting) break;
    if (client.lostAt && !wasLost) view.note(friends.reconnecting);
    wasLost = client.lostAt !== undefined;
    const { duel } = participant;
    if (!duel || !client.mustPick) {
      await change();
      continue;
    }

    const opponent = duel.players.find((player) => player !== participant.name) ?? "";
    const stillWanted = () => client.mustPick && participant.duel === duel;
    view.turn(opponent, duel.round);
    const overtaken = new AbortController();
    wake = () => stillWanted() || overtaken.abort();
    const move = await person.askMove(noScore, overtaken.signal);
    if (!stillWanted()) continue;
    if (typeof move === "object" || move === "foul") client.leave();
    else {
      client.pick(move);
      if (duel.awaited().includes(opponent)) view.note(friends.sealed(opponent));
    }
  }
  input.close();
  view.finish();
  return client;
}

function consoleFor(
  { stdin, output, display }: Streams,
  { language, json }: Seating,
  participant: Participant,
  input: Input,
): { view: FriendsView; person: Person } {
  const say = catalogues[language];
  const setup = {
    say,
    menu: { rules: ruleSets[participant.room.terms.rules], language, first: 1 },
    marking: false,
    keys: false,
  };
  const screens = new Screens(setup, json ? plainDisplay : display);
  const echoed = stdin.isTTY === true && display.isTerminal;
  const view = json
    ? jsonFriendsView(output, jsonView(output, screens), participant)
    : textFriendsView({ say, output, display, echoed }, screens, participant);
  return { view, person: new Person(setup, view, input, output) };
}
