import { friendsText } from "../../core/language/friends.ts";
import type { Language } from "../../core/language/languages.ts";
import type { Memory } from "../../core/table/contestant.ts";
import { Guest, type GuestHooks } from "../../core/table/guest.ts";
import { isSeated, type SeatedGuest } from "../../core/table/status.ts";
import type { Input } from "../../node/lines.ts";
import { openLines, plainDisplay, type Streams, wrap } from "../display.ts";
import { jsonView } from "../solo/json-view.ts";
import { Person } from "../solo/person.ts";
import { Screens } from "../solo/screens.ts";
import { finalEvent, jsonTableView } from "./json-view.ts";
import { Changes, Sitting } from "./sitting.ts";
import { textTableView } from "./view.ts";

export interface Visit extends Pick<GuestHooks, "dial" | "remember"> {
  readonly language: Language;
  readonly json: boolean;
  readonly memory: Memory;
  readonly isHosting?: boolean;
  /** Called once they have been let in, before anything is shown. */
  onSeated?(guest: SeatedGuest): void;
}

/** A refused connection nearly always means that the host has stopped. Silence may be a laptop that will open again. */
function patience({ place }: Guest, refused: boolean): number {
  if (!place) return 0;
  const moves = 3000 * place.terms.timeout;
  return refused ? Math.min(moves, 30_000) : Math.max(moves, 600_000);
}

/** Sits at a table from the console. Gives the guest once it has parted. */
export async function visitTable(streams: Streams, visit: Visit): Promise<Guest> {
  const { stdin, output, display, stop } = streams;
  const { language, json, isHosting = false } = visit;
  const say = friendsText[language];
  const changes = new Changes();
  const guest = new Guest(visit.memory, { ...visit, changed: changes.add, patience });
  // Ctrl-C is a choice to go. After any other signal a guest's place is kept, and they may come back.
  stop.addEventListener("abort", () => (stop.reason === "SIGINT" || isHosting ? guest.quit() : guest.close()));

  if (guest.isClaiming && !json) output.print(...wrap(say.table.claiming, display.columns));
  while (!isSeated(guest) && !guest.parting) await changes.next();
  if (!isSeated(guest)) {
    if (json) output.print(finalEvent(undefined, undefined));
    return guest;
  }
  visit.onSeated?.(guest);

  const setup = { say, menu: { rules: guest.place.terms.rules, language, first: 1 }, marking: false, keys: false };
  const screens = new Screens(setup, json ? plainDisplay : display);
  const isTyped = stdin.isTTY === true;
  const oneGame = json || !isTyped;
  const view = json
    ? jsonTableView(output, jsonView(output, screens, setup), guest)
    : textTableView(streams, { say, screens, guest, oneGame, isHosting });
  const input = await openLines(streams);
  const createPerson = (moves: Input) => new Person(setup, view, moves, output);
  const sitting = new Sitting({ say, guest, changes, view, input, isTyped, oneGame, isHosting, createPerson });
  try {
    await sitting.run();
  } finally {
    input.close();
    guest.quit();
  }
  view.finish(sitting.finished);
  return guest;
}
